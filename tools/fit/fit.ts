/* eslint-disable @typescript-eslint/no-non-null-assertion -- Hot loops over lists of known length. */
/** Fits the coach's evaluation by self-play. docs/coach.md gives the commands. */
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { anyOf } from '../../src/coach/deck';
import { FEATURE_NAMES } from '../../src/coach/evaluation/layout';
import {
  KNOTS,
  loadModel,
  ROW,
  storeModel,
  UNITS,
  type Model,
  type StoredModel,
} from '../../src/coach/evaluation/model';
import { randomFrom, YOUR_LINES } from '../../src/engine';
import { Learner } from './learner';
import { playEpisode, type Episode } from './selfplay';
import { startingModel } from './start';

const { values: flags } = parseArgs({
  options: {
    from: { type: 'string' },
    out: { type: 'string', default: 'src/coach/evaluation/weights.json' },
    seed: { type: 'string', default: 'fit' },
    games: { type: 'string', default: '10000' },
    rate: { type: 'string', default: '0.002' },
    'final-rate': { type: 'string', default: '0.0005' },
    lambda: { type: 'string', default: '0.6' },
    decay: { type: 'string', default: '0.05' },
    stray: { type: 'string', default: '25' },
    whim: { type: 'string', default: '1' },
    memory: { type: 'string', default: '4000' },
  },
});

const BATCH = 18;
const GAMES_A_STEP = 2;
const REPORT_EVERY = 250;
const random = randomFrom(flags.seed);
/** From -1 to 1. */
const noise = () => random(2001) / 1000 - 1;

/** The most VP that a game's whim adds to each of these features, or takes off. */
const WHIMS: Record<string, number> = {
  owned: 2.5,
  standing: 1.5,
  track: 1.5,
  tabSpace: 1,
  linkWorth: 1.5,
  donationsMade: 1.5,
  built: 2,
};

/** A taste that lasts a whole game tries out long plans, which single random moves never do. */
function withWhims(model: Model, strength: number): Model {
  const player = model.slice();
  for (const [name, vp] of Object.entries(WHIMS)) {
    for (const [feature, member] of FEATURE_NAMES.entries()) {
      if (!member.startsWith(`${name}.`)) continue;
      const whim = (noise() * strength * vp) / 10;
      for (let knot = 1, at = feature * ROW + UNITS + 1; knot < KNOTS.length; knot++, at++)
        player[at]! += whim * Math.min(1, knot / 3);
    }
  }
  return player;
}

function report(played: number, episodes: Episode[], error: number): void {
  const mean = (of: (episode: Episode) => number) =>
    (episodes.reduce((sum, episode) => sum + of(episode), 0) / episodes.length).toFixed(1);
  const lines = YOUR_LINES.map((line) => `${line.slice(0, 4)} ${mean(({ score }) => score.you.lines[line])}`);
  const { user, system } = process.cpuUsage();
  console.log(
    `${played} games, ${((user + system) / 1e6).toFixed(0)} s: ${mean(({ score }) => score.you.total)} to`,
    `${mean(({ score }) => score.andrew.total)}, error ${Math.sqrt(error).toFixed(2)}; ${lines.join(' ')}`,
  );
}

const learner = new Learner(
  flags.from ? loadModel(JSON.parse(readFileSync(flags.from, 'utf8')) as StoredModel) : startingModel(noise),
);
const games = Number(flags.games);
const memory: Episode[] = [];
let error = 0;
for (let game = 1; game <= games; game++) {
  const model = withWhims(learner.average, Number(flags.whim) * Math.abs(noise()));
  const episode = playEpisode({ model, judged: 0 }, `${flags.seed}-${game}`, Number(flags.stray));
  memory.push(episode);
  learner.centre.observe(episode);
  // Early games are soon outgrown.
  if (memory.length > Math.min(Number(flags.memory), flags.from ? Infinity : 300 + game / 2)) memory.shift();
  const rate = Number(flags.rate) * (Number(flags['final-rate']) / Number(flags.rate)) ** (game / games);
  const schedule = {
    rate: rate * Math.min(1, game / (flags.from ? 500 : 100)),
    lambda: Number(flags.lambda),
    decay: Number(flags.decay),
  };
  if (game % GAMES_A_STEP === 0) {
    const batch = Array.from({ length: BATCH }, () => anyOf(memory, random));
    error += (learner.learn(batch, schedule) * GAMES_A_STEP) / REPORT_EVERY;
  }
  if (game % REPORT_EVERY > 0 && game < games) continue;
  report(game, memory.slice(-REPORT_EVERY), error);
  error = 0;
  writeFileSync(flags.out, `${JSON.stringify(storeModel(learner.average))}\n`);
}
