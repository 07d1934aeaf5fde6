import { scoreSheet, sheetOf, type Table } from '../../engine';
import type { GameRecord } from '../../records';
import type { Ending } from '../../words/verdict';
import type { Scored } from './Explained';

export function scoredTable(table: Table): Scored {
  const sheet = sheetOf(table);
  return { table, sheet, score: scoreSheet(sheet) };
}

export const endingOf = (record: GameRecord, table: Table): Ending =>
  record.resigned ? 'resigned' : table.step === 'over' ? 'over' : 'playing';
