/** One game of quick self-play, kept as the positions in which its rounds ended. */
import { anyOf, backIn } from '../../src/coach/deck';
import { FeatureReader } from '../../src/coach/evaluation/features';
import type { SearchContext } from '../../src/coach/evaluation/evaluator';
import { movesOf } from '../../src/coach/search/beam';
import { afterChoice, afterRound, bestTurn, quickChoice } from '../../src/coach/search/playout';
import {
  ACTIONS,
  applyMove,
  copyState,
  dealGame,
  DIFFICULTIES,
  editionOf,
  legalMoves,
  listMoves,
  must,
  randomFrom,
  REGIONS,
  roomAt,
  ROUNDS,
  scoreTable,
  startGame,
  type GameState,
  type Random,
  type Score,
} from '../../src/engine';

export interface Position {
  features: Uint16Array;
  values: Float64Array;
  lead: number;
  left: number;
}

export interface Round {
  /** Where the player's moves led. */
  reached: Position;
  /** Where play went on from: the same, unless it was nudged. */
  left: Position;
  /** The luck of the next round's card. */
  luck: number;
  /** The next round's action was chosen at random, so its result says nothing about this position. */
  strayed: boolean;
}

export interface Episode {
  rounds: Round[];
  score: Score;
}

function positionOf(state: GameState): Position {
  const reader = new FeatureReader(state, backIn(state, state.round + 1));
  const lead = reader.read(state);
  const features: number[] = [];
  const values: number[] = [];
  reader.x.forEach((value, feature) => {
    if (value === 0) return;
    features.push(feature);
    values.push(value);
  });
  return {
    features: new Uint16Array(features),
    values: new Float64Array(values),
    lead,
    left: ROUNDS - state.round,
  };
}

/**
 * A small windfall or loss. In plain self-play the rich positions are also the well-played ones; these
 * show what a dollar, a step or an employee is worth by itself.
 */
function nudged(from: GameState, random: Random): GameState {
  const state = copyState(from);
  const { you } = state;
  const room = anyOf(
    you.company.filter(({ holds }) => holds !== null),
    random,
  );
  const playAny = (type: 'advanceTab' | 'advanceTrack' | 'move' | 'activate') => {
    const moves = listMoves(state, type);
    if (moves.length > 0) applyMove(state, anyOf(moves, random));
  };
  const kind = random(8);
  if (kind === 0) you.money = Math.max(0, you.money + random(17) - 8);
  else if (kind === 1) you.goods = Math.max(0, you.goods + random(7) - 3);
  else if (kind === 2) {
    const lobby = roomAt(state, editionOf(state).lobby);
    const region = anyOf(REGIONS, random);
    const sent = lobby.lying > 0 && random(2) ? 1 : you.missions[region] > 0 ? -1 : 0;
    lobby.lying -= sent;
    you.missions[region] += sent;
  } else if (kind === 3 && you.recruits > 0) {
    you.recruits--;
    room.lying++;
    playAny('activate');
  } else if (kind === 4 && room.standing) {
    room.standing &= room.standing - 1;
    if (random(2)) room.lying++;
    else you.recruits++;
  } else {
    state.step = 'departments';
    Object.assign(state.turn, { study: 7, moves: 3 });
    playAny(kind === 5 ? 'advanceTab' : kind === 6 ? 'advanceTrack' : 'move');
    Object.assign(state.turn, { study: 0, moves: 0 });
    state.step = 'activation';
    if (kind === 7) playAny('activate');
  }
  return state;
}

/** `stray` is the chance in a hundred, each round, of a nudge; a random action or opening is rarer. */
export function playEpisode(context: SearchContext, seed: string, stray: number): Episode {
  const random = randomFrom(seed);
  const pool = random(6) > 0 ? 'base' : anyOf(['expansion', 'open'] as const, random);
  let state = startGame(dealGame({ seed, pool, difficulty: anyOf(DIFFICULTIES, random) }));
  while (state.step !== 'staffing') {
    const opening = random(100) < stray ? anyOf(legalMoves(state), random) : firstMove(context, state);
    applyMove(state, opening);
  }
  const rounds: Round[] = [];
  for (;;) {
    state = bestTurn(context, state).state;
    if (state.round === ROUNDS) return { rounds, score: scoreTable(state) };
    const reached = positionOf(state);
    const nudge = random(100) < stray;
    if (nudge) state = nudged(state, random);
    const left = nudge ? positionOf(state) : reached;
    let turned = afterRound(state);
    const strayed = turned.state.step === 'choice' && random(400) < stray;
    if (turned.state.step === 'choice')
      turned = afterChoice(
        turned.state,
        strayed ? anyOf(ACTIONS, random) : quickChoice(context, turned.state, random),
      );
    rounds.push({ reached, left, luck: turned.luck, strayed });
    state = turned.state;
  }
}

const firstMove = (context: SearchContext, state: GameState) =>
  must(movesOf(bestTurn(context, state))[0], 'move');
