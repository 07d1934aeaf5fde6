/** The things that a player can touch, as data. */
import { tabSpaces } from '../company/tabs';
import type { Action, Cell, CityId, DonationId, Project, Region, Side } from '../ids';
import type { Move, PayrollTerms } from '../moves';
import type { Start } from '../round/opening';
import type { Table } from '../state';

/** A thing on the table. */
export type BoardTarget =
  | ['site', CityId, number]
  | ['station', Cell, number]
  | ['lying', Cell]
  | ['room', Cell]
  | ['tile', number]
  | ['row', Action]
  | ['mission', Region]
  | ['track', Region, number]
  | ['tab', Project, number]
  | ['side', Project, Side]
  | ['donation', DonationId]
  | ['pile', number]
  | ['card']
  | ['deck']
  | ['goods']
  | ['choiceTile'];

/** A choice that has no piece, and is offered in the prompt. */
export type OptionTarget =
  | ['offer', number]
  | ['count', number]
  | ['project', Project]
  | ['cash', Project, number]
  | ['terms', PayrollTerms | 'printed']
  | ['travel', 'move' | 'jump']
  | ['start', keyof Start, number]
  | ['activateAll']
  | ['done'];

export type Target = BoardTarget | OptionTarget;

export const keyOf = (target: Target): string => target.join(':');

/** The tab space whose disk is built next. */
export function nextDiskSpace(table: Table, project: Project): number {
  const spaces = tabSpaces(table, project).flatMap((space, index) => (space.project ? index : []));
  return spaces[table.you.tabs[project].built] ?? -1;
}

/** Something that can be touched next. */
export interface Offered {
  target: Target;
  /** The moves that this touch could lead to. */
  moves: Move[];
}
