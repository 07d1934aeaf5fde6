import { version } from '../../package.json';
import { complain, Failure, print, UsageError, type Command } from './command';
import { hint } from './hint';
import { review } from './review';
import { score } from './score';
import { serve } from './serve';
import { simulate } from './simulate';

/** The commands that have a name. With none, `serve` runs. */
const COMMANDS = new Map<string, Command>([
  ['score', score],
  ['hint', hint],
  ['review', review],
  ['simulate', simulate],
]);

const usageOf = (name: string, { usage }: Command): string =>
  ['carnegie-solo', name, usage].filter(Boolean).join(' ');
const helpFor = (name: string, command: Command): string =>
  `  ${usageOf(name, command)}\n    ${command.summary}\n`;

const help = (): string =>
  [
    'Carnegie Solo: the board game Carnegie, alone against Andrew. An unofficial fan work.\n',
    'Usage:',
    helpFor('', serve),
    ...[...COMMANDS].map(([name, command]) => helpFor(name, command)),
    '  carnegie-solo --help | --version\n',
    '--json prints one line of JSON for each file, or for the whole simulation.',
    'Exit status: 0 for success, 1 for a bad file or another failure, 2 for a bad command line.',
  ].join('\n');

/** Runs a command line and resolves to its exit status. A server goes on running. */
export async function run(args: string[]): Promise<number> {
  const name = args[0] && !args[0].startsWith('-') ? args[0] : '';
  const command = name ? COMMANDS.get(name) : serve;
  const flags = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  if (name === 'help' || flags.includes('--help') || flags.includes('-h')) {
    print(name && command ? `Usage:\n${helpFor(name, command)}` : help());
    return 0;
  }
  if (flags.includes('--version')) {
    print(version);
    return 0;
  }
  try {
    if (!command)
      throw new UsageError(
        `There is no command "${name}". The commands are ${[...COMMANDS.keys()].join(', ')}.`,
      );
    return await command.run(name ? args.slice(1) : args);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    complain(`carnegie-solo: ${error.message}`);
    if (!(error instanceof UsageError)) return 1;
    complain(name && command ? `Usage: ${usageOf(name, command)}` : 'See "carnegie-solo --help".');
    return 2;
  }
}
