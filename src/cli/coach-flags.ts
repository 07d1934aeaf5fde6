import { effortFlag, parseFlags } from './flags';

/** The command line of a command that asks the coach about some files. */
export function readCoachFlags(args: string[]) {
  const { values, positionals } = parseFlags({
    args,
    allowPositionals: true,
    options: { effort: { type: 'string' }, json: { type: 'boolean' } },
  });
  return { files: positionals, effort: effortFlag(values.effort), json: values.json };
}
