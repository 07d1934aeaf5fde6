/** The rounds to come, as far as the Timeline and the card backs tell. */
import { withDeck } from '../copy';
import type { Amount, AndrewCard } from '../edition/figures';
import type { GameEvent } from '../events';
import { ACTIONS, ROUNDS, type Action, type Region } from '../ids';
import { chooserOf } from '../round/flow';
import type { Table } from '../state';
import { cardsFitting, type CardBack } from '../view';
import { actionsIn, backIn, openRound, playOpenRound, type Call } from './cases';
import { previewMove } from './preview';
import { keyOf, type BoardTarget } from './targets';

/** Andrew's next choice. While you have still to choose, its Timeline space can depend on the row that you take. */
export interface NextCall extends Call {
  /** The choice of yours that it was asked for, if another would change its event. */
  given: Action | null;
  /** The choices of yours that would bring another space, and that space. */
  unless: { yours: Action[]; call: Call } | null;
}

export const sameEvent = ({ event: a }: Call, { event: b }: Call): boolean =>
  a.income === b.income && a.donation === b.donation;

const sameSpace = (a: Call, b: Call): boolean => a.row === b.row && a.index === b.index;

/** What Andrew will choose in the next round, when its back tells. `yours` is the choice that you have in mind. */
export function andrewsNextCall(table: Table, yours?: Action): NextCall | null {
  const round = table.round + 1;
  const action = backIn(table, round);
  if (!action || action === 'unknown' || chooserOf(round) !== 'andrew') return null;
  if (table.step !== 'choice') return { ...playOpenRound(table, action).call, given: null, unless: null };

  const callAfter = (choice: Action) => playOpenRound(playOpenRound(table, choice).state, action).call;
  if (yours) {
    const call = callAfter(yours);
    const depends = ACTIONS.some((choice) => !sameEvent(callAfter(choice), call));
    return { ...call, given: depends ? yours : null, unless: null };
  }
  // You either take the space that he would have had, or leave it. Choosing his own action always takes it.
  const taken = callAfter(action);
  const taking = ACTIONS.filter((choice) => sameSpace(callAfter(choice), taken));
  const leaving = ACTIONS.find((choice) => !taking.includes(choice));
  return leaving
    ? { ...callAfter(leaving), given: null, unless: { yours: taking, call: taken } }
    : { ...taken, given: null, unless: null };
}

/** The soonest that a region's income can come. */
export interface IncomeChance {
  round: number;
  /** `now` is open in this event. `sure` comes whatever anyone does. Otherwise it takes a choice by this player. */
  by: 'now' | 'sure' | 'you' | 'andrew';
  /** The round of that choice: the income's own, or the one before when Andrew's action is already known. */
  chosenIn: number;
  /** The actions that would bring it. */
  actions: Action[];
}

/** One way that the Timeline could go, and the first action on that way. */
interface Way {
  state: Table;
  first?: Action;
}

/** None if no income is left there. `yours` is the choice that you have in mind, while you have still to choose. */
export function incomeChance(table: Table, region: Region, yours?: Action): IncomeChance | null {
  if (table.turn.income === region)
    return { round: table.round, by: 'now', chosenIn: table.round, actions: [] };
  let ways: Way[] = [{ state: table }];
  for (let round = openRound(table); round <= ROUNDS; round++) {
    const open = yours && round === table.round ? [yours] : actionsIn(table, round);
    const cases = ways.flatMap(({ state, first }) =>
      open.map((action) => ({ ...playOpenRound(state, action), first: first ?? action })),
    );
    const paying = cases.filter(({ call }) => call.event.income === region);
    const actions = ACTIONS.filter((action) => paying.some(({ call }) => call.action === action));
    if (paying.length === cases.length) return { round, by: 'sure', chosenIn: round, actions };
    if (paying.length > 0 && open.length === 1 && round === table.round + 1) {
      const firsts = ACTIONS.filter((action) => paying.some(({ first }) => first === action));
      return { round, by: 'you', chosenIn: table.round, actions: firsts };
    }
    if (paying.length > 0) return { round, by: chooserOf(round), chosenIn: round, actions };
    // Ways that leave the Timeline alike go on alike. The first choices are all kept, since they may be named.
    const timelineOf = ({ progress, turn }: Table) =>
      ACTIONS.map((row) => progress[row] + Number(row === turn.row)).join();
    ways =
      round === table.round ? cases : [...new Map(cases.map((way) => [timelineOf(way.state), way])).values()];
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
  const round = openRound(table);
  const back = backIn(table, round);
  return back && { round, back, cards: cardsFitting(table, back) };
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
    for (const action of actions) playOpenRound(table, action, card, events);
    const targets = events.flatMap((event): Threat['target'][] => {
      if (event.type === 'andrewBuilt') return [['site', event.city, event.site]];
      return event.type === 'andrewDonated' ? [['donation', event.donation]] : [];
    });
    for (const [key, target] of new Map(targets.map((target) => [keyOf(target), target])))
      threats.set(key, { target, cards: (threats.get(key)?.cards ?? 0) + 1 });
  }
  return [...threats.values()].sort((a, b) => b.cards - a.cards);
}
