import { useEffect, useState } from 'react';
import { onChange, readSlot } from '../../store/library/database';
import { openEntry, type Opened } from '../../store/library/entries';

/** One game or sheet as it was on mounting, until it is deleted or restored. Undefined until it is read. */
export function useEntry(id: string): Opened | undefined {
  const [opened, setOpened] = useState<Opened>();
  useEffect(() => {
    let wanted = true;
    let missing = false;
    async function open() {
      const result = await openEntry(id);
      missing = result.status === 'missing';
      if (wanted) setOpened(result);
    }
    void open();
    const stop = onChange(async (changed) => {
      if (changed === id && (missing || (await readSlot(id)).deleted)) await open();
    });
    return () => {
      wanted = false;
      stop();
    };
  }, [id]);
  return opened;
}
