import { create } from 'zustand';
import type { DepartmentId, DonationId } from '../../engine';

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
  | 'rulings'
  | 'assumed'
  | 'keys'
  | `department-${DepartmentId}`
  | `donation-${DonationId}`;

interface Help {
  shown: boolean;
  topic?: Topic;
  show(topic?: Topic): void;
  hide(): void;
}

export const useHelp = create<Help>((set) => ({
  shown: false,
  show: (topic) => set({ shown: true, topic }),
  hide: () => set({ shown: false }),
}));
