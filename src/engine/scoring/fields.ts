import type { AndrewLine, YourLine } from './items';
import type { Score } from './score';

/** The two sides score in different lines. A field sets like against like, and every line is in one. */
const FIELDS = {
  play: [['track', 'actionChoiceTile'], ['cards']],
  company: [['employees', 'departments', 'tabs', 'bonuses'], ['departments']],
  transport: [['connections'], ['transport']],
  cities: [['cities'], ['cities']],
  donations: [['donations'], ['donations']],
  adjustments: [['adjustments'], ['adjustments']],
} satisfies Record<string, [(YourLine | 'adjustments')[], (AndrewLine | 'adjustments')[]]>;

export type Field = keyof typeof FIELDS;

export interface Contest {
  field: Field;
  you: number;
  andrew: number;
}

/** Both sides' points in each field. They add up to the totals. */
export function contestsOf({ you, andrew }: Score): Contest[] {
  return (Object.keys(FIELDS) as Field[])
    .map((field) => {
      const [yours, his]: [(keyof typeof you.lines)[], (keyof typeof andrew.lines)[]] = FIELDS[field];
      return {
        field,
        you: yours.reduce((sum, line) => sum + (you.lines[line] ?? 0), 0),
        andrew: his.reduce((sum, line) => sum + (andrew.lines[line] ?? 0), 0),
      };
    })
    .filter((contest) => contest.field !== 'adjustments' || contest.you || contest.andrew);
}
