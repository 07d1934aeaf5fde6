/* oxlint-disable typescript/no-non-null-assertion -- Hot loops over lists of known length. */
/** The tabs, tracks and connection table of a game, as running totals that the features can look up. */
import {
  connectionVp,
  LEVELS,
  PROJECTS,
  REGIONS,
  SIDES,
  type Amount,
  type Edition,
  type Level,
  type Region,
} from '../../engine';
import { TRACK_PAYS } from './layout';
import { perEdition } from './perEdition';

/** What counts as a lot of each, for one income. */
export const USUAL = { money: 8, goods: 3, vp: 3, employees: 1.5, study: 5 };
const paidIn = (amount: Amount = {}) => TRACK_PAYS.map((kind) => (amount[kind] ?? 0) / USUAL[kind]);

/** Rough prices in VP, for the features that add unlike things up. */
const WORTH = { money: 0.4, goods: 1.2, vp: 1, employees: 2, study: 1 };
const worthOf = (amount: Amount = {}) => sum(TRACK_PAYS.map((kind) => (amount[kind] ?? 0) * WORTH[kind]));

interface TabFigures {
  goods: number;
  /** Each by the tab's space. */
  disks: number[];
  vp: number[];
  cap: number[];
  /** The study to get there. */
  spent: number[];
  /** By the number built. */
  income: number[][];
  worth: number[];
}

interface TrackFigures {
  level: number;
  toRailroad: number;
  toEnd: number;
  income: number[];
  worth: number;
}

interface Prices {
  tabs: TabFigures[];
  tracks: TrackFigures[][];
  /** By connection points, then level. */
  links: number[][];
}

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
export const RAILROAD = LEVELS.indexOf('railroad');
const MOST_POINTS = 8;

function pricesFrom(edition: Edition): Prices {
  return {
    tabs: PROJECTS.flatMap((project) =>
      SIDES.map((side) => {
        const spaces = edition.tabs[project][side];
        const upTo = (of: (space: (typeof spaces)[number]) => number | undefined) =>
          spaces.map((_, last) => sum(spaces.slice(0, last + 1).map((space) => of(space) ?? 0)));
        const incomes = spaces.filter((space) => space.project).map((space) => paidIn(space.income));
        return {
          goods: edition.tabs[project].goods,
          disks: upTo((space) => (space.project ? 1 : 0)),
          vp: upTo((space) => space.vp),
          cap: upTo((space) => space.donationCap),
          spent: upTo((space) => space.cost),
          worth: [0, ...upTo((space) => worthOf(space.income)).filter((_, index) => spaces[index]!.project)],
          income: [[], ...incomes].map((_, built) =>
            TRACK_PAYS.map((_, k) => sum(incomes.slice(0, built).map((income) => income[k]!))),
          ),
        };
      }),
    ),
    tracks: REGIONS.map((region) =>
      edition.tracks[region].map(({ level, income }, space, track) => {
        const costUpTo = (last: number) => sum(track.slice(space + 1, last + 1).map(({ cost }) => cost));
        return {
          level: LEVELS.indexOf(level),
          toRailroad: costUpTo(track.findIndex((other) => other.level === 'railroad')),
          toEnd: costUpTo(track.length - 1),
          income: paidIn(income),
          worth: worthOf(income),
        };
      }),
    ),
    links: Array.from({ length: MOST_POINTS }, (_, points) =>
      LEVELS.map((level: Level) => connectionVp(edition, points, level)),
    ),
  };
}

export const pricesOf = perEdition(pricesFrom);

export const byRegion = ({ west, midwest, east, south }: Record<Region, number>) => [
  west,
  midwest,
  east,
  south,
];
