/** What is kept of a review, and the few lessons that lead it. */
import type { GameState, Move } from '../../engine';
import type { Decision } from '../decisions';
import type { Gap } from '../gaps';
import type { Grade } from '../grade';
import type { Outlook } from '../outlook';
import { lessonFrom, type Lesson } from '.';

/** A turn to put right. It starts at the choice only if the fix is another action. Its gap is the whole round's. */
export interface Mistake extends Gap {
  /** How many of the game's moves came before it. */
  from: number;
  yours: Move[];
  /** The fix: your own turn with the fewest changes that pay, or else the coach's. */
  better: Move[];
  /** The VP that the fix won back when it was played on. Where none is stored, it wins back the whole cost. */
  recovers?: number;
  /** The costliest decision, and its part of the cost. The stored form requires both. */
  decision: Decision;
  share: number;
}

export interface ReviewedRound extends Pick<Grade, 'cost' | 'noise' | 'verdict' | 'coach'> {
  /** 0 is the setup. */
  round: number;
  /** How many of the game's moves came before it. */
  from: number;
  /** The VP by which Andrew's card, and any action that it called, did better for you than the average one. */
  luck: number;
  /** As you ended the round. */
  outlook: Outlook;
  /** How to put it right, if its verdict is that it was a mistake. */
  mistake?: Mistake;
}

/** Just the fields that are stored. */
export function reviewedRound(review: ReviewedRound): ReviewedRound {
  const { round, from, cost, noise, verdict, luck, outlook, coach, mistake } = review;
  return { round, from, cost, noise, verdict, luck, outlook, coach, ...(mistake && { mistake }) };
}

export const recoveredIn = ({ recovers, cost }: Mistake): number => recovers ?? cost;

export const lessonOf = (start: GameState, mistake: Mistake): Lesson =>
  lessonFrom(start, mistake.yours, mistake.better, recoveredIn(mistake));

export interface RoundLesson extends Lesson {
  round: number;
  mistake: Mistake;
}

export const lessonsIn = (
  rounds: readonly ReviewedRound[],
  before: (move: number) => GameState,
): RoundLesson[] =>
  rounds.flatMap(({ round, mistake }) =>
    mistake ? { ...lessonOf(before(mistake.from), mistake), round, mistake } : [],
  );

/** The worst case of one cause, with the other rounds that had it. */
export interface LeadingLesson extends RoundLesson {
  also: number[];
}

const MOST_LESSONS = 3;
/** A whole new plan, or a fix with no reason of its own, teaches less, and counts for this much of what it recovers. */
const HARD_TO_LEARN = 0.5;

const worthOf = ({ kind, insight, recovers }: Lesson) =>
  recovers * (insight && kind !== 'plan' ? 1 : HARD_TO_LEARN);

/** The ideas that would have recovered most over the whole game. */
export function leadingLessons(lessons: readonly RoundLesson[]): LeadingLesson[] {
  const causes = new Map<unknown, { worst: LeadingLesson; total: number }>();
  for (const lesson of lessons.toSorted((a, b) => worthOf(b) - worthOf(a))) {
    const key = lesson.insight?.kind ?? lesson;
    const cause = causes.get(key) ?? { worst: { ...lesson, also: [] }, total: 0 };
    if (causes.has(key)) cause.worst.also = [...cause.worst.also, lesson.round].sort((a, b) => a - b);
    cause.total += worthOf(lesson);
    causes.set(key, cause);
  }
  return [...causes.values()]
    .sort((a, b) => b.total - a.total)
    .slice(0, MOST_LESSONS)
    .map(({ worst }) => worst);
}
