import { useCallback, useEffect, useState } from 'react';
import type { Collection } from '../../store/library/collections';
import { isLoose, onChange } from '../../store/library/database';
import { listLibrary, openEntry, type Listing, type Opened } from '../../store/library/entries';
import { useOpening } from './opening';

/** What `read` gives, read again after each change that `watch` tells of. Undefined until it is first read. */
export function useLive<T>(read: () => Promise<T>, watch: (listener: () => void) => () => void): T | undefined {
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

export const onEntryChange = (listener: () => void) => onChange((id) => isLoose(id) || listener());

export const useListing = (): Listing | undefined => useLive(listLibrary, onEntryChange);

/** A collection's values by key. If the disk does not answer they are none: `useListing` tells when that is so. */
export function useCollection<T>(collection: Collection<T>): Map<string, T> | undefined {
  const read = useCallback(() => collection.all().catch(() => new Map<string, T>()), [collection]);
  return useLive(read, collection.onChange);
}

/** One game or sheet as it was on mounting. Undefined until it is read. */
export function useEntry(id: string): Opened | undefined {
  const [opened, setOpened] = useState<Opened>();
  useEffect(() => {
    let wanted = true;
    void openEntry(id).then((result) => wanted && setOpened(result));
    return () => void (wanted = false);
  }, [id]);
  return opened;
}
