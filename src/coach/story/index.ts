/** Why par scored more: the lines on which it did, and the habits that cost most. */
import { YOUR_LINES, type Move, type YourLine } from '../../engine';
import type { GameRecord } from '../../records';
import { CAUSE_COSTS, HABIT_LINES, RESTATED_BY, SHORTFALL_COSTS } from './costs';
import { economyOf, sum, type Economy } from './economy';
import { CAUSES, SHORTFALLS, type Habit } from './habits';
import { tallyOf, type Tally } from './tally';

export interface HabitCost {
  habit: Habit;
  /** An estimate in VP. Those of one game add up to no more than its gap. */
  cost: number;
}

export interface Story {
  /** Par's score less the player's. */
  gap: number;
  /** The two lines of the score on which par is furthest ahead, of those that `habits`, if any, hold down. */
  lines: { line: YourLine; gap: number }[];
  /** At most two, the costliest first. */
  habits: HabitCost[];
  yours: Tally;
  par: Tally;
  economies: { yours: Economy; par: Economy };
}

/** In VP. Two games by the coach on one deal are often this far apart, so within it only a cause is named. */
export const CHANCE_GAP = 20;
const LEAST_COST = 5;

const costliestFirst = (a: HabitCost, b: HabitCost): number => b.cost - a.cost;

const isCostly = ({ cost }: HabitCost): boolean => cost >= LEAST_COST;

/** Those worth telling, the costliest first, and scaled down together if they come to more than `most`. */
function within(most: number, costs: HabitCost[]): HabitCost[] {
  const costly = costs.filter(isCostly).sort(costliestFirst);
  const scale = Math.min(1, most / sum(costly, ({ cost }) => cost));
  return costly.map(({ habit, cost }) => ({ habit, cost: cost * scale })).filter(isCostly);
}

/**
 * Every habit that cost anything much: the causes, and then the shortfalls. A cause brings shortfalls with it, so they
 * share only the part of the gap that no cause explains.
 */
function habitsOf(yours: Tally, par: Tally): HabitCost[] {
  const gap = par.total - yours.total;
  const causes = within(
    gap,
    CAUSES.map((habit) => ({ habit, cost: CAUSE_COSTS[habit](yours, par) })),
  );
  if (gap <= CHANCE_GAP) return causes;
  const unexplained = gap - sum(causes, ({ cost }) => cost);
  const restated = causes.flatMap(({ habit }) => RESTATED_BY[habit] ?? []);
  const shortfalls = SHORTFALLS.filter((habit) => !restated.includes(habit)).map((habit) => ({
    habit,
    cost: (SHORTFALL_COSTS[habit](yours, par) * unexplained) / gap,
  }));
  return [...causes, ...within(unexplained, shortfalls)];
}

const holdsDown = ({ habit }: HabitCost, lines: Story['lines']): boolean =>
  lines.some(({ line }) => HABIT_LINES[habit].includes(line));

/** A cause says most plainly what to change, so the first is always told. If it can, one of the two bears on `lines`. */
function told([first, ...others]: HabitCost[], lines: Story['lines']): HabitCost[] {
  if (!first) return [];
  others.sort(costliestFirst);
  const fitting = holdsDown(first, lines) ? [] : others.filter((each) => holdsDown(each, lines));
  return [first, ...[...fitting, ...others].slice(0, 1)].sort(costliestFirst);
}

/** Both games must have been played to the end, on the record's deal. */
export function storyOf(record: GameRecord, parMoves: readonly Move[]): Story {
  const economies = { yours: economyOf(record, record.moves), par: economyOf(record, parMoves) };
  const [yours, par] = [tallyOf(economies.yours), tallyOf(economies.par)];
  const behind = YOUR_LINES.map((line) => ({ line, gap: par.lines[line] - yours.lines[line] }))
    .filter(({ gap }) => gap > 0)
    .sort((a, b) => b.gap - a.gap);
  const habits = told(habitsOf(yours, par), behind.slice(0, 2));
  const lines = behind.filter(
    (line) => habits.length === 0 || habits.some((habit) => holdsDown(habit, [line])),
  );
  return { gap: par.total - yours.total, lines: lines.slice(0, 2), habits, yours, par, economies };
}

/** What a game's summary keeps of its story. */
export const habitCosts = ({ habits }: Story): Record<string, number> =>
  Object.fromEntries(habits.map(({ habit, cost }) => [habit, Math.round(cost)]));
