/** The model that fitting starts from: small random units, and a first guess at the linear weights. */
import { FEATURE_NAMES } from '../../src/coach/evaluation/layout';
import { OUTPUT, PARAMETERS, ROW, UNITS, VP_SCALE, type Model } from '../../src/coach/evaluation/model';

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
