import { withDeck } from '../copy';
import type { Amount } from '../edition/figures';
import type { GameEvent } from '../events';
import type { Project } from '../ids';
import type { Move } from '../moves';
import { addAmount } from '../purse';
import { applyMove } from '../rulebook';
import type { Table } from '../state';
import { reveals, type View } from '../view';
import { backsOf } from './cases';
import { costOf, saleNeeded } from './prices';

export interface Preview {
  /** Goods that would have to be sold first. */
  sale: number;
  cost: Amount;
  gain: Amount;
  events: GameEvent[];
  /** It shows the same backs as before, so that a forecast made on it knows what you know. */
  after: View;
}

/** What a move would do. There is none for a move out of reach, or for one that reveals a card. */
export function previewMove(table: Table, move: Move): Preview | null {
  const sale = saleNeeded(table, move);
  if (sale === null || reveals(table, move)) return null;
  const after = withDeck(table, []);
  const events: GameEvent[] = [];
  if (sale > 0) applyMove(after, { type: 'sellGoods', count: sale });
  applyMove(after, move, events);
  let gain: Amount = move.type === 'sellGoods' ? { money: move.count } : {};
  for (const event of events) if (event.type === 'gained') gain = addAmount(gain, event.amount);
  return {
    sale,
    cost: costOf(table, move),
    gain,
    events,
    after: { ...after, deck: undefined, backs: backsOf(table) },
  };
}

/** What an amount would really pay you now: nobody is hired from an empty supply. */
export const payable = ({ you }: Table, amount: Amount): Amount =>
  addAmount({}, { ...amount, employees: Math.min(amount.employees ?? 0, you.recruits) });

/** What one tab would really pay in a move, after whatever is hired before it. */
export const tabPayment = (table: Table, move: Move, project: Project): Amount =>
  previewMove(table, move)?.events.flatMap((event) =>
    event.type === 'gained' && event.place.at === 'tab' && event.place.project === project
      ? event.amount
      : [],
  )[0] ?? {};
