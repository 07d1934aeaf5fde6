/** What the Timeline holds in store, from what lies face up. */
import { editionOf } from '../edition';
import type { Amount } from '../edition/figures';
import { type Action, type DonationId } from '../ids';
import type { TimelineEvent } from '../round/timeline';
import { applyMove } from '../rulebook';
import { donationRule, yourLimit, donationCount } from '../scoring/donations';
import { scoreTable } from '../scoring/score';
import { sheetOf } from '../scoring/tableSheet';
import { settleWelfare } from '../scoring/welfare';
import type { Table } from '../state';
import { cardsFitting, type CardBack } from '../view';
import { eventFor, playOpenRound } from './cases';
import { previewMove } from './preview';

/** What an action would bring you in the open round. */
export interface RowOutlook {
  row: Action;
  event: TimelineEvent;
  /** The income if everyone on that Mission came back. */
  returning: number;
  income: Amount;
  /** The table as your Departments step would begin, leaving out the event and Andrew's turn. */
  atWork: Table;
}

export function rowOutlook(table: Table, action: Action): RowOutlook {
  const { call, state } = eventFor(table, action);
  const { row, event } = call;
  const returning = event.income ? table.you.missions[event.income] : 0;
  const income = previewMove(state, { type: 'takeIncome', employees: returning })?.gain ?? {};
  applyMove(state, { type: 'done' });
  return { row, event, returning, income, atWork: state };
}

/** The VP that Andrew would gain from an action, over the cards that fit a back. */
export function andrewGain(
  table: Table,
  back: CardBack,
  action: Action,
): { range: [number, number]; mean: number } {
  const before = scoreTable(table).andrew.total;
  const gains = cardsFitting(table, back).map(
    (card) => scoreTable(playOpenRound(table, action, card).state).andrew.total - before,
  );
  const mean = gains.reduce((sum, gain) => sum + gain, 0) / gains.length;
  return { range: [Math.min(...gains), Math.max(...gains)], mean };
}

/** How many of a row's events are over or under way. */
export const eventsReached = (table: Table, row: Action): number =>
  table.progress[row] + (table.turn.row === row ? 1 : 0);

/** What one more donation would score you as things stand, once you had paid `cost` for it. */
export function donationWorth(
  table: Table,
  donation: DonationId,
  cost: number,
  sheet = sheetOf(table),
): number {
  const { you } = sheet;
  const edition = editionOf(table);
  const limit = yourLimit(edition, you);
  const { per, vp } = donationRule(edition, donation);
  const held = { ...you, donations: [...you.donations, donation] };
  if (per !== 'payments') return Math.min(limit, vp * donationCount(edition, held, donation));
  // Payments share one purse, so such a donation is worth what it adds to them.
  const sold = Math.min(you.goods, Math.max(0, cost - you.money));
  const purse = { goods: you.goods - sold, money: Math.max(0, you.money + sold - cost) };
  const paid = (side: typeof you) => settleWelfare({ ...sheet, you: { ...side, ...purse } }, limit).you.vp;
  return paid(held) - paid(you);
}

export const cardsUnder = ({ andrew }: Table, pile: number): number =>
  andrew.filed.filter((card) => card.pile === pile).length;
