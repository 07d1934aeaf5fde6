import {
  effectIn,
  roomAt,
  START_BUDGET,
  startCost,
  type Forfeit,
  type Move,
  type MoveOf,
  type Table,
  PROJECTS,
} from '../engine';
import { donationName } from './donations';
import {
  ACTION_NAMES,
  cityName,
  counted,
  departmentName,
  listed,
  openingWords,
  PROJECT_NAMES,
  REGION_NAMES,
  roomName,
} from './names';

const DONE: Partial<Record<Table['step'], string>> = {
  staffing: 'End moves',
  event: 'End event',
  departments: 'End Departments',
};

function doneWords({ step, round }: Table): string {
  return DONE[step] ?? (round === 0 ? 'End setup' : 'End round');
}

function workWords(table: Table, { cell, mission, take, region, count }: MoveOf<'work'>): string {
  const use = `Use ${roomName(table, cell)}`;
  if (region) return `${use} in the ${REGION_NAMES[region]}`;
  if (effectIn(roomAt(table, cell))?.kind === 'trade') return `${use} for ${count} goods`;
  return `${use}${take ? ` for ${take}` : ''}${mission ? `, with a Mission to the ${REGION_NAMES[mission]}` : ''}`;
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
      return `Reserve ${departmentName(table, move.department)}`;
    case 'chooseAction':
      return `Choose ${ACTION_NAMES[move.action]}`;
    case 'switchAction':
      return `Spend the Action Choice tile on ${ACTION_NAMES[move.action]}`;
    case 'takeIncome':
      return `Bring back ${counted(move.employees, 'employee')} for income`;
    case 'donate':
      return `Donate to ${donationName(table, move.donation)}`;
    case 'move':
    case 'jump':
      return `${move.type === 'move' ? 'Move' : 'Jump'} an employee from ${roomName(table, move.from)} to ${roomName(table, move.to)}`;
    case 'work':
      return workWords(table, move);
    case 'buildDepartment':
      return `Build ${departmentName(table, move.department)} in ${roomName(table, move.at)}`;
    case 'buildProject':
      return `Build ${PROJECT_NAMES[move.project]} in ${cityName(table, move.city)}`;
    case 'copyDonation':
      return `Donate to ${donationName(table, move.donation)}, with a Mission to the ${REGION_NAMES[move.mission]}`;
    case 'advanceTab':
      return `Advance the ${PROJECT_NAMES[move.project]} tab`;
    case 'advanceTrack':
      return `Advance your transport in the ${REGION_NAMES[move.region]}`;
    case 'activate':
      return `Activate an employee in ${roomName(table, move.cell)}`;
    case 'sellGoods':
      return `Sell ${move.count} goods`;
    case 'done':
      return doneWords(table);
  }
}

/** "3 moves", "an unused employee in Sales" */
export function forfeitWords(table: Table, forfeit: Forfeit): string {
  switch (forfeit.kind) {
    case 'income':
      return "this round's income";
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
    case 'employee':
      return `an unused employee in ${roomName(table, forfeit.cell)}`;
  }
}
