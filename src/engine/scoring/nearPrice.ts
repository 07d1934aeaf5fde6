/** What a near miss would have cost, and whether you had that to spare. */
import { donorOf } from '../board';
import { departmentIn, standsOn } from '../company/employees';
import { donationCost } from '../company/giving';
import { tabCost, trackCost } from '../company/study';
import { waitingDisks } from '../company/tabs';
import { editionOf } from '../edition';
import type { Amount } from '../edition/figures';
import type { CityId, DonationId, Level, Project, Region } from '../ids';
import { listMoves } from '../rulebook';
import type { Room, Table } from '../state';
import type { YourSheet } from './sheet';

export type Change =
  | { kind: 'site'; city: CityId; site: number; project: Project }
  | { kind: 'level'; region: Region; space: number; level: Level }
  | { kind: 'tab'; project: Project; space: number }
  | { kind: 'donation'; donation: DonationId }
  /** With a `department`, the employee staffs that one. */
  | { kind: 'employee'; department?: number };

/**
 * What stood in the way of a change. A `chance` is a donation event that you passed with the money in hand, and a
 * `builder` is a turn that you ended when you could still have built there.
 */
export type Lack = 'purse' | 'study' | 'disk' | 'employee' | 'chance' | 'builder';

export interface Priced {
  price: Amount;
  lack: Lack | null;
}

const purseOf = ({ money, goods }: Pick<YourSheet, 'money' | 'goods'>) => money + goods;

/** The positions from which a step was ended. */
const endsOf = (past: readonly Table[], step: Table['step']) =>
  past.filter((table, index) => table.step === step && (past[index + 1]?.step ?? step) !== step);

const couldHaveGiven = (past: readonly Table[], donation: DonationId) =>
  endsOf(past, 'event').some(
    (table) => table.turn.donation && !donorOf(table, donation) && purseOf(table.you) >= donationCost(table),
  );

const couldHaveBuilt = (past: readonly Table[], { city, project }: Extract<Change, { kind: 'site' }>) =>
  endsOf(past, 'departments').some((table) =>
    listMoves(table, 'buildProject').some(
      (move) => move.type === 'buildProject' && move.city === city && move.project === project,
    ),
  );

const freeStations = (table: Table, room: Room) =>
  (departmentIn(table, room)?.stations ?? []).filter((_, station) => !standsOn(room, station));

function activation(table: Table, department: number | undefined): Priced {
  const rooms = table.you.company.filter(({ holds }) => department === undefined || holds === department);
  const manned = rooms.filter((room) => room.lying > 0 && freeStations(table, room).length > 0);
  const prices = (manned.length > 0 ? manned : rooms).flatMap((room) => freeStations(table, room));
  return {
    price: { money: prices.length > 0 ? Math.min(...prices) : 0 },
    lack: manned.length > 0 ? null : 'employee',
  };
}

function studyFor(table: Table, change: Extract<Change, { kind: 'level' | 'tab' }>): number {
  if (change.kind === 'tab') return tabCost(table, change.project) ?? 0;
  const { you } = table;
  let study = 0;
  for (let space = you.transport[change.region]; space < change.space; space++) {
    const transport = { ...you.transport, [change.region]: space };
    study += trackCost({ ...table, you: { ...you, transport } }, change.region) ?? 0;
  }
  return study;
}

function beforePurse(table: Table, change: Change, past?: readonly Table[]): Priced {
  switch (change.kind) {
    case 'site': {
      const missed = past && !couldHaveBuilt(past, change) ? 'builder' : null;
      return {
        price: { goods: editionOf(table).tabs[change.project].goods },
        lack: waitingDisks(table, change.project) > 0 ? missed : 'disk',
      };
    }
    case 'donation': {
      const missed = past && !couldHaveGiven(past, change.donation) ? 'chance' : null;
      return { price: { money: donationCost(table) }, lack: table.you.disks === 0 ? 'disk' : missed };
    }
    case 'employee':
      return activation(table, change.department);
    default: {
      const study = studyFor(table, change);
      const spare = Math.max(0, ...endsOf(past ?? [], 'departments').map(({ turn }) => turn.study));
      return { price: { study }, lack: spare >= study ? null : 'study' };
    }
  }
}

/** `past` is every position of the game. A score sheet has none, and is judged by what was left at its end. */
export function priceOfChange(table: Table, change: Change, past?: readonly Table[]): Priced {
  const { price, lack } = beforePurse(table, change, past);
  const short = purseOf(table.you) < (price.money ?? 0) || table.you.goods < (price.goods ?? 0);
  return { price, lack: short ? 'purse' : lack };
}

/** The purse after a price, with goods sold to make up the money. */
export function purseAfter({ money, goods }: Pick<YourSheet, 'money' | 'goods'>, price: Amount) {
  const sold = Math.max(0, (price.money ?? 0) - money);
  return { money: money + sold - (price.money ?? 0), goods: goods - sold - (price.goods ?? 0) };
}
