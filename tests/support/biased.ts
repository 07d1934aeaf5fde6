/** Seeded whole games that build, staff and use Departments, which uniform random play hardly ever does. */
import {
  applyMove,
  ARCHIVES,
  COMMUNICATIONS,
  CORPORATE_COMMUNICATION,
  dealGame,
  departmentIn,
  isStaffed,
  legalMoves,
  moveCost,
  NEW_LOBBY,
  PAYROLL_MANAGEMENT,
  POLITICAL_LOBBYING,
  PROPERTY_MANAGEMENT,
  randomFrom,
  reduce,
  roomAt,
  saleNeeded,
  scoreTable,
  standingIn,
  startGame,
  TELEGRAPH_OPERATORS,
  waitingDisks,
  movesWithinReach,
  roomOf,
  POST_OFFICE,
  projectsIn,
  cityOf,
  editionOf,
  NETWORK_OF_LIBRARIES,
} from '../../src/engine';

const isBuilt = (room) => typeof room.holds === 'number';
/** Free stations that nobody is lying in wait for. Negative when more lie there than could stand. */
const vacancies = (state, room) =>
  (departmentIn(state, room)?.stations.length ?? 0) - standingIn(room) - room.lying;
const spare = (state, room) => room.lying > 0 && vacancies(state, room) < 0;
const isVital = (room) => ['planning', 'finance', 'construction'].includes(room.holds);

function relocationWeight(state, { from, station, to }) {
  const target = roomAt(state, to);
  if (station !== undefined || !spare(state, roomAt(state, from))) return 0.03;
  if (vacancies(state, target) <= 0) return target.holds === null ? 1 : 0.03;
  const unstaffed = target.standing === 0 && target.lying === 0;
  if (isBuilt(target)) return unstaffed ? 300 : 5;
  return unstaffed || target.holds === 'finance' ? 30 : isVital(target) ? 10 : 3;
}

function actionWeight(state, action) {
  const rooms = state.you.company;
  if (
    action === 'hr' &&
    rooms.some((room) => isBuilt(room) && !room.standing && !room.lying && vacancies(state, room) > 0)
  )
    return 8;
  const staffed = rooms.filter((room) => room.standing && departmentIn(state, room)?.type === action);
  if (action === 'construction' && staffed.length > 0 && state.you.goods > 0) return 6;
  return 1 + 3 * staffed.filter(isBuilt).length + (action === 'management' ? 2 : 0);
}

function workWeight(state, move) {
  const room = roomAt(state, move.cell);
  if (isBuilt(room)) return 60;
  const wanted = state.you.goods < 2 ? 'goods' : 'money';
  return (move.mission ? 2 : 20) * (move.take === wanted ? 3 : 1);
}

/** A sale that would pay for standing someone up in a built Department. */
const salePays = (state, count) =>
  state.step === 'activation' &&
  movesWithinReach(state).some(
    (move) =>
      move.type === 'activate' && isBuilt(roomAt(state, move.cell)) && saleNeeded(state, move) === count,
  );

/** The shortest link between two major cities. */
const CORRIDOR = ['chicago', 'pittsburgh', 'new-york'];

/** Favours a network and a project in every region, without which two final Departments score nothing. */
function cityWeight(state, city) {
  if (CORRIDOR.includes(city) && !state.you.projects.some((project) => project.city === city))
    return roomOf(state, POST_OFFICE) ? 200 : 10;
  return projectsIn(state, cityOf(editionOf(state), city).region) === 0 ? 10 : 1;
}

/** These take a whole game to bring into use. */
const SLOW = [POLITICAL_LOBBYING, POST_OFFICE, ARCHIVES, NETWORK_OF_LIBRARIES];

const WEIGHTS = {
  placeHousing: (state, { city }) => (CORRIDOR.includes(city) ? 3 : 1),
  reserve: (_, { department }) => (SLOW.includes(department) ? 1.5 : 1),
  chooseAction: (state, { action }) => actionWeight(state, action),
  switchAction: () => 0.05,
  takeIncome: (state, { employees, space }) =>
    (employees === state.you.missions[state.turn.income] ? 50 : 10) + (space === undefined ? 0 : 1),
  donate: (state) => (isStaffed(state, COMMUNICATIONS) || state.round > 12 ? 5 : 0.1),
  move: relocationWeight,
  jump: (state, move) => relocationWeight(state, move) + 40,
  work: workWeight,
  buildDepartment: (state, { at }) =>
    state.you.company.some((room) => isBuilt(room) && !room.standing && vacancies(state, room) > 0) &&
    state.round < 16
      ? 0.5
      : spare(state, roomAt(state, at))
        ? 80
        : 10,
  buildProject: (state, { cell, city }) => (isBuilt(roomAt(state, cell)) ? 30 : 5) * cityWeight(state, city),
  copyDonation: () => 100,
  advanceTab: (state, { project }) => (waitingDisks(state, project) === 0 ? 15 : 4),
  advanceTrack: () => 10,
  activate: (state, { cell, pay }) => {
    const room = roomAt(state, cell);
    return (isBuilt(room) ? 200 : isVital(room) && !room.standing ? 100 : 4) + (pay ? 1 : 0);
  },
  sellGoods: (state, { count }) => (salePays(state, count) ? 5 : 0.01),
};

/** Picks a class of equally weighted moves, then one of them, so that a move's weight is not drowned by another's many forms. */
export function biasedMove(state, random) {
  const classes = new Map();
  for (const move of legalMoves(state)) {
    const weight = WEIGHTS[move.type]?.(state, move) ?? 1;
    const key = `${move.type} ${weight}`;
    if (!classes.has(key)) classes.set(key, { weight, moves: [] });
    classes.get(key).moves.push(move);
  }
  const choices = [...classes.values()];
  if (choices.length === 0) throw new Error(`No legal move in round ${state.round}, step ${state.step}.`);
  let draw = (random(1e9) / 1e9) * choices.reduce((sum, { weight }) => sum + weight, 0);
  const { moves } = choices.find(({ weight }) => (draw -= weight) < 0) ?? choices[0];
  return moves[random(moves.length)];
}

/** A finished game, as `{ setup, moves }`. `newRecord(setup, {}, moves)` makes a record of it. */
export function biasedGame({ seed, ...variant }) {
  const setup = dealGame({ seed, difficulty: 'normal', ...variant });
  const random = randomFrom(`biased:${seed}`);
  const state = startGame(setup);
  const moves = [];
  while (state.step !== 'over') {
    moves.push(biasedMove(state, random));
    applyMove(state, moves.at(-1));
  }
  return { setup, moves };
}

/** Each move of a game, with the states on either side of it and the events that it caused. */
export function* turnsOf({ setup, moves }) {
  let before = startGame(setup);
  for (const [index, move] of moves.entries()) {
    const result = reduce(before, move);
    if (!result.ok) throw new Error(`Move ${index} was refused: ${result.reason}.`);
    yield { index, before, move, events: result.events, after: result.state };
    before = result.state;
  }
}

/** The Departments that made a difference to one of `turnsOf`: being built or staffed is not enough. */
export function departmentsUsed({ before, move, events, after }) {
  const holder = (cell) => roomAt(after, cell).holds;
  const used = events.flatMap((event) => {
    if (event.type === 'worked') return [event.department];
    return event.type === 'gained' && move.type === 'done' ? [holder(event.place.cell)] : [];
  });
  const { jumps } = before.turn;
  if (move.type === 'jump' && jumps.to) used.push(jumps.from ? NEW_LOBBY : PROPERTY_MANAGEMENT);
  if (move.type === 'donate' && isStaffed(before, COMMUNICATIONS)) used.push(COMMUNICATIONS);
  if (move.type === 'advanceTrack' && isStaffed(before, TELEGRAPH_OPERATORS)) used.push(TELEGRAPH_OPERATORS);
  if (
    move.type === 'move' &&
    moveCost(before, move.from, move.to) < moveCost({ turn: {} }, move.from, move.to)
  )
    used.push(CORPORATE_COMMUNICATION);
  if (move.pay) used.push(PAYROLL_MANAGEMENT);
  if (move.type === 'buildProject' && isStaffed(before, POLITICAL_LOBBYING)) used.push(POLITICAL_LOBBYING);
  if (move.space !== undefined) used.push(ARCHIVES);
  if (after.step === 'over') {
    for (const { line, vp, cause } of scoreTable(after).you.items)
      if (line === 'bonuses' && vp > 0) used.push(cause.department ?? POST_OFFICE);
  }
  return used;
}
