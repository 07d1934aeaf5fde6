/* oxlint-disable typescript/no-non-null-assertion -- Hot loops over lists of known length. */
/** Fits the coach's evaluation by self-play. docs/developers/coach.md gives the commands. */
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { fittedModels } from '../../src/coach/context';
import { anyOf } from '../../src/coach/deck';
import { SearchContext } from '../../src/coach/evaluation/evaluator';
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
import { randomFrom } from '../../src/engine';
import { gapWords, mean } from '../measure/statistics';
import { Learner } from './learner';
import { playEpisode, type Episode } from './selfplay';
import { startingModel } from './start';
import { chance } from './variants';

const { values: flags } = parseArgs({
  options: {
    from: { type: 'string' },
    out: { type: 'string', default: 'src/coach/evaluation/weights.json' },
    seed: { type: 'string', default: 'fit' },
    games: { type: 'string', default: '10000' },
    rate: { type: 'string', default: '0.0008' },
    'final-rate': { type: 'string', default: '0.0002' },
    lambda: { type: 'string', default: '0.6' },
    decay: { type: 'string', default: '0.1' },
    stray: { type: 'string', default: '0.18' },
    careless: { type: 'string', default: '0.15' },
    whim: { type: 'string', default: '0.25' },
    memory: { type: 'string', default: '20000' },
  },
});

const BATCH = 40;
const GAMES_A_STEP = 10;
const TWISTED = 0.2;
const REPORT_EVERY = 500;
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
  tabWorth: 2,
};

const playing = (evaluation: Model) => new SearchContext({ ...fittedModels(), evaluation });

/** A taste that lasts a whole game tries out long plans, which single random moves never do. */
function withWhims(model: Model): Model {
  const player = model.slice();
  for (const [name, vp] of Object.entries(WHIMS)) {
    for (const [feature, member] of FEATURE_NAMES.entries()) {
      if (!member.startsWith(`${name}.`)) continue;
      const whim = (noise() * vp) / 10;
      for (let knot = 1, at = feature * ROW + UNITS + 1; knot < KNOTS.length; knot++, at++)
        player[at]! += whim * Math.min(1, knot / 3);
    }
  }
  return player;
}

/** Each game is assessed before it is learnt from. The lead is an estimate for plain play, with whims and luck taken off. */
function report(played: number, assessed: { squares: number; lead: number }[]): void {
  const error = Math.sqrt(mean(assessed.map(({ squares }) => squares)));
  const lead = gapWords(assessed.map(({ lead }) => lead));
  console.log(
    `${played} games, ${(process.cpuUsage().user / 1e6).toFixed(0)} s: lead ${lead}, error a round ${error.toFixed(3)}`,
  );
}

const first = flags.from
  ? loadModel(JSON.parse(readFileSync(flags.from, 'utf8')) as StoredModel)
  : startingModel(noise);
const learner = new Learner(first);
const games = Number(flags.games);
const memory: Episode[] = [];
const assessed = [];
for (let game = 1; game <= games; game++) {
  const model = learner.average;
  const episode = playEpisode(playing(model), `${flags.seed}-${game}`, {
    stray: Number(flags.stray),
    careless: Number(flags.careless),
    twisted: chance(random, TWISTED),
    whim: chance(random, Number(flags.whim)) ? playing(withWhims(model)) : null,
  });
  if (episode.whole) assessed.push(learner.assess(episode));
  memory.push(episode);
  learner.centre.observe(episode);
  // Early games are soon outgrown.
  if (memory.length > Math.min(Number(flags.memory), flags.from ? Infinity : 300 + game / 2)) memory.shift();
  const rate = Number(flags.rate) * (Number(flags['final-rate']) / Number(flags.rate)) ** (game / games);
  const pace = {
    rate: rate * Math.min(1, game / (flags.from ? Number(flags.memory) / 8 : 200)),
    lambda: Number(flags.lambda),
    decay: Number(flags.decay),
  };
  if (game % GAMES_A_STEP === 0) {
    const batch = Array.from({ length: BATCH }, () => anyOf(memory, random));
    learner.learn(batch, pace);
  }
  if (game % REPORT_EVERY > 0 && game < games) continue;
  report(game, assessed.splice(0));
  writeFileSync(flags.out, `${JSON.stringify(storeModel(learner.average))}\n`);
}
