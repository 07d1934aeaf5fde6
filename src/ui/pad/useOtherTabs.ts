import { useEffect } from 'react';
import { figureSourceOf } from '../../engine';
import type { SheetRecord } from '../../records';
import { fingerprint } from '../../records/identity';
import { onChange } from '../../store/library/database';
import { readEntry } from '../../store/library/entries';

const contents = (sheet: SheetRecord): string =>
  fingerprint([figureSourceOf(sheet), sheet.name, sheet.draft, sheet.companion, sheet.you, sheet.andrew]);

/** Another tab may add to an open sheet, and the next save from here would write over that. `onKept` must be stable. */
export function useOtherTabs(sheet: SheetRecord, onKept: (kept: SheetRecord) => void): void {
  useEffect(() => {
    let current = true;
    async function catchUp() {
      const opened = await readEntry(sheet.id ?? '');
      const kept = opened.status === 'open' && opened.entry.kind === 'sheet' && opened.entry.sheet;
      if (current && kept && contents(kept) !== contents(sheet)) onKept(kept);
    }
    const stop = onChange((id) => id === sheet.id && void catchUp());
    return () => {
      current = false;
      stop();
    };
  }, [sheet, onKept]);
}
