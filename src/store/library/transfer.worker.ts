/** Reads files, and imports and exports whole libraries, away from the page. */
import { expose } from 'comlink';
import type { Result, Scorable } from '../../records';
import { libraryTexts } from '../../records/library';
import { accept } from '../../records/result';
import { adoptUnsaved } from './database';
import { gatherLibrary } from './exporting';
import { importLibrary } from './importing';
import { readFile, type OnProgress, type Reading } from './reading';
import type { Slot } from './stored';

/** A file as the page needs to know it. A library's records stay here, as handing them over would freeze the page. */
export interface CheckedFile extends Pick<Reading, 'library' | 'problems'> {
  sound: number;
  only?: Scorable;
}

export interface LibraryFiles {
  files: Blob[];
  count: number;
  damaged: number;
  unreadable: boolean;
}

let reading: Pick<Reading, 'items' | 'data'> = { items: [], data: [] };
const stopping = new AbortController();

const transfers = {
  async check(file: Blob, onProgress: OnProgress): Promise<Result<CheckedFile>> {
    const read = await readFile(file, onProgress);
    if (!read.ok) return read;
    const { library, items, data, problems } = read.value;
    reading = read.value;
    return accept({
      library,
      problems,
      sound: items.length + data.length,
      only: library ? undefined : items[0],
    });
  },
  save: (onProgress: OnProgress) => importLibrary(reading, { onProgress, signal: stopping.signal }),
  stopSaving: () => stopping.abort(),
  async gather(unsaved: [string, Slot][], onProgress: OnProgress): Promise<LibraryFiles> {
    adoptUnsaved(unsaved);
    const { records, data, ...faults } = await gatherLibrary(onProgress);
    const empty = records.length + data.length === 0;
    const texts = empty ? [] : libraryTexts([...records, ...data]);
    const files = texts.map((text) => new Blob([text], { type: 'application/json' }));
    return { files, count: records.length, ...faults };
  },
};

export type TransferWorker = typeof transfers;
expose(transfers);
