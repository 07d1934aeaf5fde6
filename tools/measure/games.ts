import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { applyMove, copyState, scoreTable, type GameState, type Move, type Score } from '../../src/engine';
import { readGame, replayChecked, type GameRecord } from '../../src/records';

export function after(from: GameState, ...moves: Move[]): GameState {
  const state = copyState(from);
  for (const move of moves) applyMove(state, move);
  return state;
}

export interface FinishedGame {
  record: GameRecord;
  score: Score;
  lead: number;
  /** For each round, setup first: its first position, and its last. */
  starts: GameState[];
  ends: GameState[];
}

/** The records that `simulate --out` wrote to a folder. */
export const gamesIn = (folder: string): FinishedGame[] =>
  readdirSync(folder)
    .sort()
    .map((file) => {
      const read = readGame(JSON.parse(readFileSync(join(folder, file), 'utf8')));
      if (!read.ok || read.value.state.step !== 'over')
        throw new Error(`${file} is not the record of a finished game.`);
      const { record } = read.value;
      const starts: GameState[] = [];
      const ends: GameState[] = [];
      const { state } = replayChecked(record, (before, move) => {
        starts[before.round] ??= before;
        ends[before.round] = before;
        return after(before, move);
      });
      const score = scoreTable(state);
      return { record, score, lead: score.you.total - score.andrew.total, starts, ends };
    });
