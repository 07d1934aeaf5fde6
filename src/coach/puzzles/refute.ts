/** Plays on from a wrong answer, to show what it leads to. */
import { copyState, must, ROUNDS, viewOf, type GameState, type Move } from '../../engine';
import { newContext, type Work } from '../context';
import { playRound } from '../play';
import { decksFor } from '../search/decks';
import { endingOf } from '../search/playout';
import { leadAfter, type Exercise, type Mark } from './marking';
import { isScoredExactly, lastRoundOf } from './puzzle';
import { shortfallsOf, type Refutation } from './refutation';
import { roundsOf, stateAfter } from './rounds';

const ROUNDS_ON = 2;
const DECKS = 6;
const QUICKLY: Work = { effort: 300 };

/** The moves, and then the coach's own to the end of a round. */
function playedOn(start: GameState, moves: readonly Move[], lastRound: number, work?: Work): Move[] {
  const state = stateAfter(start, moves);
  const all = [...moves];
  while (state.round <= lastRound && state.step !== 'over') all.push(...playRound(state, work));
  return all;
}

/** Where a play ends, before the next round's card is turned. */
function endOf(start: GameState, moves: readonly Move[]): GameState {
  const after = stateAfter(start, moves);
  return after.step === 'over' ? after : stateAfter(start, moves.slice(0, -1));
}

function refuteEnding({ start, answer }: Exercise, moves: Move[]): Refutation {
  const rounds = roundsOf(start, moves);
  // The win is still there at the start of the latest round from which the coach finds it.
  const instead = rounds
    .slice(1)
    .map((round) => ({ start: round.start, moves: playedOn(round.start, [], ROUNDS) }))
    .findLast((finish) => leadAfter(finish.start, finish.moves) > 0);
  const shortfalls = shortfallsOf(stateAfter(start, moves), stateAfter(start, answer));
  const lostIn = rounds.length > 1 ? (instead?.start ?? start).round : undefined;
  return { start, moves, playedOn: false, until: ROUNDS, shortfalls, lostIn, instead };
}

/** Of several guesses at the hidden cards, it shows the one on which the try loses most nearly what it was marked. */
export function refute(exercise: Exercise, moves: Move[], { cost }: Mark): Refutation {
  const { kind, start, answer } = exercise;
  if (isScoredExactly(kind)) return refuteEnding(exercise, moves);
  const until = Math.min(ROUNDS, lastRoundOf(kind, start.round) + ROUNDS_ON);
  const context = newContext();
  // Cards that the try itself has shown stay as they were, except the one that a lone choice would turn.
  const decks = decksFor(viewOf(kind === 'opening' ? endOf(start, moves) : start), 'refute');
  const runs = Array.from({ length: DECKS }, (_, sample) => {
    const guess = { ...copyState(start), deck: decks(sample).deck };
    const [yours, better] = [playedOn(guess, moves, until, QUICKLY), playedOn(guess, answer, until, QUICKLY)];
    const [yourEnd, betterEnd] = [endOf(guess, yours), endOf(guess, better)];
    const valueOf = (end: GameState) =>
      end.step === 'over' ? leadAfter(end, []) : endingOf(context, end).value;
    const refutation = {
      start: guess,
      moves: yours,
      playedOn: true,
      until,
      shortfalls: shortfallsOf(yourEnd, betterEnd),
    };
    return { refutation, offBy: Math.abs(valueOf(betterEnd) - valueOf(yourEnd) - cost) };
  });
  return must(runs.sort((a, b) => a.offBy - b.offBy)[0], 'run').refutation;
}
