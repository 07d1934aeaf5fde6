/** Moves as instructions, for buttons and plans. */
import { plural, t } from '@lingui/core/macro';
import {
  cashSpaces,
  cityOf,
  editionOf,
  isNothing,
  movesWithinReach,
  previewMove,
  PROJECTS,
  ROUNDS,
  START_BUDGET,
  startCost,
  tabPayment,
  twistedOpening,
  type Forfeit,
  type Move,
  type MoveOf,
  type Region,
  type Table,
} from '../engine';
import { amountWords, openingWords, spokenAmount } from './amounts';
import { donationName } from './donations';
import { listed } from './format';
import { ACTION_NAMES, cityName, departmentName, PROJECT_NAMES } from './names';
import { fromRoom, IN_REGION, inRoom, roomTitle, TO_REGION, toRoom } from './places';

function eventEndWords(table: Table): string {
  const open = new Set(movesWithinReach(table).map(({ type }) => type));
  if (open.has('takeIncome')) return t`Skip income`;
  return open.has('donate') ? t`Skip the donation` : t`End event`;
}

function doneWords(table: Table): string {
  if (table.step === 'event') return eventEndWords(table);
  if (table.step === 'staffing') return t({ message: 'End moves', comment: 'Stop moving employees.' });
  if (table.step === 'departments')
    return t({ message: 'End Departments', comment: 'End the Departments step.' });
  if (table.round === ROUNDS) return t`End the game`;
  return table.round === 0 ? t`End setup` : t`End round`;
}

function workWords(table: Table, move: MoveOf<'work'>): string {
  const preview = previewMove(table, move);
  const department = roomTitle(table, move.cell);
  const gain = spokenAmount(preview?.gain ?? {});
  if (move.mission) {
    const toRegion = TO_REGION[move.mission];
    return !preview || isNothing(preview.gain)
      ? t`Use ${department}, with a Mission ${toRegion}`
      : t`Use ${department} for ${gain}, with a Mission ${toRegion}`;
  }
  if (!preview) return t`Use ${department}`;
  if (move.region) {
    const inRegion = IN_REGION[move.region];
    return t`Use ${department} ${inRegion}, for ${gain}`;
  }
  const cost = spokenAmount(preview.cost);
  return isNothing(preview.cost)
    ? t`Use ${department} for ${gain}`
    : t`Use ${department} to trade ${cost} for ${gain}`;
}

/** With Archives, income may be taken from a lower space than your own. This is what that space pays. */
function lowerIncome(table: Table, region: Region | null, space: number | undefined): string | undefined {
  const income = region && space !== undefined && editionOf(table).tracks[region][space]?.income;
  return income ? spokenAmount(income) : undefined;
}

function incomeWords(table: Table, move: MoveOf<'takeIncome'>): string {
  const count = move.employees;
  const income = lowerIncome(table, table.turn.income, move.space);
  const payments = PROJECTS.filter((tab) => cashSpaces(table, tab) > 0)
    .map((tab) => {
      const [amount, project] = [spokenAmount(tabPayment(table, move, tab)), PROJECT_NAMES[tab]];
      return t({ message: `${amount} from ${project}`, comment: 'Income of one tab: "$2 from Industry".' });
    })
    .join('; ');
  const employees = plural(count, { one: '# employee', other: '# employees' });
  if (income)
    return payments
      ? t`Bring back ${employees}, at the lower space that pays ${income}, and take ${payments}`
      : t`Bring back ${employees}, at the lower space that pays ${income} for income`;
  return payments ? t`Bring back ${employees}, and take ${payments}` : t`Bring back ${employees} for income`;
}

function buildWords(table: Table, move: MoveOf<'buildProject'>): string {
  const [project, city] = [PROJECT_NAMES[move.project], cityName(table, move.city)];
  const income = lowerIncome(table, cityOf(editionOf(table), move.city).region, move.space);
  return income
    ? t`Build ${project} in ${city}, at the lower space that pays ${income}`
    : t`Build ${project} in ${city}`;
}

function activationWords(table: Table, { cell, pay }: MoveOf<'activate'>): string {
  const department = roomTitle(table, cell);
  if (pay === 'premium') return t`Activate an employee in ${department}, at the premium rate`;
  if (pay === 'flat') return t`Activate an employee in ${department}, at the flat rate`;
  return t`Activate an employee in ${department}`;
}

/** A move as an instruction: "Build Industry in Chicago". */
export function moveWords(table: Table, move: Move): string {
  switch (move.type) {
    case 'chooseStart': {
      const bought = { ...move, money: START_BUDGET - startCost(move) };
      const opening = openingWords(twistedOpening(bought, table.twists));
      return t`Start with ${opening}`;
    }
    case 'chooseTabs': {
      const sides = listed(PROJECTS.map((project) => `${PROJECT_NAMES[project]} ${move[project]}`));
      return t({
        message: `Keep the sides ${sides}`,
        comment: 'Of the four tabs: "Housing A, Commerce B, …".',
      });
    }
    case 'placeHousing': {
      const city = cityName(table, move.city);
      return t`Place your first Housing in ${city}`;
    }
    case 'reserve': {
      const department = departmentName(move.department);
      return t`Reserve ${department}`;
    }
    case 'chooseAction':
    case 'switchAction': {
      const action = ACTION_NAMES[move.action];
      return move.type === 'chooseAction'
        ? t`Choose ${action}`
        : t`Spend the Action Choice tile on ${action}`;
    }
    case 'takeIncome':
      return incomeWords(table, move);
    case 'donate': {
      const donation = donationName(table, move.donation);
      return t`Donate to ${donation}`;
    }
    case 'move':
    case 'jump': {
      const [fromOneRoom, toAnother] = [fromRoom(table, move.from), toRoom(table, move.to)];
      return move.type === 'move'
        ? t`Move an employee ${fromOneRoom} ${toAnother}`
        : t`Jump an employee ${fromOneRoom} ${toAnother}`;
    }
    case 'work':
      return workWords(table, move);
    case 'buildDepartment': {
      const [department, inEmptyRoom] = [departmentName(move.department), inRoom(table, move.at)];
      return t`Build ${department} ${inEmptyRoom}`;
    }
    case 'buildProject':
      return buildWords(table, move);
    case 'copyDonation': {
      const [donation, toRegion] = [donationName(table, move.donation), TO_REGION[move.mission]];
      return t`Donate to ${donation}, with a Mission ${toRegion}`;
    }
    case 'advanceTab': {
      const project = PROJECT_NAMES[move.project];
      return t`Advance the ${project} tab`;
    }
    case 'advanceTrack': {
      const inRegion = IN_REGION[move.region];
      return t`Advance your transport ${inRegion}`;
    }
    case 'activate':
      return activationWords(table, move);
    case 'sellGoods': {
      const goods = spokenAmount({ goods: move.count });
      return t`Sell ${goods}`;
    }
    case 'done':
      return doneWords(table);
  }
}

/** An item of the list in "This gives up 3 moves and an unused employee in Sales." */
export function forfeitWords(table: Table, forfeit: Forfeit): string {
  switch (forfeit.kind) {
    case 'income':
      return t({ message: 'this round’s income', context: 'after “This gives up”' });
    case 'donation':
      return t({ message: 'the chance to donate', context: 'after “This gives up”' });
    case 'moves':
      return amountWords({ moves: table.turn.moves });
    case 'study':
      return amountWords({ study: table.turn.study });
    case 'jump':
      return t({ message: 'a free jump', context: 'after “This gives up”' });
    case 'activation':
      return t({ message: 'an activation that you can afford', context: 'after “This gives up”' });
    case 'unpaid':
    case 'employee': {
      const department = roomTitle(table, forfeit.cell);
      return forfeit.kind === 'unpaid'
        ? t({ message: `a use of ${department}, for nothing`, context: 'after “This gives up”' })
        : t({ message: `an unused employee in ${department}`, context: 'after “This gives up”' });
    }
  }
}
