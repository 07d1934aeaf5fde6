import type { PointerEvent } from 'react';
import { ROUNDS, scoreTable } from '../../engine';
import type { Frame } from '../../store/game/frames';
import { YOU } from '../../words/voice';

export interface RoundScore {
  round: number;
  /** The number of moves made when the round began. */
  from: number;
  you: number;
  andrew: number;
}

/** Where setup and each round begin, as indexes of frames. */
export const roundStarts = (frames: readonly Frame[]): number[] =>
  frames.flatMap(({ state }, index) => (state.round === frames[index - 1]?.state.round ? [] : index));

/** Both scores as each round closes, before Andrew acts in the next. */
export function scoresByRound(frames: readonly Frame[]): RoundScore[] {
  return roundStarts(frames).map((from, round, starts) => {
    const { state } = frames[(starts[round + 1] ?? frames.length) - 1] as Frame;
    const { you, andrew } = scoreTable(state);
    return { round, from, you: you.total, andrew: andrew.total };
  });
}

/** The round under a pointer, on a chart that spans the game. */
export function roundAt({ currentTarget, clientX }: PointerEvent): number {
  const { left, width } = currentTarget.getBoundingClientRect();
  return Math.round(((clientX - left) / width) * ROUNDS);
}

/** "You led from round 12 on." */
export function leadWords(rounds: readonly RoundScore[], voice = YOU): string {
  const lead = ({ you, andrew }: RoundScore) => Math.sign(you - andrew);
  const last = rounds.at(-1);
  if (!last || last.round === 0) return 'No round has been played.';
  if (lead(last) === 0) return `Level after round ${last.round}.`;
  const since = rounds.findLastIndex((round) => lead(round) !== lead(last)) + 1;
  const leader = lead(last) > 0 ? voice.Name : 'Andrew';
  if (since <= 1) return `${leader} led in every round.`;
  return `${leader} took the lead in round ${since}${since < last.round ? ', and kept it' : ''}.`;
}
