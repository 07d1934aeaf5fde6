import type { GameRecord, SheetRecord } from '../../records';

/** The player's own calendar day, as 2026-12-25. */
export function today(date = new Date()): string {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function download(name: string, text: string, type = 'application/json'): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function exportRecord(record: GameRecord | SheetRecord): void {
  const words = record.name?.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  const name = words ? `-${words.join('-').slice(0, 50)}` : '';
  download(`${record.kind}${name}-${today()}.json`, `${JSON.stringify(record)}\n`);
}

export const exportGame: (record: GameRecord) => void = exportRecord;
export const exportSheet: (sheet: SheetRecord) => void = exportRecord;
