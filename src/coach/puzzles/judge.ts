/** Marks a try at a puzzle by playing on from it, and refutes one that fails. */
import { must, type GameState, type Move } from '../../engine';
import { DEFAULT_EFFORT, type Work } from '../context';
import type { Gap } from '../gaps';
import { gapBetween, gradeTurn } from '../grade';
import { exactMark, type Exercise, type Mark } from './marking';
import { LEAST_GAP } from './puzzle';
import { refute } from './refute';
import { roundsOf } from './rounds';

/** The effort for a try that the usual one leaves in doubt. */
const CLOSER_LOOK = 24_000;

export interface RoundGap extends Gap {
  /** Where the round begins, and what to play in place of the try's own moves. */
  start: GameState;
  better: Move[];
}

/**
 * What each round of a try gives up. The first is set against the answer. A later one is in a position of the
 * player's own making, and is set against the coach. Neither sees a card that the player could not.
 */
export function roundGaps(
  { kind, start, answer }: Omit<Exercise, 'tempting' | keyof Gap>,
  moves: readonly Move[],
  work: Omit<Work, 'progress'> = {},
): RoundGap[] {
  const first = kind === 'opening' ? must(roundsOf(start, answer)[0], 'round').moves : answer;
  return roundsOf(start, moves).map((round, index) => {
    if (index === 0) return { ...gapBetween(start, first, round.moves, work), start, better: first };
    const { cost, noise, coach } = gradeTurn(round.start, round.moves, work);
    return { cost, noise, start: round.start, better: coach };
  });
}

export const totalOf = (gaps: readonly Gap[]): Gap => ({
  cost: gaps.reduce((sum, { cost }) => sum + cost, 0),
  noise: Math.hypot(...gaps.map(({ noise }) => noise)),
});

export const resultOf = ({ cost, noise }: Gap): Mark['result'] =>
  cost > noise ? 'failed' : cost < -noise ? 'beaten' : 'passed';

/** A try that is within the noise needs more decks if it seems costly, or nearer to the tempting play than to the answer. */
export const inDoubt = (gap: Gap, tempting: Gap): boolean =>
  resultOf(gap) === 'passed' && gap.cost > Math.min(LEAST_GAP, tempting.cost / 2);

export function markPuzzle(exercise: Exercise, moves: Move[]): Mark {
  const known = exactMark(exercise, moves);
  if (known && known.result !== 'failed') return known;
  if (known && exercise.kind !== 'opening') return { ...known, refutation: refute(exercise, moves, known) };

  let gaps = roundGaps(exercise, moves, { effort: DEFAULT_EFFORT });
  if (!known && inDoubt(totalOf(gaps), exercise)) gaps = roundGaps(exercise, moves, { effort: CLOSER_LOOK });
  const total = totalOf(gaps);
  const mark = known ?? { result: resultOf(total), cost: total.cost };
  if (mark.result !== 'failed') return mark;
  const costliest = must(gaps.toSorted((a, b) => b.cost - a.cost)[0], 'round');
  const blamed = { round: costliest.start.round, cost: costliest.cost };
  const instead = { start: costliest.start, moves: costliest.better };
  const refutation = {
    ...refute(exercise, moves, mark),
    ...(gaps.length > 1 && { blamed }),
    ...(costliest !== gaps[0] && { instead }),
  };
  return { ...mark, refutation };
}
