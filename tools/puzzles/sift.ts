/** Plays a game, and finds by the evaluation alone the positions in which a habit looks costly. */
import { newContext } from '../../src/coach/context';
import { leadOf, type SearchContext } from '../../src/coach/evaluation/evaluator';
import { packMoves } from '../../src/coach/puzzles/packing';
import { LEAST_GAP, setupOfGame, type Position, type PuzzleGame } from '../../src/coach/puzzles/puzzle';
import { DONE, movesOf } from '../../src/coach/search/beam';
import { decksFor } from '../../src/coach/search/decks';
import { afterChoice } from '../../src/coach/search/luck';
import { bestTurn, endingOf } from '../../src/coach/search/playout';
import {
  ACTIONS,
  applyMove,
  copyState,
  DIFFICULTIES,
  must,
  randomFrom,
  ROUNDS,
  rowOutlook,
  startGame,
  viewOf,
  type GameState,
  type Move,
  type Random,
} from '../../src/engine';
import { closeRun, playGame } from './games';
import { busiestAction, HABIT_NAMES, turnWithHabits, type HabitName } from './habits';

export interface Prospect extends Position {
  /** The gap between the answer and the tempting play, roughly. */
  guess: number;
}

export interface SiftedGame extends PuzzleGame {
  prospects: Prospect[];
}

type Find = Pick<Prospect, 'kind' | 'guess'> & { answer: Move[]; tempting: Move[] };

const WORTH_A_LOOK = 6;
const WIDTH = 3;
const LAST_ROUND_WIDTH = 12;
const CARDS = 2;

const ONE_HABIT = HABIT_NAMES.filter((habit) => habit !== 'savesWages').map((habit) => [habit]);

/** In the last round nobody saves for later, and what tempts is to grab at everything. */
export const GRABBING: HabitName[][] = [
  ['givesForNow'],
  ['richestCity'],
  ['allBack', 'givesForNow', 'richestCity', 'takesMoney', 'tabsFirst'],
  ['allBack', 'givesForNow', 'richestCity', 'takesGoods', 'tracksFirst'],
];

function siftTurn(context: SearchContext, start: GameState, random: Random): Find[] {
  const last = start.round === ROUNDS;
  const best = bestTurn(context, start, last ? LAST_ROUND_WIDTH : WIDTH);
  const plan = movesOf(best);
  return (last ? GRABBING : ONE_HABIT).flatMap((habits): Find[] => {
    const state = copyState(start);
    const moves = turnWithHabits(context, state, habits, random, plan);
    const guess = best.value - endingOf(context, state).value;
    const kept = last ? guess >= LEAST_GAP && best.value > 0 && leadOf(state) <= 0 : guess >= WORTH_A_LOOK;
    return kept
      ? [{ kind: last ? 'finish' : 'turn', guess, answer: [...plan, DONE], tempting: [...moves, DONE] }]
      : [];
  });
}

/** An action tempts if most employees stand ready for it, or if it brings most of them home. */
function siftAction(context: SearchContext, start: GameState, random: Random): Find[] {
  const decks = decksFor(viewOf(start));
  const ranked = ACTIONS.map((action) => {
    let sum = 0;
    for (let sample = 0; sample < CARDS; sample++) {
      const { state, luck } = afterChoice(decks(sample), action);
      sum += bestTurn(context, state).value - luck;
    }
    return { action, value: sum / CARDS, returning: rowOutlook(start, action).returning };
  }).sort((a, b) => b.value - a.value);
  const best = must(ranked[0], 'action');
  const most = Math.max(1, ...ranked.map(({ returning }) => returning));
  const busiest = busiestAction(start, random);
  return ranked
    .filter(({ action, returning }) => action === busiest || returning === most)
    .filter(({ value }) => best.value - value >= WORTH_A_LOOK)
    .map(({ action, value }) => ({
      kind: 'action',
      guess: best.value - value,
      answer: [{ type: 'chooseAction', action: best.action }],
      tempting: [{ type: 'chooseAction', action }],
    }));
}

/** `fromRound` spares the earlier rounds, when only endings are wanted. */
export function siftGame(index: number, fromRound: number): SiftedGame {
  const seed = `puzzle-${index}`;
  const difficulty = must(DIFFICULTIES[index % DIFFICULTIES.length], 'level');
  const setup = setupOfGame({ seed, difficulty });
  const context = newContext();
  const random = randomFrom(seed);
  const { moves } = playGame(context, setup, closeRun(random), random);

  const prospects: Prospect[] = [];
  const state = startGame(setup);
  let sifted = 0;
  moves.forEach((move, at) => {
    const { round, step } = state;
    if (round >= fromRound && round > sifted) {
      if (step !== 'choice') sifted = round;
      for (const find of (step === 'choice' ? siftAction : siftTurn)(context, state, random)) {
        const [answer, tempting] = [packMoves(state, find.answer), packMoves(state, find.tempting)];
        prospects.push({ ...find, at, round, answer, tempting });
      }
    }
    applyMove(state, move);
  });
  return { seed, difficulty, moves: packMoves(startGame(setup), moves), prospects };
}
