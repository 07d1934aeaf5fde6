import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { MAX_RECORD_BYTES, readScorableFile, type Problem, type Result, type Scorable } from '../records';
import { problemWords } from '../words/problems';
import { complain, print, printJson, systemCause, UsageError } from './command';

/** The `error` of a `--json` line. `move` is the index of the first illegal or malformed move, if that is the cause. */
interface Failure {
  move?: number;
  message: string;
}

export const fail = (message: string, move?: number): { ok: false; error: Failure } => ({
  ok: false,
  error: { move, message },
});

const failWith = (problem: Problem) => fail(problemWords(problem), problem.move);

async function readInput(file: string): Promise<Result<Scorable, Failure>> {
  let bytes: Uint8Array;
  try {
    const found = await stat(file);
    if (found.isDirectory()) return fail('This is a folder. Name the files in it instead.');
    if (found.size > MAX_RECORD_BYTES) return failWith({ code: 'recordTooLarge' });
    // A pipe has no size, so the read stops one byte past the limit.
    bytes = await buffer(createReadStream(file, { end: MAX_RECORD_BYTES }));
  } catch (error) {
    return fail(`This file cannot be read: ${systemCause(error)}.`);
  }
  const input = readScorableFile(bytes);
  return input.ok ? input : failWith(input.error);
}

/** What a command says of one file: the fields of its `--json` line, and the same for people. */
export interface Answer {
  fields: object;
  text: string;
}

/** Answers for each file in order. A bad file does not stop the others, and makes the exit status 1. */
export async function answerEach(
  files: string[],
  json: boolean | undefined,
  answer: (input: Scorable, file: string) => Result<Answer, Failure>,
): Promise<number> {
  if (files.length === 0) throw new UsageError('Name at least one file.');
  let status = 0;
  for (const file of files) {
    const input = await readInput(file);
    const result = input.ok ? answer(input.value, file) : input;
    if (!result.ok) status = 1;
    if (json) printJson({ file, ...(result.ok ? result.value.fields : { error: result.error }) });
    else if (result.ok) print(result.value.text);
    else {
      const { message, move } = result.error;
      complain(`${file}: ${move === undefined ? '' : `moves[${move}]: `}${message}`);
    }
  }
  return status;
}
