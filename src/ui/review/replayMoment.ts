/** What the replay says and shows at one point of a game. */
import { t } from '@lingui/core/macro';
import { lessonOf, type ReviewedRound } from '../../coach/lessons/mistakes';
import { must, type Target } from '../../engine';
import { lastOwnMove, type Frame } from '../../store/game/frames';
import { moveWords } from '../../words';
import { adviceWords } from '../../words/practice/lessons';
import { logEntries } from '../../words/table';
import type { Voice } from '../../words/voice';
import { touchesFor } from '../play/paths';

/** The latest move: the pieces that it touched, and what came of it in words. */
export function latestMove(frames: readonly Frame[], voice: Voice) {
  const index = lastOwnMove(frames);
  const before = frames[index - 1]?.state;
  const move = frames[index]?.move;
  if (!before || !move) return { touched: [], told: [{ by: 'app', text: t`The table as it was dealt.` }] };
  const touched: Target[] = (touchesFor(before, move)[0] ?? []).map(({ target }) => target);
  const told = logEntries(frames, index, voice).filter(({ by }) => by !== 'app');
  return { touched, told: told.length > 0 ? told : [{ by: 'you', text: `${moveWords(before, move)}.` }] };
}

/** The last position of a round, before the move that ends it. */
export const endOfRound = (frames: readonly Frame[], round: number): number =>
  frames.findLastIndex(({ state }) => state.round === round && state.step !== 'over');

/** A reviewed round's two turns, from where they part for a mistake, with its lesson's advice. */
export function turnsOfRound(frames: readonly Frame[], { round, from, coach, mistake }: ReviewedRound) {
  const startsAt = mistake?.from ?? from;
  const start = must(frames[startsAt], 'position').state;
  const yours =
    mistake?.yours ?? frames.slice(from + 1, endOfRound(frames, round) + 2).flatMap(({ move }) => move ?? []);
  const advice = mistake && adviceWords(start, lessonOf(start, mistake));
  return { start, startsAt, yours, coach: mistake?.better ?? coach, advice };
}
