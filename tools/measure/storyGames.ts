/** Games played with one habit each, and par on the same deals. They are kept in a folder, since they take long. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { newContext } from '../../src/coach/context';
import { playPar } from '../../src/coach/play';
import { dealGame, DIFFICULTIES, must, POOLS, randomFrom, type Move, type Setup } from '../../src/engine';
import { newRecord, type GameRecord } from '../../src/records';
import { playGame } from '../puzzles/games';
import { busiestAction, HABIT_NAMES } from '../puzzles/habits';

export const HABIT_PLAYERS = [...HABIT_NAMES, 'busiestAction'] as const;

/** `coach` searches as par does, on other sampled decks. `quickCoach` is a habit player with no habit. */
export type Player = (typeof HABIT_PLAYERS)[number] | 'par' | 'coach' | 'quickCoach';

const context = newContext();

function movesOf(player: Player, setup: Setup, seed: string): Move[] {
  if (player === 'par') return playPar(setup).moves;
  if (player === 'coach') return playPar(setup, { seed }).moves;
  const random = randomFrom(seed);
  return playGame(
    context,
    setup,
    (state) =>
      player === 'busiestAction'
        ? { habits: [], action: busiestAction(state, random) }
        : { habits: player === 'quickCoach' ? [] : [player] },
    random,
  ).moves;
}

/** A series of deals goes through every level and pool. */
export function gameOf(folder: string, series: string, index: number, player: Player): GameRecord {
  const seed = `${series}-${index}`;
  const setup = dealGame({
    seed,
    difficulty: must(DIFFICULTIES[index % DIFFICULTIES.length], 'level'),
    pool: must(POOLS[index % POOLS.length], 'pool'),
  });
  const file = join(folder, `${seed}-${player}.json`);
  if (!existsSync(file)) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(file, JSON.stringify(movesOf(player, setup, seed)));
  }
  return newRecord(setup, { seed }, JSON.parse(readFileSync(file, 'utf8')));
}
