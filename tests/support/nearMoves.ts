/** Well-formed moves, most of them illegal, for holding the engine's checks against its lists. */
import { ACTIONS, CELLS, DONATIONS, editionOf, PROJECTS, REGIONS, SIDES } from '../../src/engine';

const range = (length) => Array.from({ length }, (_, index) => index);
const optional = (values) => [undefined, ...values];

const city = editionOf({ edition: 1 }).cities.map(({ id }) => id);
const worker = { cell: CELLS, station: range(4) };
const relocation = { from: CELLS, station: optional(range(4)), to: CELLS };
const space = optional(range(6));

/** The values that each field can take, reaching a little beyond what is ever legal. */
const DOMAINS = {
  chooseStart: { goods: [1, 2, 6, 7], employees: [2, 3, 7, 8], vp: [-9, -6, 1, 6], moves: [3, 4, 7, 10] },
  chooseTabs: Object.fromEntries(PROJECTS.map((project) => [project, SIDES])),
  placeHousing: { city, site: range(6) },
  reserve: { department: range(34) },
  chooseAction: { action: ACTIONS },
  switchAction: { action: ACTIONS },
  takeIncome: {
    employees: range(8),
    cash: optional(PROJECTS.flatMap((project) => range(4).map((count) => ({ [project]: count })))),
    space,
  },
  donate: { donation: DONATIONS },
  move: relocation,
  jump: relocation,
  work: {
    ...worker,
    mission: optional(REGIONS),
    take: optional(['money', 'goods', 'moves']),
    region: optional(REGIONS),
    count: optional(range(8)),
  },
  buildDepartment: { ...worker, department: range(34), at: CELLS },
  buildProject: { ...worker, project: PROJECTS, city, site: range(6), space },
  copyDonation: { ...worker, mission: REGIONS, donation: DONATIONS },
  advanceTab: { project: PROJECTS },
  advanceTrack: { region: REGIONS },
  activate: { ...worker, pay: optional(['premium', 'flat']) },
  sellGoods: { count: range(12) },
  done: {},
};

/** Every move that differs from this one in a single field. */
export const neighboursOf = (move) =>
  Object.entries(DOMAINS[move.type]).flatMap(([field, values]) =>
    values.map((value) => ({ ...move, [field]: value })),
  );

/** One move of each type, at random. Where it names a worker, that is one of `workers` if there are any. */
export const randomMoves = (random, workers) =>
  Object.entries(DOMAINS).map(([type, fields]) => ({
    type,
    ...Object.fromEntries(
      Object.entries(fields).map(([field, values]) => [field, values[random(values.length)]]),
    ),
    ...(fields.cell && workers.length > 0 && workers[random(workers.length)]),
  }));
