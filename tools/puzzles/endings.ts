/** Endings of two or three rounds: a win that is there on any cards, and that play by habit throws away early. */
import { newContext } from '../../src/coach/context';
import { leadOf } from '../../src/coach/evaluation/evaluator';
import { leadAfter } from '../../src/coach/puzzles/marking';
import { packMoves } from '../../src/coach/puzzles/packing';
import { LEAST_GAP, setupOfGame } from '../../src/coach/puzzles/puzzle';
import { roundsOf, stateAfter } from '../../src/coach/puzzles/rounds';
import { bestTurn, endingOf } from '../../src/coach/search/playout';
import { DIFFICULTIES, must, randomFrom, ROUNDS, seenCards, startGame, withDeck } from '../../src/engine';
import { closeRun, playRounds } from './games';
import { busiestAction } from './habits';
import type { Found } from './selection';
import { GRABBING } from './sift';
import { narrowSureWin } from './sureWin';

/** With a larger win in the worst case, almost any play wins. */
const NARROW_WIN = 6;
/** The worst cards cost several VP, so only an expected lead in this range is worth the search. */
const PROMISING = { least: 3, most: 14 };
const WIDE = 40;

export function makeEnding(index: number): Found | null {
  const seed = `ending-${index}`;
  const difficulty = must(DIFFICULTIES[Math.floor(index / 2) % DIFFICULTIES.length], 'level');
  const round = ROUNDS - 1 - (index % 2);
  const [context, random] = [newContext(), randomFrom(seed)];
  const first = startGame(setupOfGame({ seed, difficulty }));
  const history = playRounds(context, first, round - 1, closeRun(random, PROMISING.most), random);
  const expected = endingOf(context, stateAfter(first, history.slice(0, -1))).value;
  if (expected < PROMISING.least || expected > PROMISING.most) return null;

  const dealt = stateAfter(first, history);
  const sure = narrowSureWin(context, dealt, NARROW_WIN);
  if (!sure) return null;
  const start = withDeck(dealt, sure.deck);
  for (const habits of GRABBING.toReversed()) {
    const manner = (state: typeof start) => ({ habits, action: busiestAction(state, random) });
    const tempting = playRounds(context, start, ROUNDS, manner, random);
    const cost = sure.lead - leadAfter(start, tempting);
    const lastRound = must(roundsOf(start, tempting).at(-1), 'round').start;
    if (cost < Math.max(LEAST_GAP, sure.lead) || leadOf(bestTurn(context, lastRound, WIDE).state) > 0)
      continue;
    const lastCards = sure.deck.slice(seenCards(dealt).length);
    return {
      source: { seed, difficulty, moves: packMoves(first, history), lastCards },
      ...{ kind: 'ending', at: history.length, round, cost, noise: 0 },
      answer: packMoves(start, sure.moves),
      tempting: packMoves(start, tempting),
    };
  }
  return null;
}
