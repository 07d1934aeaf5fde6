/** The games to learn from: every level, pool and table rule, A New Beginning, and boxes that differ from ours. */
import { anyOf } from '../../src/coach/deck';
import {
  ACTIONS,
  CELLS,
  dealGame,
  DIFFICULTIES,
  DONATIONS,
  editionOf,
  floorOf,
  LATEST_EDITION,
  LEVELS,
  must,
  PROJECTS,
  randomFrom,
  REGIONS,
  shuffled,
  SIDES,
  type BoxFigures,
  type CitySize,
  type DonationTile,
  type Random,
  type Setup,
  type Twists,
} from '../../src/engine';

export const chance = (random: Random, share: number): boolean => random(1000) < share * 1000;

const printed = editionOf({ edition: LATEST_EDITION });
const LOWER_ROWS = CELLS.filter((cell) => floorOf(cell) < 2);

function company(random: Random): BoxFigures['company'] {
  const cells = shuffled(LOWER_ROWS, random);
  return Object.fromEntries(
    printed.company.map(({ id, stations }, index) => {
      const cell = must(cells[index], 'cell');
      if (id === 'lobby' || chance(random, 0.5)) return [id, { cell }];
      const costs = stations.map((cost) => Math.max(0, cost + random(4) - 1));
      const count = anyOf([2, 3, costs.length], random);
      return [id, { cell, stations: [...costs, 2 + random(4)].slice(0, count) }];
    }),
  );
}

function tabs(random: Random): BoxFigures['tabs'] {
  const near = (figure: number) => Math.max(1, figure + (chance(random, 0.4) ? 2 * random(2) - 1 : 0));
  return Object.fromEntries(
    PROJECTS.map((project) => [
      project,
      Object.fromEntries(
        SIDES.map((side) => [
          side,
          printed.tabs[project][side].slice(1).map(({ assumed, ...space }) => ({
            ...space,
            cost: near(space.cost),
            ...(space.vp && { vp: near(space.vp) }),
          })),
        ]),
      ),
    ]),
  );
}

/** These are made up to span what an owner can describe. None is a tile of the game. */
function tile(random: Random): DonationTile {
  const one = <T>(list: readonly T[]) => [anyOf(list, random)];
  const [name, vp] = ['Made up', 2 + random(3)];
  return anyOf<DonationTile>(
    [
      { name, vp, per: 'projects', types: one(PROJECTS) },
      { name, vp, per: 'projects', regions: one(REGIONS) },
      { name, vp: vp - 1, per: 'projects', sizes: one(['small', 'medium', 'major'] as const) },
      { name, vp, per: 'departments', rows: one([1, 2, 3, 4]) },
      { name, vp, per: 'departments', types: one(ACTIONS) },
      { name, vp, per: 'tracks', levels: one(LEVELS) },
      { name, vp, per: 'regions' },
      { name, vp, per: 'missions' },
      { name, vp: 1, per: anyOf(['standing', 'donations'] as const, random) },
      { name, vp: 4 + random(6), per: 'once' },
    ],
    random,
  );
}

export function plausibleBox(random: Random): BoxFigures {
  const box: BoxFigures = {};
  if (chance(random, 0.6)) box.company = company(random);
  if (chance(random, 0.5)) box.tabs = tabs(random);
  if (chance(random, 0.3))
    box.cities = Object.fromEntries(
      printed.cities
        .filter(({ size }) => size === 'medium' && chance(random, 0.3))
        .map(({ id }) => [id, { vp: 3 }]),
    );
  if (chance(random, 0.5))
    box.donations = Object.fromEntries(
      shuffled(DONATIONS, random)
        .slice(0, 2 + random(6))
        .map((id) => [id, tile(random)]),
    );
  return box;
}

/** Each twist is on in about half of the games, mostly as mildly as a rank has it. */
export function randomTwists(random: Random): Twists {
  const some = <T>(items: readonly T[], most: number) => shuffled(items, random).slice(0, 1 + random(most));
  const cities = (sizes: CitySize[]) =>
    printed.cities.flatMap(({ id, size }) => (sizes.includes(size) ? id : []));
  const change = () => (chance(random, 0.15) ? random(5) - 2 : random(2));
  const all: Required<Omit<Twists, 'departments'>> = {
    andrewCards: printed.vpCards.map((vp) => Math.max(0, vp + change())).sort((a, b) => a - b),
    andrewTile: chance(random, 0.6) ? 3 : random(6),
    andrewNetwork: true,
    closedCities: some(cities(['small', 'medium', 'major']), 4),
    closedDonations: some(DONATIONS, 5),
    andrewOpening: some(cities(['medium', 'major']), 6),
    money: random(13) - 8,
    goods: random(6) - 3,
    sides: Object.fromEntries(some(PROJECTS, 4).map((project) => [project, 'B'])),
    donationSurcharge: 1 + random(chance(random, 0.6) ? 3 : 5),
  };
  return Object.fromEntries(Object.entries(all).filter(() => chance(random, 0.55)));
}

export function trainingDeal(seed: string, twisted = false): Setup {
  const random = randomFrom(`variant:${seed}`);
  return dealGame({
    seed,
    difficulty: chance(random, twisted ? 0.7 : 0.35) ? 'expert' : anyOf(DIFFICULTIES, random),
    pool: chance(random, 0.7) ? 'base' : anyOf(['expansion', 'open'] as const, random),
    options: {
      andrewSkipsTwins: chance(random, 0.12),
      actionChoiceTile: chance(random, 0.06),
      newBeginning: chance(random, 0.08),
    },
    ...(chance(random, 0.14) && { figures: plausibleBox(random) }),
    ...(twisted && { twists: randomTwists(random) }),
  });
}
