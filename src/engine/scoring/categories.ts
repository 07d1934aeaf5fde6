import type { AndrewLine, YourLine } from './lines';
import type { Score } from './score';

/** The two sides score in different lines. A category sets like against like, and every line is in one. */
const CATEGORIES = {
  play: [['track', 'actionChoiceTile'], ['cards']],
  company: [['employees', 'departments', 'tabs', 'bonuses'], ['departments']],
  transport: [['connections'], ['transport', 'connections']],
  cities: [['cities'], ['cities']],
  donations: [['donations'], ['donations']],
  adjustments: [['adjustments'], ['adjustments']],
} satisfies Record<string, [(YourLine | 'adjustments')[], (AndrewLine | 'connections' | 'adjustments')[]]>;

export type Category = keyof typeof CATEGORIES;

export interface CategoryScore {
  category: Category;
  you: number;
  andrew: number;
}

/** Both sides' points in each category. They add up to the totals. */
export function categoryScores({ you, andrew }: Score): CategoryScore[] {
  return (Object.keys(CATEGORIES) as Category[])
    .map((category) => {
      const [yours, his]: [(keyof typeof you.lines)[], (keyof typeof andrew.lines)[]] = CATEGORIES[category];
      return {
        category,
        you: yours.reduce((sum, line) => sum + (you.lines[line] ?? 0), 0),
        andrew: his.reduce((sum, line) => sum + (andrew.lines[line] ?? 0), 0),
      };
    })
    .filter((scored) => scored.category !== 'adjustments' || scored.you || scored.andrew);
}
