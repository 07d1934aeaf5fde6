/** What you can do now, in a sentence. */
import { plural, t } from '@lingui/core/macro';
import {
  donationCost,
  PROJECTS,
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
  departmentName,
  dollars,
  either,
  forfeitWords,
  FROM_REGION,
  IN_REGION,
  listed,
  moveWords,
  PROJECT_NAMES,
  refusalWords,
  roomTitle,
  spokenAmount,
} from '..';

const OPENINGS: Partial<Record<Table['step'], string>> = {
  tabs: t`Pick a side for each tab. A ends in VP; B has one more project and lifts your donation limit.`,
  housing: t`Place your first Housing, free, on a glowing site.`,
  reserve: t`Reserve a Department. It will be the first that you build.`,
  choice: t`Your choice: pick a Timeline row.`,
};

/** One thing that you could do, as the first item of a list and as a later one. */
type Offer = [first: string, later: string];

function offers(table: Table, moves: Move[]): Offer[] {
  const { turn } = table;
  const can = (...types: MoveType[]) => moves.some(({ type }) => types.includes(type));
  const [jumps, count, study] = [turn.jumps?.count ?? 0, turn.moves, turn.study];
  const [price, fromRegion] = [dollars(donationCost(table)), turn.income ? FROM_REGION[turn.income] : ''];
  const all: (Offer | false)[] = [
    can('jump') && [
      t`Jump an employee for free (${jumps} left)`,
      t`jump an employee for free (${jumps} left)`,
    ],
    can('takeIncome') && [t`Bring employees back ${fromRegion}`, t`bring employees back ${fromRegion}`],
    can('donate') && [t`Donate for ${price}`, t`donate for ${price}`],
    can('move') && [
      t`Move employees (${plural(count, { one: '# move', other: '# moves' })} left)`,
      t`move employees (${plural(count, { one: '# move', other: '# moves' })} left)`,
    ],
    can('work') && [t`Put a glowing employee to work`, t`put a glowing employee to work`],
    can('buildDepartment') && [t`Build a Department`, t`build a Department`],
    can('buildProject') && [t`Build on a glowing site`, t`build on a glowing site`],
    can('copyDonation') && [t`Copy a donation for ${price}`, t`copy a donation for ${price}`],
    can('advanceTab', 'advanceTrack') && [
      t`Spend ${study} study on tabs and tracks`,
      t`spend ${study} study on tabs and tracks`,
    ],
    can('switchAction') && [t`Spend the Action Choice tile`, t`spend the Action Choice tile`],
    can('activate') && [
      t`Activate employees on the glowing stations`,
      t`activate employees on the glowing stations`,
    ],
  ];
  return all.filter((offer) => offer !== false);
}

function opening(table: Table, moves: Move[]): string {
  const { step, round } = table;
  if (step === 'tabs' && PROJECTS.every((project) => table.twists?.sides?.[project]))
    return t`The house rules set all four sides.`;
  if (OPENINGS[step]) return OPENINGS[step];
  const things = offers(table, moves).map(([first, later], index) => (index === 0 ? first : later));
  if (things.length > 0) return `${either(things)}.`;
  if (step !== 'activation') return t`Nothing more to do here.`;
  return round === 0 ? t`Your Company is ready.` : t`That’s your turn done.`;
}

const ASKS: Partial<Record<Target[0], string>> = {
  site: t({ message: 'a site', context: 'choose …' }),
  tile: t({ message: 'a Department from the supply', context: 'choose …' }),
  donation: t({ message: 'a donation', context: 'choose …' }),
  row: t({ message: 'the action to switch to', context: 'choose …' }),
  track: t({ message: 'which space pays you', context: 'choose …' }),
  offer: t({ message: 'its work', context: 'choose …' }),
  project: t({ message: 'the project', context: 'choose …' }),
  cash: t({ message: 'what these projects pay', context: 'choose …' }),
  terms: t({ message: 'the Payroll terms', context: 'choose …' }),
  travel: t({ message: 'whether it jumps or walks', context: 'choose …' }),
};

/** What is to be chosen next, as an item of a list. */
function ask({ target: [kind], moves: [move] }: Offered): string {
  switch (kind) {
    case 'room': {
      if (move?.type !== 'buildDepartment') return t({ message: 'where it goes', context: 'choose …' });
      const department = departmentName(move.department);
      return t({ message: `an empty room for ${department}`, context: 'choose …' });
    }
    case 'mission':
      return move?.type === 'work' && move.region
        ? t({ message: 'a region', context: 'choose …' })
        : t({ message: 'a region for its Mission', context: 'choose …' });
    case 'station':
      return move?.type === 'activate'
        ? t({ message: 'a station', context: 'choose …' })
        : t({ message: 'who does it', context: 'choose …' });
    case 'count':
      if (move?.type === 'takeIncome') return t({ message: 'how many come back', context: 'choose …' });
      return move?.type === 'sellGoods'
        ? t({ message: 'how many goods to sell, at $1 each', context: 'choose …' })
        : t({ message: 'what to take', context: 'choose …' });
    default:
      return ASKS[kind] ?? t({ message: 'what to do', context: 'choose …' });
  }
}

export function promptWords(table: Table, picks: readonly Target[], offered: readonly Offered[]): string {
  const [first] = picks;
  if (!first)
    return opening(
      table,
      offered.flatMap(({ moves }) => moves),
    );
  const things = either(new Set(offered.map(ask)));
  if (first[0] !== 'station' && first[0] !== 'lying') return t`Choose ${things}.`;
  const room = roomTitle(table, first[1]);
  return t`${room}: choose ${things}.`;
}

export function shopWords(start: Start): string {
  const left = START_BUDGET - startCost(start);
  const [budget, difference] = [dollars(START_BUDGET), dollars(Math.abs(left))];
  return left < 0
    ? t`That is ${difference} more than your ${budget}. Take less of something.`
    : t`Buy your start with ${budget}. This leaves you ${difference}.`;
}

/** Several moves of one kind, as one instruction. */
function runWords(table: Table, [move, ...more]: readonly [Move, ...Move[]]): string {
  const count = more.length + 1;
  if (count === 1) return moveWords(table, move);
  if (move.type === 'advanceTab') {
    const project = PROJECT_NAMES[move.project];
    return t`Advance the ${project} tab by ${plural(count, { one: '# space', other: '# spaces' })}`;
  }
  if (move.type !== 'advanceTrack') return t({ message: `Activate all ${count}`, comment: 'Employees.' });
  const inRegion = IN_REGION[move.region];
  return t`Advance your transport ${inRegion} by ${plural(count, { one: '# space', other: '# spaces' })}`;
}

/** An instruction, with the sale of goods that pays for it. */
export function saleWords(instruction: string, sale: number): string {
  if (sale === 0) return instruction;
  const goods = spokenAmount({ goods: sale });
  return t({
    message: `${instruction}, after selling ${goods}`,
    comment: 'The instruction stands alone, as on a button: "Build Industry in Chicago".',
  });
}

export function questionWords(table: Table, moves: readonly [Move, ...Move[]], sale: number): string {
  const instruction = saleWords(runWords(table, moves), sale);
  return t({ message: `${instruction}?`, comment: 'Asks for a yes: "Build Industry in Chicago?"' });
}

/** Why a space beyond the next cannot be reached, with its whole cost. */
export function farSpaceWords(table: Table, target: Target): string | null {
  const { moves: [move, second] = [], study = 0, reason } = studyRun(table, target) ?? {};
  if (!move || !second || !reason) return null;
  if (reason !== 'tooLittleStudy' && reason !== 'wrongStep') return refusalWords(table, move, reason);
  const held = table.turn.study;
  return t`Getting here takes ${study} study in all, and you have ${plural(held, { 0: 'none', other: '#' })}.`;
}

export function warningWords(table: Table, forfeits: readonly Forfeit[]): string {
  const things = listed(forfeits.map((forfeit) => forfeitWords(table, forfeit)));
  return t`This gives up ${things}.`;
}
