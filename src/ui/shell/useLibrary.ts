import { useCallback, useEffect, useState } from 'react';
import type { Collection } from '../../store/library/collections';
import { isLoose, onChange } from '../../store/library/database';
import { waitingEntries } from '../../store/library/journal';
import { listRows, type Listing } from '../../store/library/listing';
import { useOpening } from './opening';

/** What `read` gives, read again after each change that `watch` tells of. Undefined until it is first read. */
export function useLive<T>(
  read: () => Promise<T>,
  watch: (listener: () => void) => () => void,
): T | undefined {
  const [value, setValue] = useState<T>();
  // An import changes the library again and again, and reading it each time would slow the import down.
  const importing = useOpening(({ saving }) => saving);
  useEffect(() => {
    if (importing) return;
    let reading = false;
    let stale = false;
    async function refresh() {
      stale = true;
      if (reading) return;
      reading = true;
      while (stale) {
        stale = false;
        setValue(await read());
      }
      reading = false;
    }
    void refresh();
    return watch(refresh);
  }, [importing, read, watch]);
  return value;
}

/** The game's rules are fetched only if a record has to be opened. */
async function listSparingly(): Promise<Listing> {
  const quick = waitingEntries().length > 0 ? undefined : await listRows();
  if (quick?.doubtful.length === 0) return quick.listing;
  return import('../../store/library/entries').then(
    ({ listLibrary }) => listLibrary(),
    async () => (await listRows()).listing,
  );
}

const onEntryChange = (listener: () => void) => onChange((id) => isLoose(id) || listener());

export const useListing = (): Listing | undefined => useLive(listSparingly, onEntryChange);

/** A collection's values by key. If the disk does not answer they are none: `useListing` tells when that is so. */
export function useCollection<T>(collection: Collection<T>): Map<string, T> | undefined {
  const read = useCallback(() => collection.all().catch(() => new Map<string, T>()), [collection]);
  return useLive(read, collection.onChange);
}
