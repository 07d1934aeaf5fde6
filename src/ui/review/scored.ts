import { scoreSheet, sheetOf, type Score, type Sheet, type Table } from '../../engine';
import type { GameRecord, Played } from '../../records';
import type { GameEnding } from '../../words/verdict';

/** A position with its score. */
export interface Scored {
  table: Table;
  sheet: Sheet;
  score: Score;
  /** The table was rebuilt from the sheet, so it lacks the neutral disks. */
  rebuilt?: boolean;
  /** Every position of the game so far. */
  past?: readonly Table[];
  /** The moves that led to it. */
  game?: Played;
}

export function scoredTable(table: Table): Scored {
  const sheet = sheetOf(table);
  return { table, sheet, score: scoreSheet(sheet) };
}

export const gameEndingOf = (record: GameRecord, table: Table): GameEnding =>
  record.resigned ? 'resigned' : table.step === 'over' ? 'over' : 'playing';
