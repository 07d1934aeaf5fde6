import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { MAX_RECORD_BYTES, readScorableFile, RECORD_TOO_LARGE, type Result, type Scorable } from '../records';
import { refuse } from '../records/result';
import { complain, print, printJson, systemCause, UsageError } from './command';

async function readInput(file: string): Promise<Result<Scorable>> {
  let bytes: Uint8Array;
  try {
    const found = await stat(file);
    if (found.isDirectory()) return refuse('This is a folder. Name the files in it instead.');
    if (found.size > MAX_RECORD_BYTES) return refuse(RECORD_TOO_LARGE);
    // A pipe has no size, so the read stops one byte past the limit.
    bytes = await buffer(createReadStream(file, { end: MAX_RECORD_BYTES }));
  } catch (error) {
    return refuse(`This file cannot be read: ${systemCause(error)}.`);
  }
  return readScorableFile(bytes);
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
  answer: (input: Scorable, file: string) => Result<Answer>,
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
