import { useEffect, useState } from 'react';
import { onChange } from '../../store/library/database';
import { listLibrary, openEntry, type Listing, type Opened } from '../../store/library/entries';
import { useOpening } from './opening';

/** The library's rows, kept up to date. Undefined until they are first read. */
export function useListing(): Listing | undefined {
  const [listing, setListing] = useState<Listing>();
  // An import changes the library again and again, and listing it each time would slow the import down.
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
        setListing(await listLibrary());
      }
      reading = false;
    }
    void refresh();
    return onChange(refresh);
  }, [importing]);
  return listing;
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
