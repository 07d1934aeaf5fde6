import type { DepartmentId, DonationId } from '../engine';

/** A place in the reference. */
export type Topic =
  | 'setup'
  | 'round'
  | 'timeline'
  | 'missions'
  | 'company'
  | 'tabs'
  | 'tracks'
  | 'building'
  | 'connections'
  | 'donations'
  | 'departments'
  | 'andrew'
  | 'scoring'
  | 'strategy'
  | 'houseRules'
  | 'rulings'
  | 'assumed'
  | 'companion'
  | 'keys'
  | `department-${DepartmentId}`
  | `donation-${DonationId}`;
