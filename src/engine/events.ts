import type { Amount, Opening } from './edition/figures';
import type { Action, CardId, Cell, CityId, DepartmentId, DonationId, Project, Region, Side } from './ids';

/** Where on the table something was gained or paid. */
export type Place =
  | { at: 'cell'; cell: Cell }
  | { at: 'city'; city: CityId }
  | { at: 'track'; region: Region }
  | { at: 'tab'; project: Project }
  | { at: 'donation'; donation: DonationId }
  | { at: 'purse' };

/** What Andrew could not do, or did instead of anything else. */
export type SlideCause =
  | { why: 'hr' }
  | { why: 'donationTaken'; donation: DonationId }
  | { why: 'noDisks' }
  | { why: 'noTile'; type: Action }
  | { why: 'cityFull'; city: CityId }
  | { why: 'trackEnd'; region: Region }
  | { why: 'trackBlocked'; region: Region };

/** What a move caused. The log, the animations and the screen reader all read these. */
export type GameEvent =
  | { type: 'roundBegan'; round: number }
  | {
      type: 'actionChosen';
      by: 'you' | 'andrew';
      action: Action;
      row: Action;
      income: Region | null;
      donation: boolean;
    }
  | { type: 'cardTurned'; card: CardId }
  | { type: 'andrewDonated'; donation: DonationId }
  | { type: 'andrewTook'; department: number }
  | { type: 'andrewBuilt'; city: CityId; site: number }
  | { type: 'andrewAdvanced'; region: Region; from: number; to: number }
  /** `spaces` is what the cause asked for; `to - from` is less when the last VP card stopped it. */
  | { type: 'cardSlid'; cause: SlideCause; spaces: number; from: number; to: number }
  | { type: 'cardFiled'; card: CardId; pile: number }
  | { type: 'startChosen'; opening: Opening }
  | { type: 'tabsChosen'; sides: Record<Project, Side> }
  | { type: 'reserved'; department: number }
  | { type: 'actionSwitched'; action: Action }
  | { type: 'gained'; amount: Amount; place: Place }
  | { type: 'paid'; amount: Amount; place: Place }
  | { type: 'returned'; region: Region; employees: number }
  | { type: 'donated'; donation: DonationId }
  | { type: 'moved'; from: Cell; to: Cell; free: boolean }
  | { type: 'worked'; department: DepartmentId; cell: Cell }
  | { type: 'missionBegan'; cell: Cell; region: Region }
  | { type: 'departmentBuilt'; department: number; cell: Cell }
  | { type: 'projectBuilt'; project: Project; city: CityId; site: number }
  | { type: 'tabAdvanced'; project: Project; space: number }
  | { type: 'trackAdvanced'; region: Region; space: number }
  | { type: 'activated'; cell: Cell; station: number }
  | { type: 'sold'; count: number }
  | { type: 'gameEnded' };

/** Search passes no sink, and `sink?.push(…)` then builds no event. */
export type Sink = GameEvent[] | undefined;
