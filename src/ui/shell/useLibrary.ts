import { useEffect, useState } from 'react';
import { onChange } from '../../store/database';
import { listLibrary, openEntry, type Listing, type Opened } from '../../store/library';

/** An import changes the library many times a second. It is listed again when that stops. */
const QUIET_MS = 60;

/** The library's rows, kept up to date. Undefined until they are first read. */
export function useListing(): Listing | undefined {
  const [listing, setListing] = useState<Listing>();
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    const refresh = () => void listLibrary().then(setListing);
    const stop = onChange(() => {
      clearTimeout(timer);
      timer = setTimeout(refresh, QUIET_MS);
    });
    refresh();
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, []);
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
