import { nextIncome, type Region, type Table } from '../../engine';
import { ACTION_NAMES, listed } from '..';

export function incomeAhead(table: Table, region: Region): string {
  if (table.turn.income === region) return 'Its income is this round.';
  const next = nextIncome(table, region);
  if (!next) return 'No income is left here: an employee sent now never comes back.';
  const rows = listed(next.rows.map((row) => ACTION_NAMES[row]));
  return `Its next income is ${next.away === 1 ? 'the next event' : `${next.away} events away`} on the ${rows} ${next.rows.length > 1 ? 'rows' : 'row'}.`;
}
