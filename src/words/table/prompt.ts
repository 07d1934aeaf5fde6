/** What you can do now, in a sentence. */
import {
  donationCost,
  START_BUDGET,
  startCost,
  studyRun,
  type Start,
  type Forfeit,
  type Move,
  type MoveType,
  type Offered,
  type Table,
  type Target,
} from '../../engine';
import {
  spokenAmount,
  capitalised,
  counted,
  departmentName,
  either,
  forfeitWords,
  listed,
  moveWords,
  refusalWords,
  REGION_NAMES,
  roomName,
} from '..';

const OPENINGS: Partial<Record<Table['step'], string>> = {
  tabs: 'Pick a side for each tab. A ends in VP; B has one more project and lifts your donation limit.',
  housing: 'Place your first Housing, free, on a glowing site.',
  reserve: 'Reserve a Department. It will be the first that you build.',
  choice: 'Your choice: pick a Timeline row.',
};

function opening(table: Table, moves: Move[]): string {
  const { step, turn, round } = table;
  if (OPENINGS[step]) return OPENINGS[step];

  const can = (...types: MoveType[]) => moves.some(({ type }) => types.includes(type));
  const things = [
    can('jump') && `jump an employee for free (${turn.jumps?.count} left)`,
    can('takeIncome') && turn.income && `bring employees back from the ${REGION_NAMES[turn.income]}`,
    can('donate') && `donate for $${donationCost(table)}`,
    can('move') && `move employees (${counted(turn.moves, 'move')} left)`,
    can('work') && 'put a glowing employee to work',
    can('buildDepartment') && 'build a Department',
    can('buildProject') && 'build on a glowing site',
    can('copyDonation') && `copy a donation for $${donationCost(table)}`,
    can('advanceTab', 'advanceTrack') && `spend ${turn.study} study on tabs and tracks`,
    can('switchAction') && 'spend the Action Choice tile',
    can('activate') && 'activate employees on the glowing stations',
  ].filter((thing) => typeof thing === 'string');
  if (things.length > 0) return `${capitalised(either(things))}.`;
  if (step !== 'activation') return 'Nothing more to do here.';
  return round === 0 ? 'Your Company is ready.' : 'That’s your turn done.';
}

function ask(table: Table, { target: [kind], moves: [move] }: Offered): string {
  switch (kind) {
    case 'room':
      return move?.type === 'buildDepartment'
        ? `an empty room for ${departmentName(move.department)}`
        : 'where it goes';
    case 'mission':
      return move?.type === 'work' && move.region ? 'a region' : 'a region for its Mission';
    case 'station':
      return move?.type === 'activate' ? 'a station' : 'who does it';
    case 'count':
      if (move?.type === 'takeIncome') return 'how many come back';
      return move?.type === 'sellGoods' ? 'how many goods to sell, at $1 each' : 'what to take';
    default:
      return ASKS[kind] ?? 'what to do';
  }
}

const ASKS: Partial<Record<Target[0], string>> = {
  site: 'a site',
  tile: 'a Department from the supply',
  donation: 'a donation',
  row: 'the action to switch to',
  track: 'which space pays you',
  offer: 'its work',
  project: 'the project',
  cash: 'what these projects pay',
  terms: 'the Payroll terms',
  travel: 'whether it jumps or walks',
};

export function promptWords(table: Table, picks: readonly Target[], offered: readonly Offered[]): string {
  const [first] = picks;
  if (!first)
    return opening(
      table,
      offered.flatMap(({ moves }) => moves),
    );
  const asks = either(new Set(offered.map((each) => ask(table, each))));
  return first[0] === 'station' || first[0] === 'lying'
    ? `${capitalised(roomName(table, first[1]))}: choose ${asks}.`
    : `Choose ${asks}.`;
}

export function shopWords(start: Start): string {
  const left = START_BUDGET - startCost(start);
  return left < 0
    ? `That is $${-left} more than your $${START_BUDGET}. Take less of something.`
    : `Buy your start with $${START_BUDGET}. This leaves you $${left}.`;
}

/** Several moves of one kind, as one instruction. */
function runWords(table: Table, [move, ...more]: readonly [Move, ...Move[]]): string {
  const count = more.length + 1;
  if (count === 1) return moveWords(table, move);
  return move.type === 'activate' ? `Activate all ${count}` : `${moveWords(table, move)} by ${count} spaces`;
}

/** An instruction, after the sale of goods that pays for it. */
export const saleWords = (action: string, sale: number): string =>
  sale > 0
    ? `Sell ${spokenAmount({ goods: sale })}, and ${action.charAt(0).toLowerCase()}${action.slice(1)}`
    : action;

export const questionWords = (table: Table, moves: readonly [Move, ...Move[]], sale: number): string =>
  `${saleWords(runWords(table, moves), sale)}?`;

/** Why a space beyond the next cannot be reached, with its whole cost. */
export function farSpaceWords(table: Table, target: Target): string | null {
  const { moves: [move, second] = [], study, reason } = studyRun(table, target) ?? {};
  if (!move || !second || !reason) return null;
  return reason === 'tooLittleStudy' || reason === 'wrongStep'
    ? `Getting here takes ${study} study in all, and you have ${table.turn.study || 'none'}.`
    : refusalWords(table, move, reason);
}

export const warningWords = (table: Table, forfeits: readonly Forfeit[]): string =>
  `This gives up ${listed(forfeits.map((forfeit) => forfeitWords(table, forfeit)))}.`;
