/** What you can do now, in a sentence. */
import {
  donationCost,
  type Forfeit,
  type Move,
  type MoveType,
  type Offered,
  type Table,
  type Target,
} from '../../engine';
import {
  capitalised,
  counted,
  departmentName,
  either,
  forfeitWords,
  listed,
  moveWords,
  REGION_NAMES,
  roomName,
} from '..';

function opening(table: Table, moves: Move[]): string {
  const { step, turn, round } = table;
  if (step === 'tabs')
    return 'Choose a side for each project tab. Side A ends in VP; side B has one more project and raises your donation limit.';
  if (step === 'housing') return 'Place your first Housing, free, on a glowing site.';
  if (step === 'reserve') return 'Reserve a Department from the supply. It must be the first that you build.';
  if (step === 'choice') return 'Choose a Timeline row: its action, with its next event.';

  const can = (...types: MoveType[]) => moves.some(({ type }) => types.includes(type));
  const things = [
    can('jump') && `touch an employee to jump it for free (${turn.jumps?.count} left)`,
    can('takeIncome') &&
      turn.income &&
      `bring employees back from the ${REGION_NAMES[turn.income]} for income`,
    can('donate') && `donate for $${donationCost(table)}`,
    can('move') && `move employees (${counted(turn.moves, 'move')} left)`,
    can('work') && 'touch a glowing employee to put it to work',
    can('buildDepartment') && 'build a Department from the supply',
    can('buildProject') && 'build on a glowing site',
    can('copyDonation') && `copy a donation for $${donationCost(table)}`,
    can('advanceTab', 'advanceTrack') && `spend ${turn.study} study on tabs and tracks`,
    can('switchAction') && 'spend the Action Choice tile',
    can('activate') && 'activate lying employees on the glowing stations',
  ].filter((thing) => typeof thing === 'string');
  if (things.length > 0) return `${capitalised(either(things))}.`;
  if (step !== 'activation') return 'Nothing is left to do in this step.';
  return `Nobody can be activated. End ${round === 0 ? 'setup' : 'the round'} when you are ready.`;
}

function ask(table: Table, { target: [kind], moves: [move] }: Offered): string {
  switch (kind) {
    case 'room':
      return move?.type === 'buildDepartment'
        ? `an empty room for ${departmentName(table, move.department)}`
        : 'the room that it goes to';
    case 'mission':
      return move?.type === 'work' && move.region ? 'a region' : 'a region for its Mission';
    case 'station':
      return move?.type === 'activate' ? 'a station' : 'the employee who does it';
    case 'count':
      if (move?.type === 'takeIncome') return 'how many come back';
      return move?.type === 'sellGoods' ? 'how many goods to sell, at $1 each' : 'what you take';
    default:
      return ASKS[kind] ?? 'what to do';
  }
}

const ASKS: Partial<Record<Target[0], string>> = {
  site: 'a site',
  tile: 'a Department from the supply',
  donation: 'a donation',
  row: 'the row whose Departments you use',
  track: 'the track space whose income you take',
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

/** Asks for a yes to a move, and to the sale of goods that pays for it. */
export function questionWords(table: Table, move: Move, sale: number): string {
  const action = moveWords(table, move);
  return sale > 0
    ? `Sell ${sale} goods, and ${action.charAt(0).toLowerCase()}${action.slice(1)}?`
    : `${action}?`;
}

export const warningWords = (table: Table, forfeits: readonly Forfeit[]): string =>
  `This gives up ${listed(forfeits.map((forfeit) => forfeitWords(table, forfeit)))}.`;
