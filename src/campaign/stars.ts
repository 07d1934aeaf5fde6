import { scoreTable, type Table } from '../engine';
import type { Chapter } from './chapters';
import { featProgress } from './feats';

export const STARS = ['win', 'feat', 'margin'] as const;
export type Star = (typeof STARS)[number];

export interface Goal {
  star: Star;
  /** What you would have if the game ended now. For the win and the margin, it is your lead. */
  have: number;
  need: number;
}

export function goalsAt({ feat, margin }: Chapter, table: Table): Goal[] {
  const { you, andrew } = scoreTable(table);
  const lead = you.total - andrew.total;
  return [
    { star: 'win', have: lead, need: 1 },
    { star: 'feat', have: featProgress(feat, table), need: feat.least },
    { star: 'margin', have: lead, need: margin },
  ];
}

export const isMet = ({ have, need }: Goal): boolean => have >= need;

/** Only a game that is over and won earns any. */
export function starsAt(chapter: Chapter, table: Table): Star[] {
  const met = goalsAt(chapter, table)
    .filter(isMet)
    .map(({ star }) => star);
  return table.step === 'over' && met.includes('win') ? met : [];
}
