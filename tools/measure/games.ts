import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { applyMove, copyState, scoreTable, type GameState, type Score } from '../../src/engine';
import { readGame, replayChecked, type GameRecord } from '../../src/records';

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
        const after = copyState(before);
        applyMove(after, move);
        return after;
      });
      const score = scoreTable(state);
      return { record, score, lead: score.you.total - score.andrew.total, starts, ends };
    });
