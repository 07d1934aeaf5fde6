/** What a detector can find. Every figure is read from the two positions that it compares. */
import type {
  Action,
  Amount,
  CityId,
  DepartmentId,
  DonationId,
  Level,
  Region,
  ScoreLine,
} from '../../engine';
import type { Theme } from './themes';

/** `yours` and `better` hold the same measure of the two ways to play. */
interface Both<T> {
  yours: T;
  better: T;
}

export type Insight =
  /** Income could come next round, by Andrew's `sure` call or by your choice of `action`. */
  | { kind: 'nobodyWaiting'; region: Region; sure: boolean; action: Action; waiting: number; pays: Amount }
  | { kind: 'allBack'; region: Region; left: number; round: number; pays: Amount }
  | ({ kind: 'leftAway'; region: Region; stranded: boolean; lost: Amount } & Both<number>)
  /** A `round` is the soonest that income can come. It is null if none is left. */
  | ({ kind: 'longWait' } & Both<{ region: Region; round: number | null }>)
  | ({ kind: 'stayedHome'; region: Region; round: number } & Both<number>)
  | ({ kind: 'emptyIncome'; region: Region | null; home: Homecoming | null } & Both<Action>)
  | ({ kind: 'strongCard'; gives: Both<number> } & Both<Action>)
  | ({ kind: 'calledAnyway' } & Both<Action>)
  | ({ kind: 'fedAndrew'; donation: DonationId } & Both<number>)
  | ({ kind: 'unready'; action: Action } & Both<number>)
  | {
      kind: 'slowRegion';
      region: Region;
      level: Level;
      vp: number;
      lifted: number;
      steps: number;
      done: boolean;
    }
  | ({ kind: 'openLink'; through: CityId[]; majors: CityId[] } & Both<number>)
  | ({ kind: 'offRoute'; majors: CityId[]; blocked: boolean } & Both<number>)
  | { kind: 'sameCity'; city: CityId; elsewhere: CityId[] }
  | { kind: 'bareTabs'; disks: number; study: number }
  | { kind: 'fullLobby'; lying: number; moves: number }
  | ({ kind: 'paidTwice' } & Both<DonationId>)
  | ({ kind: 'idleBuilders'; lack: 'disks' | 'goods'; builders: number } & Both<number>)
  | { kind: 'nothingToBuild'; lack: 'disks' | 'goods'; builders: number; builds: number; better: Action }
  | ({ kind: 'unstaffedAction'; standing: Both<number> } & Both<Action>)
  | ({ kind: 'unusedWorkers'; department: DepartmentId } & Both<number>)
  | ({ kind: 'thinStaff'; action: Action } & Both<number>)
  | ({ kind: 'idleMoves'; more: number } & Both<number>)
  | ({ kind: 'poorCities' } & Both<number>)
  | ({ kind: 'leftLying' } & Both<number>)
  | ({ kind: 'idleStudy' } & Both<number>)
  | ({ kind: 'poorTransport'; region: Region; waiting: number } & Both<Amount>)
  | ({ kind: 'neglectedTrack'; region: Region; incomes: number } & Both<Amount>)
  | ({ kind: 'shortOfMoney'; cost: number } & Both<number>)
  | ({ kind: 'wastedDonation'; cost: number; purse: number } & Both<Action>)
  | { kind: 'passedDonation'; donation: DonationId; cost: number; vp: number }
  | ({ kind: 'weakDonation' } & Both<{ donation: DonationId; vp: number }>)
  | { kind: 'earlyDonation'; donation: DonationId; cost: number }
  /** The lines of the final score in which the better turn gains on Andrew, largest first. */
  | { kind: 'lastPoints'; lines: { side: 'you' | 'andrew'; line: ScoreLine; vp: number }[] };

export interface Homecoming {
  region: Region;
  employees: number;
  pays: Amount;
}

export type InsightKind = Insight['kind'];

export const THEME_OF: Record<InsightKind, Theme> = {
  nobodyWaiting: 'missions',
  allBack: 'missions',
  leftAway: 'missions',
  longWait: 'missions',
  stayedHome: 'missions',
  emptyIncome: 'missions',
  strongCard: 'andrew',
  calledAnyway: 'andrew',
  fedAndrew: 'andrew',
  unready: 'andrew',
  slowRegion: 'network',
  openLink: 'network',
  offRoute: 'network',
  sameCity: 'network',
  bareTabs: 'building',
  poorCities: 'building',
  idleBuilders: 'building',
  nothingToBuild: 'building',
  unstaffedAction: 'staff',
  unusedWorkers: 'staff',
  leftLying: 'staff',
  thinStaff: 'staff',
  idleMoves: 'staff',
  fullLobby: 'staff',
  idleStudy: 'study',
  poorTransport: 'study',
  neglectedTrack: 'study',
  shortOfMoney: 'donations',
  wastedDonation: 'donations',
  passedDonation: 'donations',
  weakDonation: 'donations',
  paidTwice: 'donations',
  earlyDonation: 'donations',
  lastPoints: 'endgame',
};
