/** Small positions for testing one rule at a time. */
import {
  ACTIONS,
  cityOf,
  dealGame,
  departmentOf,
  editionOf,
  reduce,
  roomAt,
  scoreSheet,
  startGame,
} from '../../src/engine';
import { readSheet } from '../../src/records';
import { refusalIn } from './refusal';

export const edition = editionOf({ edition: 1 });
export const DONE = { type: 'done' };

/** Where the starting Departments are. A test's own Department goes in a3 unless it says otherwise. */
export const CELL = {
  hr: 'b1',
  lobby: 'c1',
  research: 'd1',
  finance: 'b2',
  planning: 'c2',
  construction: 'd2',
};

/** Each row's events. The fifth is its End, which is also a donation. */
export const EVENTS = {
  hr: ['west', 'donation', 'midwest', 'east', 'east'],
  management: ['south', 'east', 'donation', 'west', 'midwest'],
  construction: ['east', 'midwest', 'west', 'donation', 'south'],
  research: ['midwest', 'donation', 'west', 'south', 'west'],
};

function merge(target, changes) {
  for (const [key, value] of Object.entries(changes)) {
    const nested = value && target[key] && typeof value === 'object' && !Array.isArray(value);
    if (nested) merge(target[key], value);
    else target[key] = value;
  }
  return target;
}

export function newGame(request = {}) {
  const setup = dealGame({ seed: 'arranged', difficulty: 'normal', ...request });
  return startGame({ ...setup, deal: { ...setup.deal, timeline: ['1a', '2a', '3a', '5b'] } });
}

/**
 * Round 1's choice, on a map and donations with no disks, with one each of Departments 1–16 in the supply.
 * `changes` are merged into the state, except for: `cards`, the top of the deck; `rooms`, changes by cell;
 * and `disks`, each city's holders from the left.
 */
export function position({ cards = [], rooms = {}, disks = {}, ...changes } = {}) {
  const state = newGame({ options: changes.options });
  merge(state, {
    round: 1,
    step: 'choice',
    sites: state.sites.map(() => null),
    neutralDonations: [],
    supply: Array.from({ length: 16 }, (_, index) => index + 1),
    deck: [...cards, ...state.deck.filter((card) => !cards.includes(card))].slice(0, 20),
  });
  for (const [cell, room] of Object.entries(rooms)) merge(roomAt(state, cell), room);
  for (const [city, holders] of Object.entries(disks))
    state.sites.splice(cityOf(edition, city).firstSite, holders.length, ...holders);
  return merge(state, changes);
}

/** Your part of an event, with Andrew's turn left out. */
export const inEvent = (event, changes = {}) =>
  position(
    merge({ step: 'event', turn: { action: 'construction', row: 'construction', ...event } }, changes),
  );

/** The Departments step of an action, just begun. */
export const inDepartments = (action, changes) => play(inEvent({ action, row: action }, changes), DONE);

export const inActivation = (changes) => play(inDepartments('construction', changes), DONE);

/** A built Department with someone on its first station. */
export const staffed = (holds) => ({ holds, standing: 1 });
/** Someone lies in it, which is not enough. */
export const unstaffed = (holds) => ({ holds, standing: 0, lying: 1 });

/** The Departments step of a Department's own action, with that Department staffed in a3. */
export const using = (department, changes = {}) =>
  inDepartments(
    departmentOf(edition, department).type,
    merge({ rooms: { a3: staffed(department) } }, changes),
  );

export const work = (fields = {}) => ({ type: 'work', cell: 'a3', station: 0, ...fields });
export const build = (project, city, site, fields = {}) => ({
  type: 'buildProject',
  cell: CELL.construction,
  station: 0,
  project,
  city,
  site,
  ...fields,
});
export const plan = (department, at, fields = {}) => ({
  type: 'buildDepartment',
  cell: CELL.planning,
  station: 0,
  department,
  at,
  ...fields,
});
export const choose = (action) => ({ type: 'chooseAction', action });

/** Projects of yours, as a state or a sheet lists them. */
export const projectsAt = (...cities) => cities.map((city) => ({ city, site: 0, project: 'housing' }));

export function play(state, ...moves) {
  return moves.reduce((now, move) => {
    const result = reduce(now, move);
    if (!result.ok) throw new Error(`${JSON.stringify(move)} was refused: ${result.reason}.`);
    return result.state;
  }, state);
}

/** The reason for refusing a move, or null if it is legal. */
export const refusal = (state, move) => reduce(state, move).reason ?? null;

/** What some moves change in your purse and pools. What stays the same is left out. */
export function change(state, ...moves) {
  const amounts = ({ you: { money, goods, vp }, turn: { moves, study } }) => ({
    money,
    goods,
    vp,
    moves,
    study,
  });
  const before = amounts(state);
  const after = Object.entries(amounts(play(state, ...moves)));
  return Object.fromEntries(
    after.map(([kind, value]) => [kind, value - before[kind]]).filter(([, by]) => by),
  );
}

/** Ends steps until the round is over. */
export function endRound(state) {
  let now = state;
  while (now.round === state.round && now.step !== 'over') now = play(now, DONE);
  return now;
}

/** Andrew's turn with a card, in a round with or without a donation. */
export function andrewPlays(card, action, { donation = false, ...changes } = {}) {
  const progress = Object.fromEntries(
    ACTIONS.map((row) => [row, donation ? EVENTS[row].indexOf('donation') : 0]),
  );
  return play(position({ cards: [card], progress, ...changes }), choose(action));
}

export function holders(state, id) {
  const { firstSite, sites } = cityOf(edition, id);
  return state.sites.slice(firstSite, firstSite + sites.length);
}

/** The score of a partial sheet. */
export function scoreOf(you = {}, andrew = {}) {
  const sheet = readSheet({ kind: 'carnegie-sheet', version: 1, edition: 1, you, andrew });
  if (!sheet.ok) throw new Error(refusalIn(sheet).message);
  return scoreSheet(sheet.value);
}
