import {
  cashSpaces,
  cityOf,
  editionOf,
  isNothing,
  movesWithinReach,
  previewMove,
  ROUNDS,
  tabPayment,
  type Region,
  START_BUDGET,
  startCost,
  type Forfeit,
  type Move,
  type MoveOf,
  type Table,
  PROJECTS,
} from '../engine';
import { donationName } from './donations';
import { spokenAmount, openingWords } from './amounts';
import { listed } from './format';
import { counted, roomName } from './grammar';
import { ACTION_NAMES, cityName, departmentName, PROJECT_NAMES, REGION_NAMES } from './names';

function eventEndWords(table: Table): string {
  const open = new Set(movesWithinReach(table).map(({ type }) => type));
  if (open.has('takeIncome')) return 'Skip income';
  return open.has('donate') ? 'Skip the donation' : 'End event';
}

function doneWords(table: Table): string {
  if (table.step === 'event') return eventEndWords(table);
  if (table.step === 'staffing') return 'End moves';
  if (table.step === 'departments') return 'End Departments';
  if (table.round === ROUNDS) return 'End the game';
  return table.round === 0 ? 'End setup' : 'End round';
}

function workWords(table: Table, move: MoveOf<'work'>): string {
  const { cell, mission, region } = move;
  const preview = previewMove(table, move);
  const room = roomName(table, cell);
  const away = mission ? `, with a Mission to the ${REGION_NAMES[mission]}` : '';
  if (!preview || (mission && isNothing(preview.gain))) return `Use ${room}${away}`;
  const gain = spokenAmount(preview.gain);
  if (region) return `Use ${room} in the ${REGION_NAMES[region]}, for ${gain}`;
  return isNothing(preview.cost)
    ? `Use ${room} for ${gain}${away}`
    : `Use ${room} to trade ${spokenAmount(preview.cost)} for ${gain}`;
}

/** With Archives, income may be taken from a lower space than your own. */
function lowerSpaceWords(table: Table, region: Region | null, space: number | undefined): string {
  const income = region && space !== undefined && editionOf(table).tracks[region][space]?.income;
  return income ? `, at the lower space that pays ${spokenAmount(income)}` : '';
}

function incomeWords(table: Table, move: MoveOf<'takeIncome'>): string {
  const { employees, space } = move;
  const choices = PROJECTS.filter((project) => cashSpaces(table, project) > 0).map(
    (project) => `${spokenAmount(tabPayment(table, move, project))} from ${PROJECT_NAMES[project]}`,
  );
  const back = `Bring back ${counted(employees, 'employee')}${lowerSpaceWords(table, table.turn.income, space)}`;
  return choices.length > 0 ? `${back}, and take ${choices.join('; ')}` : `${back} for income`;
}

/** A move as an instruction: "Build Industry in Chicago". */
export function moveWords(table: Table, move: Move): string {
  switch (move.type) {
    case 'chooseStart':
      return `Start with ${openingWords({ ...move, money: START_BUDGET - startCost(move) })}`;
    case 'chooseTabs':
      return `Keep the sides ${listed(PROJECTS.map((project) => `${PROJECT_NAMES[project]} ${move[project]}`))}`;
    case 'placeHousing':
      return `Place your first Housing in ${cityName(table, move.city)}`;
    case 'reserve':
      return `Reserve ${departmentName(move.department)}`;
    case 'chooseAction':
      return `Choose ${ACTION_NAMES[move.action]}`;
    case 'switchAction':
      return `Spend the Action Choice tile on ${ACTION_NAMES[move.action]}`;
    case 'takeIncome':
      return incomeWords(table, move);
    case 'donate':
      return `Donate to ${donationName(table, move.donation)}`;
    case 'move':
    case 'jump':
      return `${move.type === 'move' ? 'Move' : 'Jump'} an employee from ${roomName(table, move.from)} to ${roomName(table, move.to)}`;
    case 'work':
      return workWords(table, move);
    case 'buildDepartment':
      return `Build ${departmentName(move.department)} in ${roomName(table, move.at)}`;
    case 'buildProject':
      return `Build ${PROJECT_NAMES[move.project]} in ${cityName(table, move.city)}${lowerSpaceWords(table, cityOf(editionOf(table), move.city).region, move.space)}`;
    case 'copyDonation':
      return `Donate to ${donationName(table, move.donation)}, with a Mission to the ${REGION_NAMES[move.mission]}`;
    case 'advanceTab':
      return `Advance the ${PROJECT_NAMES[move.project]} tab`;
    case 'advanceTrack':
      return `Advance your transport in the ${REGION_NAMES[move.region]}`;
    case 'activate':
      return `Activate an employee in ${roomName(table, move.cell)}${move.pay ? `, at the ${move.pay} rate` : ''}`;
    case 'sellGoods':
      return `Sell ${spokenAmount({ goods: move.count })}`;
    case 'done':
      return doneWords(table);
  }
}

/** "3 moves", "an unused employee in Sales" */
export function forfeitWords(table: Table, forfeit: Forfeit): string {
  switch (forfeit.kind) {
    case 'income':
      return 'this round’s income';
    case 'donation':
      return 'the chance to donate';
    case 'moves':
      return counted(table.turn.moves, 'move');
    case 'study':
      return `${table.turn.study} study`;
    case 'jump':
      return 'a free jump';
    case 'activation':
      return 'an activation that you can afford';
    case 'unpaid':
      return `a use of ${roomName(table, forfeit.cell)}, for nothing`;
    case 'employee':
      return `an unused employee in ${roomName(table, forfeit.cell)}`;
  }
}
