/** The rounds to come, as far as the Timeline and the card backs tell. */
import { andrewActs } from '../andrew/turn';
import { withDeck } from '../copy';
import { cardOf, editionOf } from '../edition';
import type { Amount, AndrewCard } from '../edition/figures';
import type { GameEvent } from '../events';
import { ACTIONS, ROUNDS, type Action, type Region } from '../ids';
import { chooserOf } from '../round/flow';
import { eventAt, rowFor, type TimelineEvent } from '../round/timeline';
import type { Table } from '../state';
import { cardsFitting, seenCards, type CardBack } from '../view';
import { backsOf } from './andrewOutlook';
import { previewMove } from './preview';
import { keyOf, type BoardTarget } from './targets';

/** The first round whose action is still to be chosen. */
export const openRound = ({ round, step }: Table): number => (step === 'choice' ? round : round + 1);

const advanced = (table: Table, row: Action): Table => ({
  ...table,
  progress: { ...table.progress, [row]: table.progress[row] + 1 },
});

/** The table with its Timeline as it will be when that round begins. */
const atOpenRound = (table: Table): Table => (table.turn.row ? advanced(table, table.turn.row) : table);

/** An action, with the Timeline space that it would bring. */
export interface Call {
  round: number;
  action: Action;
  row: Action;
  /** The space's place in its row, from 0. */
  index: number;
  event: TimelineEvent;
}

function callOf(table: Table, round: number, action: Action): Call {
  const row = rowFor(table, action);
  const index = table.progress[row];
  return { round, action, row, index, event: eventAt(table, row, index) };
}

/** The action of a round of Andrew's, if a back on show tells it. */
function toldAction(table: Table, round: number): Action | null {
  const { next } = backsOf(table);
  return round === table.round + 1 && chooserOf(round) === 'andrew' && next !== 'unknown' ? next : null;
}

/**
 * What Andrew will choose in the next round, when its back tells. While you have still to choose, it is what follows
 * `yours`, or else any choice that leaves his row alone.
 */
export function andrewsNextCall(table: Table, yours?: Action): Call | null {
  const round = table.round + 1;
  const action = toldAction(table, round);
  if (!action) return null;
  const choosing = yours && table.step === 'choice';
  return callOf(choosing ? advanced(table, rowFor(table, yours)) : atOpenRound(table), round, action);
}

/** The soonest that a region's income can come. */
export interface IncomeChance {
  round: number;
  /** `now` is open in this event. `sure` comes whatever anyone does. Otherwise it is up to that round's chooser. */
  by: 'now' | 'sure' | 'you' | 'andrew';
  /** The actions that would bring it in that round. */
  actions: Action[];
}

/** None if no income is left there. */
export function incomeChance(table: Table, region: Region): IncomeChance | null {
  if (table.turn.income === region) return { round: table.round, by: 'now', actions: [] };
  let timelines = [atOpenRound(table)];
  for (let round = openRound(table); round <= ROUNDS && table.step !== 'over'; round++) {
    const told = toldAction(table, round);
    const calls = timelines.flatMap((timeline) =>
      (told ? [told] : ACTIONS).map((action) => ({ timeline, ...callOf(timeline, round, action) })),
    );
    const paying = calls.filter(({ event }) => event.income === region);
    if (paying.length > 0) {
      const actions = ACTIONS.filter((action) => paying.some((call) => call.action === action));
      return { round, by: paying.length === calls.length ? 'sure' : chooserOf(round), actions };
    }
    const next = calls.map(({ timeline, row }) => advanced(timeline, row));
    timelines = [...new Map(next.map((each) => [Object.values(each.progress).join(), each])).values()];
  }
  return null;
}

/** What bringing one employee back from a region would pay as things stand, with your projects' income. */
export function incomeOfOne(table: Table, region: Region): Amount {
  const state = withDeck(table, []);
  state.step = 'event';
  state.turn.income = region;
  state.you.missions[region] = 1;
  return previewMove(state, { type: 'takeIncome', employees: 1 })?.gain ?? {};
}

/** The next card to be turned. */
export interface NextCard {
  round: number;
  back: CardBack;
  /** Each is as likely as any other. */
  cards: AndrewCard[];
}

export function andrewsNextCard(table: Table): NextCard | null {
  const back = backsOf(table)[table.step === 'choice' ? 'current' : 'next'];
  return back && { round: openRound(table), back, cards: cardsFitting(table, back) };
}

/** A site or a donation that Andrew's next card could take, and how many of its `NextCard.cards` could. */
export interface Threat {
  target: Extract<BoardTarget, ['site' | 'donation', ...unknown[]]>;
  cards: number;
}

/** In a round of his, a card plays its own action. In yours, it is any that you might choose, or else `yours`. */
export function andrewsThreats(table: Table, yours?: Action): Threat[] {
  const next = andrewsNextCard(table);
  if (!next) return [];
  const threats = new Map<string, Threat>();
  for (const card of next.cards) {
    const actions = chooserOf(next.round) === 'andrew' ? [card.action] : yours ? [yours] : ACTIONS;
    const events: GameEvent[] = [];
    for (const action of actions) {
      const { event } = callOf(atOpenRound(table), next.round, action);
      andrewActs(withDeck(table, []), card, action, event.donation, events);
    }
    const targets = events.flatMap((event): Threat['target'][] => {
      if (event.type === 'andrewBuilt') return [['site', event.city, event.site]];
      return event.type === 'andrewDonated' ? [['donation', event.donation]] : [];
    });
    for (const [key, target] of new Map(targets.map((target) => [keyOf(target), target])))
      threats.set(key, { target, cards: (threats.get(key)?.cards ?? 0) + 1 });
  }
  return [...threats.values()].sort((a, b) => b.cards - a.cards);
}

/** The cards that could still be turned in this game: a deck holds only so many of each kind. */
export function cardsToCome(table: Table): AndrewCard[] {
  const edition = editionOf(table);
  const seen = seenCards(table);
  const mix = edition.difficulty[table.difficulty];
  const left = (deck: AndrewCard['deck']) =>
    mix[deck] - seen.filter((id) => cardOf(edition, id).deck === deck).length;
  return edition.cards.filter(({ id, deck }) => !seen.includes(id) && left(deck) > 0);
}
