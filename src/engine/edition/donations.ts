import type { Action, CitySize, DonationId, Level, Project, Region } from '../ids';

/**
 * What a donation counts. It is always counted on your Company, whoever holds it. A list narrows the count.
 * `rows` count from 1, the ground floor.
 */
export type Counted =
  | { per: 'projects'; types?: readonly Project[]; regions?: readonly Region[]; sizes?: readonly CitySize[] }
  | { per: 'departments'; types?: readonly Action[]; rows?: readonly number[] }
  | { per: 'tracks'; levels?: readonly Level[] }
  | { per: 'regions' | 'standing' | 'missions' | 'donations' | 'once' };

/** A New Donation tile, as its owner describes it. */
export type DonationTile = Counted & { name: string; vp: number };

/** It scores `vp` for each thing counted. Only a tile has a name. */
export type DonationRule = (Counted | { per: 'payments'; money: number; goods: number }) & {
  name?: string;
  vp: number;
};

export const PRINTED_DONATIONS: Record<DonationId, DonationRule> = {
  'education-hr': { vp: 3, per: 'departments', types: ['hr'] },
  'education-management': { vp: 3, per: 'departments', types: ['management'] },
  'education-construction': { vp: 3, per: 'departments', types: ['construction'] },
  'education-research': { vp: 3, per: 'departments', types: ['research'] },
  'education-any': { vp: 1, per: 'departments' },
  'rights-public': { vp: 4, per: 'projects', types: ['public'] },
  'rights-industry': { vp: 3, per: 'projects', types: ['industry'] },
  'rights-housing-commerce': { vp: 2, per: 'projects', types: ['housing', 'commerce'] },
  'rights-railroad': { vp: 3, per: 'tracks', levels: ['railroad'] },
  'rights-donations': { vp: 2, per: 'donations' },
  'welfare-flat': { vp: 7, per: 'once' },
  'welfare-goods': { vp: 2, per: 'payments', money: 0, goods: 1 },
  'welfare-money': { vp: 2, per: 'payments', money: 5, goods: 0 },
  'welfare-both': { vp: 4, per: 'payments', money: 5, goods: 1 },
  'welfare-employees': { vp: 1, per: 'standing' },
  'health-east': { vp: 2, per: 'projects', regions: ['east'] },
  'health-midwest': { vp: 2, per: 'projects', regions: ['midwest'] },
  'health-south': { vp: 2, per: 'projects', regions: ['south'] },
  'health-west': { vp: 2, per: 'projects', regions: ['west'] },
  'health-towns': { vp: 2, per: 'projects', sizes: ['small'] },
};
