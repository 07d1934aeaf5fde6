/** The model that fitting starts from: small random units, and a first guess at the linear weights. */
import { AT, type FeatureName } from '../../src/coach/evaluation/layout';
import { OUTPUT, PARAMETERS, ROW, UNITS, VP_SCALE, type Model } from '../../src/coach/evaluation/model';

const each = (count: number, vp: number) => new Array<number>(count).fill(vp);

/** VP for one unit of each feature, early in a game. They only get self-play past the games in which nothing is built. */
const GUESSES: Partial<Record<FeatureName, number[]>> = {
  round: each(20, -55),
  money: [0, 1, 0, 0, 9],
  goods: [0, 0, 1.5, 0, 7],
  workforce: [-8, 6],
  capacity: [3, 12, 0, 3, 0, 2, 0, 2, 0, 0, 3],
  owned: each(37, 1.5),
  missionTotals: [0, -4, 3],
  payout: [2.4, 2.7, 3, 3, 4],
  projectIncomeLeft: [8, 9, 10, 5],
  waitingTotal: [0, 3, 6],
  track: each(16, 2.5),
  tabSpace: each(48, 1.5),
  linkWorth: [3, 0, 7],
  roomTotals: [5],
};
/** How much of a guess holds at each knot. */
const FADE = [0.15, 0.4, 0.65, 0.9, 1.1];

export function startingModel(noise: () => number): Model {
  const spread = (at: number) => (at >= OUTPUT ? 0.1 : at % ROW < UNITS ? 0.08 : 0);
  const model = Float64Array.from({ length: PARAMETERS }, (_, at) => spread(at) * noise());
  for (const [name, guesses] of Object.entries(GUESSES) as [FeatureName, number[]][]) {
    guesses.forEach((vp, index) =>
      model.set(
        FADE.map((share) => (vp * share) / VP_SCALE),
        (AT[name] + index) * ROW + UNITS,
      ),
    );
  }
  return model;
}
