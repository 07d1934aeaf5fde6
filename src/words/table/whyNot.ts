import { t } from '@lingui/core/macro';
import { obstacleTo, type Obstacle, type Table, type Target } from '../../engine';
import { refusalWords } from '../refusals';

const OBSTACLES: Record<Obstacle, string> = {
  siteHeld: t`This site is taken.`,
  noBuilder: t`Building takes a Construction round, and an employee standing ready in a Department that builds.`,
  noPlanner: t`Building a Department takes a Management round, and an employee standing ready in Strategic Planning.`,
  noEmptyRoom: t`Your Company has no empty room.`,
  paysByItself: t`This Department pays out by itself as the Departments step of its action begins.`,
  worksWhileStaffed: t`This Department works by being staffed.`,
  scoresAtEnd: t`This Department scores at the end, if it is staffed then.`,
  nothingToPlan: t`There is no Department that you can build and pay for.`,
  nothingToBuild: t`There is no waiting project that you can place and pay for.`,
  nothingToCopy: t`There is no donation that you can copy and pay for.`,
  notActivation: t`Employees are activated at the end of each round.`,
  notDepartments: t`Employees work in the Departments step of their own action.`,
  noMoves: t`Moving takes moves, which come in a Human Resources round.`,
  stationsFull: t`There is no free station in this room.`,
  notNextSpace: t`You advance one space at a time.`,
  noStudy: t`Advancing takes study, which comes in a Research round.`,
  notYourChoice: t`You choose a row at the start of each odd round.`,
  notThisIncome: t`Employees come back only at this region's income event.`,
  notDonation: t`You can donate when the event is a donation.`,
  notEvent: t`The tile is spent during the event, before your Departments step.`,
  otherChoice: t`That is not part of the choice that you are making.`,
};

/** Why a piece cannot be used now, after the touches of a half-made choice. */
export function whyNot(table: Table, picks: readonly Target[], target: Target): string | null {
  const obstacle = obstacleTo(table, picks, target);
  if (!obstacle) return null;
  return typeof obstacle === 'string'
    ? OBSTACLES[obstacle]
    : refusalWords(table, obstacle.move, obstacle.reason);
}
