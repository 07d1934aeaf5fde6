/** What tempts a player: rules of thumb that take the most now, or look no further than this turn. */
import { anyOf } from '../../src/coach/deck';
import type { SearchContext } from '../../src/coach/evaluation/evaluator';
import { standingFor } from '../../src/coach/lessons/contrast';
import { DONE, movesOf } from '../../src/coach/search/beam';
import { bestTurn } from '../../src/coach/search/playout';
import {
  ACTIONS,
  applyMove,
  cityOf,
  departmentIn,
  donationCost,
  donationWorth,
  editionOf,
  listMoves,
  moveKey,
  REGIONS,
  standingIn,
  type Action,
  type GameState,
  type Move,
  type Random,
} from '../../src/engine';

/** The move to make in place of the coach's. */
type Habit = (state: GameState, planned: Move, random: Random) => Move;

export function oneOfBest<T>(items: readonly T[], value: (item: T) => number, random: Random): T {
  const most = Math.max(...items.map(value));
  return anyOf(
    items.filter((item) => value(item) === most),
    random,
  );
}

const isStudy = ({ type }: Move) => type === 'advanceTab' || type === 'advanceTrack';

const studying =
  (type: 'advanceTab' | 'advanceTrack'): Habit =>
  (state, planned, random) => {
    const moves = listMoves(state, type);
    return isStudy(planned) && planned.type !== type && moves.length > 0 ? anyOf(moves, random) : planned;
  };

const bringingBack =
  (count: (away: number) => number): Habit =>
  ({ you, turn }, planned) =>
    planned.type === 'takeIncome' && turn.income
      ? { ...planned, employees: count(you.missions[turn.income]) }
      : planned;

export const HABITS = {
  allBack: bringingBack((away) => away),
  oneBack: bringingBack(() => 1),
  keepsMoney: (state, planned) => (planned.type === 'donate' ? DONE : planned),
  /** Gives whenever it can, to whatever scores most as things stand. */
  givesForNow(state, planned, random) {
    const moves = listMoves(state, 'donate');
    if (moves.length === 0 || (planned.type !== 'donate' && planned.type !== 'done')) return planned;
    const worth = (move: Move) =>
      move.type === 'donate' ? donationWorth(state, move.donation, donationCost(state)) : 0;
    return oneOfBest(moves, worth, random);
  },
  richestCity(state, planned, random) {
    if (planned.type !== 'buildProject') return planned;
    const moves = listMoves(state, 'buildProject').filter(
      (move) => 'cell' in move && move.cell === planned.cell && move.station === planned.station,
    );
    const vp = (move: Move) => ('city' in move ? cityOf(editionOf(state), move.city).vp : 0);
    return oneOfBest(moves, vp, random);
  },
  /** Sends a Mission where its transport is furthest on, whenever the income there may come. */
  bestTransport: ({ you }, planned, random) =>
    planned.type === 'work' && planned.mission
      ? { ...planned, mission: oneOfBest(REGIONS, (region) => you.transport[region], random) }
      : planned,
  staysHome(state, planned) {
    if (planned.type !== 'work' || !planned.mission) return planned;
    const { mission, ...home } = planned;
    return listMoves(state, 'work').some((move) => moveKey(move) === moveKey(home)) ? home : planned;
  },
  takesMoney(state, planned) {
    if (planned.type !== 'work' || planned.take !== 'goods') return planned;
    const money: Move = { ...planned, take: 'money' };
    return listMoves(state, 'work').some((move) => moveKey(move) === moveKey(money)) ? money : planned;
  },
  takesGoods(state, planned) {
    if (planned.type !== 'work' || planned.take !== 'money') return planned;
    const goods: Move = { ...planned, take: 'goods' };
    return listMoves(state, 'work').some((move) => moveKey(move) === moveKey(goods)) ? goods : planned;
  },
  tabsFirst: studying('advanceTab'),
  tracksFirst: studying('advanceTrack'),
  /** Walks the employees who are lying down to any Department with room, whatever action comes next. */
  anyStation(state, planned, random) {
    if (planned.type !== 'move') return planned;
    const moves = listMoves(state, 'move').filter((move) => {
      if (move.type !== 'move' || move.from !== planned.from || move.station !== undefined) return false;
      const room = state.you.company.find(({ cell }) => cell === move.to);
      return room && standingIn(room) + room.lying < (departmentIn(state, room)?.stations.length ?? 0);
    });
    return moves.length > 0 ? anyOf(moves, random) : planned;
  },
  savesWages: ({ round }, planned) => (planned.type === 'activate' && round > 0 ? DONE : planned),
} satisfies Record<string, Habit>;

export type HabitName = keyof typeof HABITS;
export const HABIT_NAMES = Object.keys(HABITS) as HabitName[];

/** The action for which most employees stand ready. */
export const busiestAction = (state: GameState, random: Random): Action =>
  oneOfBest(ACTIONS, (action) => standingFor(state, action), random);

/**
 * Plays the rest of a turn in place, short of the `done` that ends the round: the coach's quick plan, but for
 * the habits. The coach plans afresh after each move that they change.
 */
export function turnWithHabits(
  context: SearchContext,
  state: GameState,
  habits: readonly HabitName[],
  random: Random,
  plan = movesOf(bestTurn(context, state)),
): Move[] {
  const moves: Move[] = [];
  for (let rest = [...plan], planned; (planned = rest.shift());) {
    const move = habits.reduce((move, habit) => HABITS[habit](state, move, random), planned);
    if (move.type === 'done' && state.step === 'activation') break;
    applyMove(state, move);
    moves.push(move);
    if (moveKey(move) !== moveKey(planned)) rest = movesOf(bestTurn(context, state));
  }
  return moves;
}
