import { obstacleTo, type Obstacle, type Table, type Target } from '../../engine';
import { refusalWords } from '../refusals';

const OBSTACLES: Record<Obstacle, string> = {
  siteHeld: 'This site is taken.',
  noBuilder:
    'Building takes a Construction round, and an employee standing ready in a Department that builds.',
  noPlanner:
    'Building a Department takes a Management round, and an employee standing ready in Strategic Planning.',
  noEmptyRoom: 'Your Company has no empty room.',
  paysByItself: 'This Department pays out by itself as the Departments step of its action begins.',
  worksWhileStaffed: 'This Department works by being staffed.',
  scoresAtEnd: 'This Department scores at the end, if it is staffed then.',
  nothingToPlan: 'There is no Department that you can build and pay for.',
  nothingToBuild: 'There is no waiting project that you can place and pay for.',
  nothingToCopy: 'There is no donation that you can copy and pay for.',
  notActivation: 'Employees are activated at the end of each round.',
  notDepartments: 'Employees work in the Departments step of their own action.',
  noMoves: 'Moving takes moves, which come in a Human Resources round.',
  stationsFull: 'There is no free station in this room.',
  notNextSpace: 'You advance one space at a time.',
  noStudy: 'Advancing takes study, which comes in a Research round.',
  notYourChoice: 'You choose a row at the start of each odd round.',
  notThisIncome: "Employees come back only at this region's income event.",
  notDonation: 'You can donate when the event is a donation.',
  notEvent: 'The tile is spent during the event, before your Departments step.',
  otherChoice: 'That is not part of the choice that you are making.',
};

/** Why a piece cannot be used now, after the touches of a half-made choice. */
export function whyNot(table: Table, picks: readonly Target[], target: Target): string | null {
  const obstacle = obstacleTo(table, picks, target);
  if (!obstacle) return null;
  return typeof obstacle === 'string'
    ? OBSTACLES[obstacle]
    : refusalWords(table, obstacle.move, obstacle.reason);
}
