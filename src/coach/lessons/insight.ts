/** Why a fix pays. Every figure is read from the two positions that a detector compares. */
import type {
  Action,
  Amount,
  CityId,
  DepartmentId,
  DonationId,
  Level,
  Project,
  Region,
  ScoreLine,
  Side,
} from '../../engine';
import type { Theme } from './themes';

/** `yours` and `better` hold the same measure of the two ways to play. */
export interface Both<T> {
  yours: T;
  better: T;
}

/** What one change brings in, for another change to spend in the same turn. */
export type Source =
  | { from: 'town'; city: CityId }
  | { from: 'income'; region: Region }
  | { from: 'work'; department: DepartmentId };
export type Purchase = 'project' | 'department' | 'donation' | 'study' | 'activation';

/** How many stand ready for an action, and what their Departments give without being asked. */
export interface Crew extends Both<{ standing: number; gives: Amount }> {
  action: Action;
}

/** What a side of a tab holds in all. */
export interface TabSide {
  side: Side;
  disks: number;
  vp: number;
  /** What it adds to the limit of a donation. */
  limit: number;
}

export type Insight =
  /** Income could come next round, by Andrew's `sure` call or by your choice of `action`. */
  | { kind: 'nobodyWaiting'; region: Region; sure: boolean; action: Action; pays: Amount }
  | { kind: 'allBack'; region: Region; round: number; pays: Amount }
  /** `rehired`: the fix moves somebody who could not have been moved without coming home. */
  | { kind: 'leftAway'; region: Region; stranded: boolean; lost: Amount; rehired: boolean }
  /** A `round` is the soonest that income can come. It is null if none is left. */
  | {
      kind: 'longWait';
      yours: { region: Region; round: number | null };
      better: { region: Region; round: number };
    }
  | ({ kind: 'richerRegion' } & Both<{ region: Region; pays: Amount }>)
  | { kind: 'stayedHome'; region: Region; round: number; more: Amount }
  | ({ kind: 'emptyIncome'; region: Region | null; home: Homecoming | null } & Both<Action>)
  | ({ kind: 'strongCard'; gives: Both<number> } & Both<Action>)
  | { kind: 'calledAnyway' }
  | ({ kind: 'fedAndrew'; donation: DonationId } & Both<number>)
  | { kind: 'unready'; crew: Crew }
  | { kind: 'slowRegion'; region: Region; level: Level; vp: number; lifted: number }
  | ({ kind: 'openLink'; through: CityId[]; majors: CityId[] } & Both<number>)
  | ({ kind: 'offRoute'; majors: CityId[]; blocked: boolean } & Both<number>)
  | { kind: 'paysAtOnce'; source: Source; amount: Amount; buys: Purchase }
  | ({ kind: 'projectIncome' } & Both<Amount>)
  | ({ kind: 'moreProjects'; vp: number } & Both<number>)
  | ({ kind: 'idleBuilders'; lack: 'disks' | 'goods' } & Both<number>)
  | { kind: 'bareTabs'; disks: number; study: number }
  | { kind: 'nothingToBuild'; lack: 'disks' | 'goods'; builders: number; builds: number }
  | { kind: 'fullLobby'; lying: number; moves: number }
  | ({ kind: 'unstaffedAction'; standing: Both<number> } & Both<Action>)
  | { kind: 'thinStaff'; crews: Crew[] }
  | { kind: 'idleStudy'; lost: number }
  /** What the track pays for each employee, with how many wait there and how many incomes are left. */
  | ({ kind: 'poorTransport'; region: Region; waiting: number; incomes: number } & Both<Amount>)
  | ({ kind: 'shortOfMoney'; cost: number; sure: boolean } & Both<number>)
  | ({ kind: 'wastedDonation'; cost: number; purse: number } & Both<Action>)
  | { kind: 'passedDonation'; cost: number; vp: number }
  | ({ kind: 'weakDonation' } & Both<{ donation: DonationId; vp: number }>)
  | ({ kind: 'paidTwice' } & Both<DonationId>)
  | { kind: 'earlyDonation'; cost: number }
  | ({ kind: 'tabSide'; project: Project } & Both<TabSide>)
  | { kind: 'reserve'; department: number }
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
  richerRegion: 'missions',
  stayedHome: 'missions',
  emptyIncome: 'missions',
  strongCard: 'andrew',
  calledAnyway: 'andrew',
  fedAndrew: 'andrew',
  unready: 'andrew',
  slowRegion: 'network',
  openLink: 'network',
  offRoute: 'network',
  paysAtOnce: 'building',
  projectIncome: 'building',
  moreProjects: 'building',
  idleBuilders: 'building',
  bareTabs: 'building',
  nothingToBuild: 'building',
  tabSide: 'building',
  fullLobby: 'staff',
  unstaffedAction: 'staff',
  thinStaff: 'staff',
  reserve: 'staff',
  idleStudy: 'study',
  poorTransport: 'study',
  shortOfMoney: 'donations',
  wastedDonation: 'donations',
  passedDonation: 'donations',
  weakDonation: 'donations',
  paidTwice: 'donations',
  earlyDonation: 'donations',
  lastPoints: 'endgame',
};
