import { scoreTable, type Table } from '../engine';
import type { Chapter } from './chapters';
import { nearnessTo, type Nearness } from './nearness';

export const STARS = ['win', 'feat', 'margin'] as const;
export type Star = (typeof STARS)[number];

/** As if the game ended now. What you have towards the win and the margin is your lead. */
export interface Goal extends Nearness {
  star: Star;
}

export function goalsAt({ feat, margin }: Chapter, table: Table): Goal[] {
  const { you, andrew } = scoreTable(table);
  const lead = you.total - andrew.total;
  return [
    { star: 'win', have: lead, need: 1 },
    { star: 'feat', ...nearnessTo(feat, table) },
    { star: 'margin', have: lead, need: margin },
  ];
}

export const isMet = ({ have, need }: Goal): boolean => have >= need;

/** Only a game that is over and won earns any. */
export function starsAt(chapter: Chapter, table: Table): Star[] {
  if (table.step !== 'over') return [];
  const met = goalsAt(chapter, table)
    .filter(isMet)
    .map(({ star }) => star);
  return met.includes('win') ? met : [];
}
