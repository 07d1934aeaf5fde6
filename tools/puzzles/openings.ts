/** Openings: some or all of the setup and the first two rounds, where a newcomer's play is costly. */
import { DEFAULT_EFFORT, newContext, type Work } from '../../src/coach/context';
import { playRound } from '../../src/coach/play';
import { roundGaps, totalOf } from '../../src/coach/puzzles/judge';
import { packMoves } from '../../src/coach/puzzles/packing';
import { LAST_OPENING_ROUND, LEAST_GAP, setupOfGame } from '../../src/coach/puzzles/puzzle';
import { stateAfter } from '../../src/coach/puzzles/rounds';
import {
  cityOf,
  DIFFICULTIES,
  editionOf,
  legalMoves,
  must,
  randomFrom,
  startGame,
  type GameState,
  type Move,
  type Random,
  type Step,
} from '../../src/engine';
import { playRounds, type Manner } from './games';
import { busiestAction, oneOfBest, type HabitName } from './habits';
import type { Found } from './selection';

/** Five of them against four levels, so that each comes at every level. */
const FIRST_STEPS: Step[] = ['tabs', 'housing', 'reserve', 'staffing', 'staffing'];

const NEWCOMER: HabitName[] = [
  'anyStation',
  'allBack',
  'richestCity',
  'takesMoney',
  'tabsFirst',
  'staysHome',
];

/** Less than this at the first look is seldom confirmed. */
const PROMISING = 12;
const CONFIRMING = { effort: 2 * DEFAULT_EFFORT, seed: 'confirm' };

/** The sides as they come out of the box, the city that scores most, and any tile. */
function newcomersPicks(state: GameState, random: Random): Move[] {
  if (state.step === 'staffing') return [];
  const moves = legalMoves(state);
  const appeal = (move: Move) => ('city' in move ? cityOf(editionOf(state), move.city).vp : 0);
  const pick = state.step === 'tabs' ? must(moves[0], 'sides') : oneOfBest(moves, appeal, random);
  return [pick, ...newcomersPicks(stateAfter(state, [pick]), random)];
}

export function makeOpening(index: number): Found | null {
  const seed = `opening-${index}`;
  const difficulty = must(DIFFICULTIES[index % DIFFICULTIES.length], 'level');
  const [context, random] = [newContext(), randomFrom(seed)];
  const first = startGame(setupOfGame({ seed, difficulty }));
  const state = stateAfter(first, []);
  const moves: Move[] = [];
  while (state.round <= LAST_OPENING_ROUND) moves.push(...playRound(state));
  const step = FIRST_STEPS[index % FIRST_STEPS.length];
  const at = moves.findIndex((_, count) => stateAfter(first, moves.slice(0, count)).step === step);
  const [history, answer] = [moves.slice(0, at), moves.slice(at)];
  const start = stateAfter(first, history);

  const manner: Manner = (now) => ({ habits: NEWCOMER, action: busiestAction(now, random) });
  const picks = newcomersPicks(start, random);
  const tempting = [
    ...picks,
    ...playRounds(context, stateAfter(start, picks), LAST_OPENING_ROUND, manner, random),
  ];
  const gapAt = (work: Work) => totalOf(roundGaps({ kind: 'opening', start, answer }, tempting, work));
  if (gapAt({}).cost < PROMISING) return null;
  const gap = gapAt(CONFIRMING);
  if (gap.cost - gap.noise < LEAST_GAP) return null;
  return {
    source: { seed, difficulty, moves: packMoves(first, history) },
    ...{ kind: 'opening', at, round: 0, ...gap },
    answer: packMoves(start, answer),
    tempting: packMoves(start, tempting),
  };
}
