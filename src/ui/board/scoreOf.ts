import { scoreTable, type Score, type Table } from '../../engine';

const known = new WeakMap<Table, Score>();

/** A position's score, worked out once for all the parts that show it. */
export function scoreOf(table: Table): Score {
  const score = known.get(table) ?? scoreTable(table);
  known.set(table, score);
  return score;
}
