/** The model that fitting starts from: small random units, and a first guess at the linear weights. */
import { FEATURE_NAMES, FIRST_TWIST_FEATURE } from '../../src/coach/evaluation/layout';
import {
  KNOTS,
  OUTPUT,
  PARAMETERS,
  ROW,
  UNITS,
  VP_SCALE,
  type Model,
} from '../../src/coach/evaluation/model';

/** VP for one unit of each feature, early in a game. They only get self-play past the games in which nothing is built. */
const GUESSES: Record<string, number> = {
  round: -55,
  'money.upTo8': 1,
  'money.all': 9,
  'goods.upTo4': 1.5,
  'goods.all': 7,
  'workforce.recruits': -8,
  'workforce.standing': 6,
  'capacity.moves': 3,
  'capacity.study': 12,
  'capacity.builders': 3,
  'capacity.anyPlanner': 2,
  'capacity.goods': 2,
  'capacity.builds': 3,
  owned: 1.5,
  'away.stranded': -4,
  'away.incomesDue': 3,
  payout: 3,
  projectIncomeLeft: 8,
  'disks.upTo3': 3,
  'disks.upTo6': 6,
  track: 2.5,
  tabSpace: 1.5,
  'linkWorth.bold': 3,
  'linkWorth.inTime': 7,
  'room.yours': 5,
};
/** How much of a guess holds at each knot. */
const FADE = [0.15, 0.4, 0.65, 0.9, 1.1];

export function startingModel(noise: () => number): Model {
  const spread = (at: number) => (at >= OUTPUT ? 0.1 : at % ROW < UNITS ? 0.08 : 0);
  const model = Float64Array.from({ length: PARAMETERS }, (_, at) => spread(at) * noise());
  FEATURE_NAMES.forEach((name, feature) => {
    const vp = GUESSES[name] ?? GUESSES[name.slice(0, name.indexOf('.'))] ?? 0;
    model.set(
      FADE.map((share) => (vp * share) / VP_SCALE),
      feature * ROW + UNITS,
    );
  });
  return model;
}

/** The same for what twists add. These features fade by themselves. */
const TWIST_GUESSES: Record<string, number> = {
  'twistCards.0': -6,
  'twistCards.1': -3,
  'twistCards.2': -2,
  'twistCards.3': -2,
  'twistCards.4': -2,
  'twistTile.toCome': -5,
  'twistSurcharge.toCome': -2,
  'twistNetwork.asLevels': -3,
  'twistNetwork.onRails': -1.5,
  'twistNetwork.atBest': -1,
};

/** A fitted model, with all that it knew of twists replaced by a first guess. */
export function withTwistsGuessed(fitted: Model): Model {
  const model = fitted.slice().fill(0, FIRST_TWIST_FEATURE * ROW, OUTPUT);
  for (const [name, vp] of Object.entries(TWIST_GUESSES)) {
    const linear = FEATURE_NAMES.indexOf(name) * ROW + UNITS;
    model.fill(vp / VP_SCALE, linear, linear + KNOTS.length);
  }
  return model;
}
