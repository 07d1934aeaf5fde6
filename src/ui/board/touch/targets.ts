import type { Action, Cell, CityId, DonationId, PayrollTerms, Project, Region, Side } from '../../../engine';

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
  | ['done'];

export type Target = BoardTarget | OptionTarget;

export const keyOf = (target: Target): string => target.join(':');
