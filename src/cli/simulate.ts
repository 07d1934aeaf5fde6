import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { RANKS } from '../coach/ranks';
import {
  applyMove,
  checkMove,
  dealGame,
  DIFFICULTIES,
  POOLS,
  scoreTable,
  startGame,
  viewOf,
  type Move,
} from '../engine';
import { MAX_MOVES, newRecord, type GameRecord } from '../records';
import { DIFFICULTY_NAMES, POOL_NAMES } from '../words';
import { Failure, print, printJson, systemCause, UsageError, type Command } from './command';
import { effortFlag, choiceFlag, parseFlags, required, countFlag } from './flags';
import { PLAYERS } from './players';

const PLAYER_NAMES = Object.keys(PLAYERS) as (keyof typeof PLAYERS)[];

function readSettings(args: string[]) {
  const text = { type: 'string' } as const;
  const { values } = parseFlags({
    args,
    options: {
      player: text,
      difficulty: text,
      games: text,
      seed: text,
      rank: text,
      pool: text,
      effort: text,
      out: text,
      json: { type: 'boolean' },
    },
  });
  if (values.out === '') throw new UsageError('--out must name a folder.');
  const settings = {
    ...values,
    player: choiceFlag('player', values.player, PLAYER_NAMES),
    difficulty: choiceFlag('difficulty', values.difficulty, DIFFICULTIES),
    games: countFlag('games', values.games, 1),
    seed: required('seed', values.seed),
    pool: choiceFlag('pool', values.pool ?? 'base', POOLS),
    effort: effortFlag(values.effort),
    rank: values.rank === undefined ? undefined : countFlag('rank', values.rank, 1, RANKS.length),
  };
  if (settings.rank && settings.difficulty !== 'expert')
    throw new UsageError('--rank needs --difficulty expert, since every rank is played with that deck.');
  return settings;
}
type Settings = ReturnType<typeof readSettings>;

function playGame({ player, difficulty, pool, effort, rank }: Settings, seed: string) {
  const twists = RANKS.find((each) => each.rank === rank)?.twists;
  const setup = dealGame({ seed, difficulty, pool, twists });
  const state = startGame(setup);
  const choose = PLAYERS[player]({ seed, effort });
  const moves: Move[] = [];
  while (state.step !== 'over') {
    const move = choose(viewOf(state));
    const fault = moves.length === MAX_MOVES ? 'the game does not end' : checkMove(state, move);
    if (fault)
      throw new Failure(`Seed "${seed}": the ${player} player cannot make move ${moves.length} (${fault}).`);
    applyMove(state, move);
    moves.push(move);
  }
  const record = newRecord(setup, { name: `Simulated (${player}) ${seed}`, seed, guest: true, rank }, moves);
  return { record, score: scoreTable(state) };
}

/** File names tell runs apart, so that one run overwrites another's records only with the same games. */
function recordKeeper(out: string, { player, difficulty, pool, seed, effort, games, rank }: Settings) {
  const level = rank ? `rank${rank}` : difficulty;
  const writing = (write: () => unknown) => {
    try {
      write();
    } catch (error) {
      throw new Failure(`Records cannot be written to the folder ${out}: ${systemCause(error)}.`);
    }
  };
  writing(() => mkdirSync(out, { recursive: true }));
  const run = createHash('sha256')
    .update(JSON.stringify([seed, effort]))
    .digest('hex')
    .slice(0, 8);
  return (number: number, record: GameRecord) => {
    const name = [player, level, pool, run, String(number).padStart(String(games).length, '0')].join('-');
    writing(() => writeFileSync(join(out, `${name}.json`), `${JSON.stringify(record)}\n`));
  };
}

const rounded = (value: number): number => Number(value.toFixed(3));

function playGames(settings: Settings) {
  const { games, out } = settings;
  const keep = out === undefined ? undefined : recordKeeper(out, settings);
  const sums = { wins: 0, shared: 0, you: 0, andrew: 0, moves: 0 };
  const started = performance.now();
  for (let number = 1; number <= games; number++) {
    const { record, score } = playGame(settings, `${settings.seed}-${number}`);
    keep?.(number, record);
    if (score.winner === 'you') sums.wins++;
    if (score.winner === 'shared') sums.shared++;
    sums.you += score.you.total;
    sums.andrew += score.andrew.total;
    sums.moves += record.moves.length;
  }
  return {
    games,
    wins: sums.wins,
    shared: sums.shared,
    meanScore: rounded(sums.you / games),
    meanAndrew: rounded(sums.andrew / games),
    moves: sums.moves,
    seconds: rounded((performance.now() - started) / 1000),
  };
}

function summaryText(
  { player, difficulty, pool, rank }: Settings,
  totals: ReturnType<typeof playGames>,
): string {
  const { games, wins, shared, meanScore, meanAndrew, moves, seconds } = totals;
  const level = rank ? `Rank ${rank} (house rules)` : DIFFICULTY_NAMES[difficulty];
  return [
    `${games} ${games === 1 ? 'game' : 'games'} by the ${player} player: ${level}, ${POOL_NAMES[pool]}`,
    `Wins        ${wins} (${((100 * wins) / games).toFixed(1)}%), and ${shared} shared`,
    `Mean score  ${meanScore.toFixed(1)}, to Andrew's ${meanAndrew.toFixed(1)}`,
    `Speed       ${moves} moves in ${seconds} s (${Math.round(moves / Math.max(seconds, 0.001))} a second)`,
  ].join('\n');
}

export const simulate: Command = {
  usage: `--player ${PLAYER_NAMES.join('|')} --difficulty ${DIFFICULTIES.join('|')}\n      --games N --seed TEXT [--rank 1-${RANKS.length}] [--pool ${POOLS.join('|')}] [--effort N] [--out DIR] [--json]`,
  summary: 'Plays whole games and prints wins, mean scores and speed. --out keeps their records.',
  async run(args) {
    const settings = readSettings(args);
    const totals = playGames(settings);
    if (settings.json) printJson(totals);
    else print(summaryText(settings, totals));
    return 0;
  },
};
