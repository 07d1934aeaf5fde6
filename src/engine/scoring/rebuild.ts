/** A table to draw a score sheet on. */
import { occupy } from '../board';
import { waitingDisks } from '../company/tabs';
import { dealGame } from '../deal';
import { cityOf, editionOf, figureSourceOf } from '../edition';
import {
  ACTIONS,
  ANDREW_DISKS,
  PROJECTS,
  recordOf,
  ROUNDS,
  YOUR_DISKS,
  type CityId,
  type DonationId,
  type Project,
} from '../ids';
import { layDeal } from '../round/setup';
import { ROW_LENGTH } from '../round/timeline';
import { addDisk } from '../round/twists';
import type { Table } from '../state';
import { revealedSpaces } from './donations';
import type { Sheet } from './sheet';

/** A disk on a site. One with no project is Andrew's. */
export interface Seat {
  city: CityId;
  site: number;
  project?: Project;
  untyped?: true;
}

/** The neutral disks, which a sheet knows only if the companion ran its game. */
export interface Neutrals {
  /** A city once for each disk in it. They fill it from the left. */
  cities: readonly CityId[];
  donations: readonly DonationId[];
}

const NO_NEUTRALS: Neutrals = { cities: [], donations: [] };

/** A sheet names only cities. Your disks take sites of their type where they can, and the rest fill up from the left. */
export function seatsOf(sheet: Sheet, neutrals = NO_NEUTRALS): Seat[] {
  const seats: Seat[] = [];
  const seat = (disk: Omit<Seat, 'site'>, fits: (type: Project | 'any') => boolean): boolean => {
    const free = cityOf(editionOf(sheet), disk.city).sites.flatMap((type, index) =>
      fits(type) && !seats.some(({ city, site }) => city === disk.city && site === index) ? index : [],
    );
    const neutralSites = neutrals.cities.filter((city) => city === disk.city).length;
    const site = free.find((index) => index >= neutralSites) ?? free[0];
    if (site !== undefined) seats.push({ ...disk, site });
    return site !== undefined;
  };
  const unmatched = sheet.you.projects.filter(
    (disk) => disk.untyped || !seat(disk, (type) => type === disk.project),
  );
  for (const disk of [...unmatched, ...sheet.andrew.cities.map((city) => ({ city }))]) seat(disk, () => true);
  return seats;
}

/** What a sheet does not name: which cards Andrew filed, and which tiles he took. */
const UNKNOWN_CARD = '';
const UNKNOWN_TILE = 0;
/** A file may give him any number of tiles, and only so many can be drawn. */
const MOST_TILES = 64;

/**
 * The sheet must have passed `sheetFault`. A neutral disk gives way to any on the sheet. An employee stands only in each
 * staffed Department tile, because a sheet does not say where the others are. Scoring it scores the sheet.
 */
export function tableOf(
  sheet: Sheet,
  seats: readonly Seat[] = seatsOf(sheet),
  neutrals = NO_NEUTRALS,
): Table {
  const { you, andrew } = sheet;
  const edition = editionOf(sheet);
  const { deck, ...blank } = layDeal(dealGame({ seed: '', difficulty: 'normal', ...figureSourceOf(sheet) }));
  const projects = seats.flatMap(({ project, ...seat }) => (project ? { ...seat, project } : []));
  const table: Table = {
    ...blank,
    source: sheet,
    round: ROUNDS,
    step: 'over',
    progress: recordOf(ACTIONS, () => ROW_LENGTH),
    supply: [],
    sites: blank.sites.map(() => null),
    neutralDonations: neutrals.donations.filter(
      (donation) => !you.donations.includes(donation) && !andrew.donations.includes(donation),
    ),
    you: {
      ...blank.you,
      money: you.money,
      goods: you.goods,
      vp: you.track,
      actionChoiceTile: you.actionChoiceTile,
      transport: you.transport,
      donations: you.donations,
      projects,
      company: blank.you.company.map(({ cell, holds }) => {
        const built = you.departments.find((department) => department.cell === cell);
        return { cell, holds: built?.id ?? holds, standing: built?.staffed ? 1 : 0, lying: 0 };
      }),
      tabs: recordOf(PROJECTS, (project) => ({
        ...you.tabs[project],
        built: Math.min(
          projects.filter((disk) => disk.project === project && !disk.untyped).length,
          revealedSpaces(edition, you, project).filter((space) => space.project).length,
        ),
      })),
    },
    andrew: {
      ...blank.andrew,
      filed: andrew.cards.flatMap((length, pile) =>
        Array.from({ length }, () => ({ card: UNKNOWN_CARD, pile })),
      ),
      departments: Array.from({ length: Math.min(andrew.departments, MOST_TILES) }, () => UNKNOWN_TILE),
      transport: andrew.transport,
      donations: andrew.donations,
      disks: Math.max(0, ANDREW_DISKS - andrew.cities.length - andrew.donations.length),
    },
  };
  for (const { city, site, project } of seats)
    occupy(table, cityOf(edition, city), site, project ? 'you' : 'andrew');
  for (const city of neutrals.cities) addDisk(table, city, 'neutral');
  const waiting = PROJECTS.reduce((sum, project) => sum + waitingDisks(table, project), 0);
  table.you.disks = Math.max(0, YOUR_DISKS - projects.length - you.donations.length - waiting);
  return table;
}
