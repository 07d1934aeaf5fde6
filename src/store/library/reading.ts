import type { Game, Problem, Result, Scorable } from '../../records';
import {
  faultAtAGlance,
  readContents,
  readItem,
  type Contents,
  type DataRecord,
  type ItemPlace,
} from '../../records/library';
import { accept, refuse } from '../../records/result';
import { readKnownData } from './topics';

export interface Reading {
  library: boolean;
  items: Scorable[];
  data: DataRecord[];
  /** `upTo` is the game as far as its first illegal move. */
  problems: { place: ItemPlace; problem: Problem; upTo?: Game }[];
}

export type OnProgress = (done: number, total: number) => void;

/** Progress is told, and new records are saved, this many at a time: a transaction costs far more than a record. */
export const BATCH = 100;

async function contentsOf(file: Blob): Promise<Result<Contents>> {
  const fault = await faultAtAGlance(file);
  return fault ? refuse(fault) : readContents(new Uint8Array(await file.arrayBuffer()));
}

/** Checks all of a file. It changes nothing. */
export async function readFile(file: Blob, onProgress?: OnProgress): Promise<Result<Reading>> {
  const contents = await contentsOf(file).catch(() => refuse({ code: 'unreadable' }));
  if (!contents.ok) return contents;
  const { library, items } = contents.value;
  const reading: Reading = { library, items: [], data: [], problems: [] };
  for (const [index, { place, input }] of items.entries()) {
    if (index % BATCH === 0) onProgress?.(index, items.length);
    if (place.list === 'data') {
      const data = readKnownData(input);
      if (data.ok) reading.data.push(data.value);
      else reading.problems.push({ place, problem: data.error });
    } else {
      const item = readItem(input);
      if (item.ok) reading.items.push(item.value);
      else reading.problems.push({ place, problem: item.error, upTo: library ? undefined : item.upTo });
    }
  }
  return accept(reading);
}
