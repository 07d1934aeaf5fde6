import type { GameRecord, SheetRecord } from '../../records';
import { cut } from '../../records/cut';
import { dayOf } from '../../store/library/days';
import { shownName } from '../../words/players';

export function download(name: string, content: string | Blob, type = 'application/json'): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function exportRecord(record: GameRecord | SheetRecord): void {
  const words = shownName(record)
    ?.toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  const name = words ? `-${cut(words.join('-'), 50)}` : '';
  download(`${record.kind}${name}-${dayOf()}.json`, `${JSON.stringify(record)}\n`);
}

export const exportGame: (record: GameRecord) => void = exportRecord;
export const exportSheet: (sheet: SheetRecord) => void = exportRecord;
