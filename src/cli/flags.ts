import { parseArgs, type ParseArgsConfig } from 'node:util';
import { UsageError } from './command';

export function parseFlags<C extends ParseArgsConfig>(config: C) {
  try {
    return parseArgs(config);
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
}

export function required(flag: string, text: string | undefined): string {
  if (text === undefined) throw new UsageError(`--${flag} is missing.`);
  return text;
}

export function countFlag(flag: string, text: string | undefined, least: number, most = Infinity): number {
  const value = /^\d+$/.test(required(flag, text)) ? Number(text) : NaN;
  if (Number.isSafeInteger(value) && value >= least && value <= most) return value;
  const range = most === Infinity ? `of at least ${least}` : `from ${least} to ${most}`;
  throw new UsageError(`--${flag} must be a whole number ${range} (found "${text}").`);
}

export function choiceFlag<T extends string>(
  flag: string,
  text: string | undefined,
  choices: readonly T[],
): T {
  const choice = choices.find((choice) => choice === required(flag, text));
  if (choice) return choice;
  throw new UsageError(`--${flag} must be one of ${choices.join(', ')} (found "${text}").`);
}

/** Left out, it is the app's own. */
export const effortFlag = (text: string | undefined): number | undefined =>
  text === undefined ? undefined : countFlag('effort', text, 1);
