import { useEffect, useState } from 'react';
import { openEntry, type Opened } from '../../store/library/entries';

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
