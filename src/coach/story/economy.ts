/** What a game earned and spent, round by round. */
import {
  ACTIONS,
  addAmount,
  applyMove,
  copyState,
  effectIn,
  listMoves,
  moveKey,
  recordOf,
  scoreTable,
  standingIn,
  startGame,
  departmentIn,
  type Action,
  type Amount,
  type CityId,
  type DepartmentId,
  type DonationId,
  type GameEvent,
  type GameState,
  type Move,
  type Place,
  type Region,
  type Room,
  type Score,
  type Setup,
} from '../../engine';

export interface Income {
  region: Region;
  /** How many employees were on a Mission there, and how many of them came back. */
  away: number;
  back: number;
  /** What the region's transport space paid for all who came back. */
  paid: Amount;
}

export interface Mission {
  region: Region;
  /** False for a builder, who goes where it builds. */
  chosen: boolean;
  /** No transport disk was further on than that region's. */
  toBestTransport: boolean;
}

export const SOURCES = ['transport', 'projects', 'departments'] as const;
export type Source = (typeof SOURCES)[number];

export interface RoundEconomy {
  /** 0 is the setup. */
  round: number;
  action?: Action;
  /** The employees who stood for each action as the round began. */
  ready: Record<Action, number>;
  /** Those of them who could build. */
  builders: number;
  /** The round's income event, whether or not anyone came back for it. */
  income?: Income;
  gained: Record<Source, Amount>;
  studySpent: { tabs: number; tracks: number };
  missions: Mission[];
  /** Employees who worked at home, and could have gone on a Mission. */
  stayedHome: number;
  moves: number;
  stoodUp: number;
  worked: DepartmentId[];
  builds: CityId[];
  departments: number[];
  gifts: DonationId[];
  /** There was a donation event and the money for it, and nothing was given. */
  giftPassed: boolean;
  /** The position as the round ends. */
  end: GameState;
}

export interface Economy {
  rounds: RoundEconomy[];
  score: Score;
  end: GameState;
}

export const sum = <T>(items: readonly T[], value: (item: T) => number | boolean | undefined): number =>
  items.reduce((total, item) => total + Number(value(item) ?? 0), 0);

const sourceOf = ({ at }: Place): Source =>
  at === 'track' ? 'transport' : at === 'tab' ? 'projects' : 'departments';

function newRound(state: GameState): RoundEconomy {
  const standingWhere = (fits: (room: Room) => boolean) => sum(state.you.company.filter(fits), standingIn);
  return {
    round: state.round,
    ready: recordOf(ACTIONS, (action) => standingWhere((room) => departmentIn(state, room)?.type === action)),
    builders: standingWhere((room) => effectIn(room)?.kind === 'builder'),
    gained: recordOf(SOURCES, () => ({})),
    studySpent: { tabs: 0, tracks: 0 },
    missions: [],
    stayedHome: 0,
    moves: 0,
    stoodUp: 0,
    worked: [],
    builds: [],
    departments: [],
    gifts: [],
    giftPassed: false,
    end: state,
  };
}

const staysHome = (state: GameState, move: Move): boolean =>
  move.type === 'work' &&
  !move.mission &&
  listMoves(state, 'work').some(
    (other) =>
      other.type === 'work' &&
      other.mission &&
      moveKey({ ...move, mission: other.mission }) === moveKey(other),
  );

/** What the position before a move shows, and no event will. */
function notePosition(round: RoundEconomy, state: GameState, move: Move): void {
  const { turn, you } = state;
  if (turn.income)
    round.income ??= { region: turn.income, away: you.missions[turn.income], back: 0, paid: {} };
  if (staysHome(state, move)) round.stayedHome++;
  if (move.type !== 'done') return;
  if (state.step === 'event') {
    round.action = turn.action ?? undefined;
    round.giftPassed = listMoves(state, 'donate').length > 0;
  }
  if (state.step === 'activation') round.end = copyState(state);
}

function noteEvent(round: RoundEconomy, event: GameEvent, move: Move, { you }: GameState): void {
  switch (event.type) {
    case 'gained': {
      const source = sourceOf(event.place);
      round.gained[source] = addAmount(round.gained[source], event.amount);
      if (move.type === 'takeIncome' && source === 'transport' && round.income)
        round.income.paid = event.amount;
      break;
    }
    case 'paid':
      round.studySpent[event.place.at === 'tab' ? 'tabs' : 'tracks'] += event.amount.study ?? 0;
      break;
    case 'returned':
      if (round.income) round.income.back = event.employees;
      break;
    case 'missionBegan':
      round.missions.push({
        region: event.region,
        chosen: move.type === 'work',
        toBestTransport: you.transport[event.region] === Math.max(...Object.values(you.transport)),
      });
      break;
    case 'moved':
      if (!event.free) round.moves++;
      break;
    case 'activated':
      round.stoodUp++;
      break;
    case 'worked':
      round.worked.push(event.department);
      break;
    case 'projectBuilt':
      round.builds.push(event.city);
      break;
    case 'departmentBuilt':
      round.departments.push(event.department);
      break;
    case 'donated':
      round.gifts.push(event.donation);
  }
}

/** The moves must be those of a whole, legal game. */
export function economyOf(setup: Setup, moves: readonly Move[]): Economy {
  const state = startGame(setup);
  const rounds: RoundEconomy[] = [];
  for (const move of moves) {
    const round = (rounds[state.round] ??= newRound(state));
    notePosition(round, state, move);
    const events: GameEvent[] = [];
    applyMove(state, move, events);
    for (const event of events) noteEvent(round, event, move, state);
  }
  return { rounds, score: scoreTable(state), end: state };
}
