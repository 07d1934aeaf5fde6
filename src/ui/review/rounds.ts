import { select, t } from '@lingui/core/macro';
import type { PointerEvent } from 'react';
import { ROUNDS, scoreTable } from '../../engine';
import type { Frame } from '../../store/game/frames';
import { YOU } from '../../words/voice';
import { sideName } from './voice';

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

/** "You took the lead in round 12, and kept it." */
export function leadWords(rounds: readonly RoundScore[], voice = YOU): string {
  const lead = ({ you, andrew }: RoundScore) => Math.sign(you - andrew);
  const last = rounds.at(-1);
  if (!last || last.round === 0) return t`No round has been played.`;
  const { round } = last;
  if (lead(last) === 0) return t`Level after round ${round}.`;
  const firstRound = rounds.findLastIndex((each) => lead(each) !== lead(last)) + 1;
  const [who, Name] = lead(last) > 0 ? [voice.who, voice.Name] : ['andrew', sideName('andrew', voice)];
  if (firstRound <= 1)
    return select(who, { you: 'You led in every round.', other: `${Name} led in every round.` });
  return firstRound < round
    ? select(who, {
        you: `You took the lead in round ${firstRound}, and kept it.`,
        other: `${Name} took the lead in round ${firstRound}, and kept it.`,
      })
    : select(who, {
        you: `You took the lead in round ${firstRound}.`,
        other: `${Name} took the lead in round ${firstRound}.`,
      });
}
