import type { Amount } from '../edition/figures';
import { must, type Action, type DepartmentId } from '../ids';
import type { Take } from '../moves';

/** One of the things that a Department's employee may do. */
export interface Offer {
  mission: boolean;
  take?: Take;
  reward: Amount;
  /** The reward is paid for each Department of this type, or for each two standing employees. */
  per?: Action | 'standingPair';
  /** The reward is a jump instead. */
  jump?: true;
}

/** Which rule a Department bends. That rule applies it. */
export type Ongoing = { kind: 'ongoing' } & (
  | { bends: 'arrival'; extraGoods: number }
  | { bends: 'donationPrice'; step: number }
  | { bends: 'trackCost'; discount: number; least: number }
  /** A premium is paid on top of the station's price and gains its VP. The flat rate is paid instead, and loses them. */
  | { bends: 'activation'; premium: { money: number; vp: number }; flat: { money: number; vp: number } }
  | { bends: 'sites'; vp: number }
  | { bends: 'newRooms' | 'movement' | 'trackSpaces' }
);

/** What a Department scores if it is staffed at the end. */
export type Final = { kind: 'final' } & (
  | { counts: 'emptyRooms' | 'mostProjects' | 'fewestProjects'; each: number }
  /** `beyondTable` is the VP for passing the connection table's last row. */
  | { counts: 'network'; points: number; beyondTable: number }
);

export type Effect =
  /** Pays for each standing employee, and `permanent` more, as the Departments step begins. */
  | { kind: 'automatic'; reward: Amount; permanent: number }
  | { kind: 'offers'; offers: readonly Offer[] }
  /** One to `TRADE_LIMIT` exchanges. */
  | { kind: 'trade'; cost: Amount; reward: Amount }
  /** Each of your projects in one region pays `REGIONAL_MONEY` or the reward. */
  | { kind: 'regional'; reward: Amount }
  /** `occupied` is the price of a room in which an employee lies. */
  | { kind: 'planning'; goods: number; occupied: number }
  | { kind: 'builder'; mission: boolean; fee: number }
  | { kind: 'charity' }
  | Ongoing
  | Final;

export const TRADE_LIMIT = 3;
export const REGIONAL_MONEY: Amount = { money: 2 };

const offers = (...list: Offer[]): Effect => ({ kind: 'offers', offers: list });

/** The entries whose figures another rule reads. */
export const TERMS = {
  planning: { kind: 'planning', goods: 2, occupied: 1 },
  newLobby: { kind: 'ongoing', bends: 'arrival', extraGoods: 2 },
  communications: { kind: 'ongoing', bends: 'donationPrice', step: 3 },
  telegraph: { kind: 'ongoing', bends: 'trackCost', discount: 1, least: 1 },
  payroll: { kind: 'ongoing', bends: 'activation', premium: { money: 2, vp: 1 }, flat: { money: 1, vp: 1 } },
  lobbying: { kind: 'ongoing', bends: 'sites', vp: 1 },
  greenSpaces: { kind: 'final', counts: 'emptyRooms', each: 2 },
  publicRelations: { kind: 'final', counts: 'mostProjects', each: 2 },
  postOffice: { kind: 'final', counts: 'network', points: 1, beyondTable: 9 },
  libraries: { kind: 'final', counts: 'fewestProjects', each: 4 },
} as const satisfies Record<string, Effect>;

const EFFECTS = new Map<DepartmentId, Effect>([
  ['hr', { kind: 'automatic', reward: { moves: 3 }, permanent: 1 }],
  [
    'finance',
    offers(
      { mission: false, take: 'money', reward: { money: 3 } },
      { mission: false, take: 'goods', reward: { goods: 1 } },
      { mission: true, take: 'money', reward: { money: 6 } },
      { mission: true, take: 'goods', reward: { goods: 2 } },
    ),
  ],
  ['planning', TERMS.planning],
  ['construction', { kind: 'builder', mission: true, fee: 0 }],
  ['research', { kind: 'automatic', reward: { study: 3 }, permanent: 0 }],
  [
    1,
    offers(
      { mission: true, take: 'money', reward: { money: 8 } },
      { mission: true, take: 'moves', reward: { moves: 8 } },
    ),
  ],
  [2, offers({ mission: true, reward: { employees: 1 } }, { mission: false, reward: { moves: 4 } })],
  [3, offers({ mission: true, reward: { vp: 1 }, per: 'standingPair' })],
  [4, TERMS.newLobby],
  [
    5,
    offers(
      { mission: true, take: 'money', reward: { money: 8 } },
      { mission: true, take: 'goods', reward: { goods: 3 } },
    ),
  ],
  [6, { kind: 'trade', cost: { goods: 1 }, reward: { money: 6 } }],
  [7, { kind: 'trade', cost: { goods: 1 }, reward: { money: 3, vp: 1 } }],
  [8, { kind: 'ongoing', bends: 'newRooms' }],
  [9, { kind: 'builder', mission: true, fee: 0 }],
  [10, { kind: 'builder', mission: false, fee: 3 }],
  [11, { kind: 'trade', cost: { money: 1 }, reward: { goods: 1 } }],
  [12, TERMS.communications],
  [13, offers({ mission: true, reward: { study: 7 } })],
  [14, { kind: 'automatic', reward: { study: 4 }, permanent: 0 }],
  [15, { kind: 'charity' }],
  [16, TERMS.telegraph],
  [17, offers({ mission: true, reward: {}, jump: true, per: 'hr' })],
  [18, { kind: 'regional', reward: { moves: 2 } }],
  [19, { kind: 'ongoing', bends: 'movement' }],
  [20, TERMS.greenSpaces],
  [21, offers({ mission: true, reward: { money: 3 }, per: 'management' })],
  [22, { kind: 'regional', reward: { goods: 1 } }],
  [23, TERMS.payroll],
  [24, TERMS.publicRelations],
  [25, offers({ mission: true, reward: { goods: 1 }, per: 'construction' })],
  [26, { kind: 'regional', reward: { vp: 1 } }],
  [27, TERMS.lobbying],
  [28, TERMS.postOffice],
  [29, offers({ mission: true, reward: { study: 2 }, per: 'research' })],
  [30, { kind: 'regional', reward: { study: 2 } }],
  [31, { kind: 'ongoing', bends: 'trackSpaces' }],
  [32, TERMS.libraries],
]);

export const effectOf = (department: DepartmentId): Effect => must(EFFECTS.get(department), 'Department');
