import { holderOf, placeProject } from '../board';
import { roomOf } from '../company/employees';
import { distinctTiles, takeFromSupply } from '../company/planning';
import { waitingDisks } from '../company/tabs';
import { withDeck } from '../copy';
import { cityOf, editionOf, type City, type FigureSource } from '../edition';
import {
  ACTIONS,
  ANDREW_DISKS,
  CELLS,
  must,
  PROJECTS,
  recordOf,
  REGIONS,
  SIDES,
  YOUR_DISKS,
  type Project,
  type Side,
} from '../ids';
import type { Reason } from '../moves';
import { placeNeutrals } from '../neutrals';
import type { Rule } from '../moveRule';
import { freshTurn, type GameState, type Room, type Setup, type Table } from '../state';
import { open } from './opening';
import { layTwists } from './twists';

const zeroEachRegion = () => recordOf(REGIONS, () => 0);

/** The game before its first move. The deal must have passed `dealFault`. */
export function startGame(setup: Setup): GameState {
  const state = layDeal(setup);
  layTwists(state);
  return state;
}

/** The table as it is dealt, before any pieces that twists add. */
export function layDeal({ deal, ...variant }: Setup): GameState {
  const edition = editionOf(variant);
  const company = CELLS.map((cell): Room => {
    const holds = edition.company.find((room) => room.cell === cell)?.id ?? null;
    return {
      cell,
      holds,
      standing: holds && holds !== 'lobby' ? 1 : 0,
      lying: 0,
    };
  });
  const neutrals = placeNeutrals(edition, deal.neutralCards);
  const table: Table = {
    ...variant,
    options: { ...variant.options },
    opening: edition.opening,
    timeline: recordOf(ACTIONS, (action) => must(deal.timeline[ACTIONS.indexOf(action)], 'Timeline tile')),
    progress: recordOf(ACTIONS, () => 0),
    round: 0,
    step: variant.options.newBeginning ? 'start' : 'tabs',
    turn: freshTurn(),
    supply: deal.departments.toSorted((a, b) => a - b),
    sites: neutrals.sites,
    neutralDonations: neutrals.donations,
    you: {
      money: 0,
      goods: 0,
      vp: 0,
      disks: YOUR_DISKS,
      recruits: 0,
      company,
      missions: zeroEachRegion(),
      transport: zeroEachRegion(),
      tabs: recordOf(PROJECTS, (project) => ({
        side: variant.twists?.sides?.[project] ?? 'A',
        space: 0,
        built: 0,
      })),
      projects: [],
      donations: [],
      reserved: null,
      actionChoiceTile: variant.options.actionChoiceTile === true,
    },
    andrew: {
      card: null,
      slide: 0,
      filed: [],
      disks: ANDREW_DISKS,
      departments: [],
      transport: zeroEachRegion(),
      donations: [],
    },
  };
  open(table, edition.opening);
  stockTabs(table);
  return withDeck(table, [...deal.deck]);
}

function stockTabs(table: Table): void {
  table.you.disks = PROJECTS.reduce((left, project) => left - waitingDisks(table, project), YOUR_DISKS);
}

/** The sides that a tab may be played on: both, unless a twist says which. */
export function sidesFor({ twists }: FigureSource, project: Project): readonly Side[] {
  const fixed = twists?.sides?.[project];
  return fixed ? [fixed] : SIDES;
}

export const chooseTabs: Rule<'chooseTabs'> = {
  steps: ['tabs'],
  check(table, move) {
    if (!PROJECTS.every((project) => SIDES.includes(move[project]))) return 'badChoice';
    return PROJECTS.every((project) => sidesFor(table, project).includes(move[project])) ? null : 'sideFixed';
  },
  list(table, out) {
    for (const housing of sidesFor(table, 'housing'))
      for (const commerce of sidesFor(table, 'commerce'))
        for (const industry of sidesFor(table, 'industry'))
          for (const side of sidesFor(table, 'public'))
            out.push({ type: 'chooseTabs', housing, commerce, industry, public: side });
  },
  play(state, move, sink) {
    for (const project of PROJECTS) state.you.tabs[project].side = move[project];
    stockTabs(state);
    state.step = 'housing';
    sink?.push({ type: 'tabsChosen', sides: recordOf(PROJECTS, (project) => move[project]) });
  },
};

function cannotHouse(table: Table, city: City | undefined, site: number): Reason | null {
  if (!city?.sites[site]) return 'noSuchSite';
  if (city.size === 'small' || city.sites[site] !== 'housing') return 'wrongSite';
  return holderOf(table, city, site) ? 'siteTaken' : null;
}

export const placeHousing: Rule<'placeHousing'> = {
  steps: ['housing'],
  check: (table, { city, site }) => cannotHouse(table, editionOf(table).cityById.get(city), site),
  list(table, out) {
    for (const city of editionOf(table).cities) {
      for (let site = 0; site < city.sites.length; site++) {
        if (!cannotHouse(table, city, site)) out.push({ type: 'placeHousing', city: city.id, site });
      }
    }
  },
  play(state, { city, site }, sink) {
    placeProject(state, 'housing', cityOf(editionOf(state), city), site, sink);
    state.step = 'reserve';
  },
};

function cannotReserve(table: Table, department: number): Reason | null {
  if (!table.supply.includes(department)) return 'notInSupply';
  return roomOf(table, department) ? 'secondCopy' : null;
}

export const reserve: Rule<'reserve'> = {
  steps: ['reserve'],
  check: (table, { department }) => cannotReserve(table, department),
  list(table, out) {
    for (const department of distinctTiles(table))
      if (!cannotReserve(table, department)) out.push({ type: 'reserve', department });
  },
  play(state, { department }, sink) {
    takeFromSupply(state, department);
    state.you.reserved = department;
    state.step = 'staffing';
    state.turn.moves = state.opening.moves;
    sink?.push({ type: 'reserved', department });
  },
};
