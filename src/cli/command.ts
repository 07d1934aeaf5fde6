/** What every command shares: its shape, its ways to fail, and its output. */
import { getSystemErrorMap } from 'node:util';

export interface Command {
  /** What follows the command's name on the command line. */
  usage: string;
  summary: string;
  /** Resolves to the exit status. */
  run(args: string[]): Promise<number>;
}

/** Stops a command with a message for the user and exit status 1. */
export class Failure extends Error {}

/** A mistake on the command line itself: exit status 2. */
export class UsageError extends Failure {}

/** The system's own words for a failed call: "no such file or directory". */
export function systemCause(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

/** Text from a file must not be able to steer the terminal. */
const printable = (text: string): string => text.replace(/[^\P{Cc}\n]/gu, '\uFFFD');

export const print = (text: string): void => console.log(printable(text));
export const printJson = (value: object): void => console.log(JSON.stringify(value));
export const complain = (text: string): void => console.error(printable(text));
