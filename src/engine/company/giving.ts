import { donorOf } from '../board';
import { editionOf, type Edition } from '../edition';
import type { Sink } from '../events';
import { COMMUNICATIONS, DONATIONS, REGIONS, type DonationId } from '../ids';
import type { Reason } from '../moves';
import { pay } from '../purse';
import type { Rule } from '../moveRule';
import type { Table } from '../state';
import { TERMS } from './effects';
import { isStaffed, roomAt } from './employees';
import { cannotAct, effectIn, employ, readyWorkers } from './workers';

/** The price of your first, second or later donation, with Communications staffed or not. */
export function donationPrice({ donationPrice: price }: Edition, nth: number, discounted = false): number {
  return nth * (discounted ? TERMS.communications.step : price.step) + price.surcharge;
}

/** The money that your next donation costs. */
export const donationCost = (table: Table): number =>
  donationPrice(editionOf(table), table.you.donations.length + 1, isStaffed(table, COMMUNICATIONS));

function cannotGive(table: Table): Reason | null {
  if (table.you.disks === 0) return 'noDisks';
  return table.you.money < donationCost(table) ? 'tooLittleMoney' : null;
}

function give(table: Table, donation: DonationId, sink: Sink): void {
  const { you } = table;
  sink?.push({ type: 'donated', donation });
  pay(table, { money: donationCost(table) }, { at: 'donation', donation }, sink);
  you.disks--;
  you.donations = [...you.donations, donation];
}

export const donate: Rule<'donate'> = {
  steps: ['event'],
  check(table, { donation }) {
    if (!table.turn.donation) return 'noDonationNow';
    return donorOf(table, donation) ? 'donationTaken' : cannotGive(table);
  },
  list(table, out) {
    if (!table.turn.donation || cannotGive(table)) return;
    for (const donation of DONATIONS) if (!donorOf(table, donation)) out.push({ type: 'donate', donation });
  },
  play(state, { donation }, sink) {
    state.turn.donation = false;
    give(state, donation, sink);
  },
};

/** Ruling: a neutral disk's donation can be copied, like Andrew's. */
const canCopy = (table: Table, donation: DonationId): boolean =>
  donorOf(table, donation) !== null && !table.you.donations.includes(donation);

const CHARITY = ['charity'] as const;

export const copyDonation: Rule<'copyDonation'> = {
  steps: ['departments'],
  check(table, { cell, station, donation }) {
    const room = roomAt(table, cell);
    return (
      cannotAct(table, room, station) ??
      (effectIn(room)?.kind === 'charity' ? null : 'wrongDepartment') ??
      (canCopy(table, donation) ? cannotGive(table) : 'cannotCopy')
    );
  },
  list(table, out) {
    for (const { cell, station } of readyWorkers(table, CHARITY)) {
      if (cannotGive(table)) return;
      for (const donation of DONATIONS) {
        if (!canCopy(table, donation)) continue;
        for (const mission of REGIONS) out.push({ type: 'copyDonation', cell, station, mission, donation });
      }
    }
  },
  play(state, move, sink) {
    employ(state, move, move.mission, sink);
    give(state, move.donation, sink);
  },
};
