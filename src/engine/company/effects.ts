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

export type Effect =
  /** Pays for each standing employee, and `permanent` more, as the Departments step begins. */
  | { kind: 'automatic'; reward: Amount; permanent: number }
  | { kind: 'offers'; offers: readonly Offer[] }
  /** One to `TRADE_LIMIT` exchanges. */
  | { kind: 'trade'; cost: Amount; reward: Amount }
  /** Each of your projects in one region pays `REGIONAL_MONEY` or the reward. */
  | { kind: 'regional'; reward: Amount }
  | { kind: 'planning' }
  | { kind: 'builder'; mission: boolean; fee: number }
  | { kind: 'charity' }
  /** Applied by the rule that it bends. */
  | { kind: 'ongoing' }
  | { kind: 'final' };

export const TRADE_LIMIT = 3;
export const REGIONAL_MONEY: Amount = { money: 2 };

const offers = (...list: Offer[]): Effect => ({ kind: 'offers', offers: list });
const ongoing: Effect = { kind: 'ongoing' };
const final: Effect = { kind: 'final' };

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
  ['planning', { kind: 'planning' }],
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
  [4, ongoing],
  [
    5,
    offers(
      { mission: true, take: 'money', reward: { money: 8 } },
      { mission: true, take: 'goods', reward: { goods: 3 } },
    ),
  ],
  [6, { kind: 'trade', cost: { goods: 1 }, reward: { money: 6 } }],
  [7, { kind: 'trade', cost: { goods: 1 }, reward: { money: 3, vp: 1 } }],
  [8, ongoing],
  [9, { kind: 'builder', mission: true, fee: 0 }],
  [10, { kind: 'builder', mission: false, fee: 3 }],
  [11, { kind: 'trade', cost: { money: 1 }, reward: { goods: 1 } }],
  [12, ongoing],
  [13, offers({ mission: true, reward: { study: 7 } })],
  [14, { kind: 'automatic', reward: { study: 4 }, permanent: 0 }],
  [15, { kind: 'charity' }],
  [16, ongoing],
  [17, offers({ mission: true, reward: {}, jump: true, per: 'hr' })],
  [18, { kind: 'regional', reward: { moves: 2 } }],
  [19, ongoing],
  [20, final],
  [21, offers({ mission: true, reward: { money: 3 }, per: 'management' })],
  [22, { kind: 'regional', reward: { goods: 1 } }],
  [23, ongoing],
  [24, final],
  [25, offers({ mission: true, reward: { goods: 1 }, per: 'construction' })],
  [26, { kind: 'regional', reward: { vp: 1 } }],
  [27, ongoing],
  [28, final],
  [29, offers({ mission: true, reward: { study: 2 }, per: 'research' })],
  [30, { kind: 'regional', reward: { study: 2 } }],
  [31, ongoing],
  [32, final],
]);

export const effectOf = (department: DepartmentId): Effect => must(EFFECTS.get(department), 'Department');
