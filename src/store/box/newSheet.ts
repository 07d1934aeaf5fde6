import { LATEST_EDITION, must, type BoxFigures } from '../../engine';
import { LATEST_FORMAT, readSheet, type SheetRecord } from '../../records';
import { now, randomId } from '../library/stored';

/** A blank draft, not yet saved. The figures must have passed `readFigures`. */
export function newSheet(figures?: BoxFigures): SheetRecord {
  const read = readSheet({
    kind: 'carnegie-sheet',
    version: LATEST_FORMAT,
    edition: LATEST_EDITION,
    figures,
  });
  return {
    ...must(read.ok ? read.value : undefined, 'sheet'),
    id: randomId(),
    createdAt: now(),
    draft: true,
  };
}
