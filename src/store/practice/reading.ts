/** Checks a kept review or mistake against its game. It may have come from a file, and the coach can make another. */
import * as v from 'valibot';
import type { Par } from '../../coach';
import type { Mistake, ReviewedRound } from '../../coach/lessons/mistakes';
import {
  applyMove,
  checkMove,
  copyState,
  editionOf,
  startGame,
  type GameState,
  type Move,
} from '../../engine';
import type { Played } from '../../records';
import { readMove } from '../../records/moves';
import { MISTAKE, PAR, ROUND } from './shapes';

/** The position before each move, and the last. */
export function positionsOf(game: Played): GameState[] {
  const state = startGame(game);
  return [copyState(state), ...game.moves.map((move) => (applyMove(state, move), copyState(state)))];
}

function legalFrom(start: GameState | undefined, inputs: readonly unknown[]): Move[] | undefined {
  if (!start || inputs.length === 0) return;
  const state = copyState(start);
  const moves: Move[] = [];
  for (const input of inputs) {
    const read = readMove(state, input);
    if (!read.ok || checkMove(state, read.value)) return;
    applyMove(state, read.value);
    moves.push(read.value);
  }
  return moves;
}

export function readMistake(positions: readonly GameState[], value: unknown): Mistake | undefined {
  if (!v.is(MISTAKE, value)) return;
  const start = positions[value.from];
  const [yours, better] = [legalFrom(start, value.yours), legalFrom(start, value.better)];
  const mistake = value as Mistake;
  const { decision } = mistake;
  if (!start || !yours || !better) return;
  if (decision.kind === 'department' && !editionOf(start).departmentById.has(decision.department)) return;
  return { ...mistake, yours, better };
}

export function readRounds(positions: readonly GameState[], value: unknown): ReviewedRound[] | undefined {
  if (!v.is(v.array(ROUND), value)) return;
  const rounds: ReviewedRound[] = [];
  for (const { mistake: kept, ...round } of value) {
    const coach = legalFrom(positions[round.from], round.coach);
    const mistake = readMistake(positions, kept);
    const isNext = round.round === (value[0]?.round ?? 0) + rounds.length;
    if (!coach || !isNext || (kept !== undefined && !mistake)) return;
    rounds.push({ ...round, coach, ...(mistake && { mistake }) });
  }
  return rounds;
}

export function readPar(positions: readonly GameState[], value: unknown): Par | undefined {
  if (!v.is(PAR, value)) return;
  const moves = legalFrom(positions[0], value.moves);
  return moves && { ...value, moves };
}
