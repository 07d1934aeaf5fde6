/** A game played on cardboard, in which the engine runs Andrew and sees none of your pieces. */
import { holderOf } from '../board';
import { takeFromSupply } from '../company/planning';
import { editionOf } from '../edition';
import type { GameEvent } from '../events';
import { ROUNDS, type Action, type CardId, type CityId, type DonationId, type Region } from '../ids';
import { placeNeutrals } from '../neutrals';
import { layDeal } from '../round/setup';
import { addDisk, layTwists } from '../round/twists';
import { applyMove } from '../rulebook';
import type { Neutrals } from '../scoring/rebuild';
import type { GameState, Setup, Table, Variant } from '../state';

/** What lies on the table before the first round. */
export interface Layout {
  /** Timeline tiles, in the order of the actions. */
  timeline: string[];
  departments: number[];
  /** A city once for each neutral disk in it. */
  neutralCities: CityId[];
  neutralDonations: DonationId[];
}

/** Something that you did, and that changes Andrew's turn. It holds for the rest of the game. */
export type Fact =
  | { fact: 'cityFull'; city: CityId }
  | { fact: 'donationTaken'; donation: DonationId }
  | { fact: 'tileTaken'; department: number }
  | { fact: 'lastSpaceHeld'; region: Region };

export interface CompanionRound {
  /** In a round in which you choose, once you have. */
  action?: Action;
  facts: Fact[];
}

export interface CompanionGame extends Variant {
  layout: Layout;
  deck: CardId[];
  /** One for each round begun: none during setup, and one more than the last once the game is over. */
  rounds: CompanionRound[];
}

export function dealtCompanionGame({ deal, ...variant }: Setup): CompanionGame {
  const edition = editionOf(variant);
  const { sites, donations } = placeNeutrals(edition, deal.neutralCards);
  const neutralCities = edition.cities.flatMap(({ id, firstSite, sites: own }) =>
    own.flatMap((_, site) => (sites[firstSite + site] ? id : [])),
  );
  const { timeline, departments, deck } = deal;
  return {
    ...variant,
    layout: { timeline, departments, neutralCities, neutralDonations: donations },
    deck,
    rounds: [],
  };
}

/** The table with its layout alone. */
export function dealtTable({ layout, deck, rounds, ...variant }: CompanionGame): GameState {
  const { timeline, departments } = layout;
  const state = layDeal({ ...variant, deal: { timeline, departments, neutralCards: [], deck } });
  state.neutralDonations = layout.neutralDonations;
  for (const city of layout.neutralCities) addDisk(state, city, 'neutral');
  return state;
}

/** The table as it was laid, with what its twists add, before any of your pieces. */
export function laidTable(game: CompanionGame): GameState {
  const state = dealtTable(game);
  layTwists(state);
  return state;
}

export function neutralsOf(game: CompanionGame): Neutrals {
  const table = laidTable(game);
  const cities = editionOf(game).cities.flatMap((city) =>
    city.sites.flatMap((_, site) => (holderOf(table, city, site) === 'neutral' ? city.id : [])),
  );
  return { cities, donations: table.neutralDonations };
}

function learn(table: Table, told: Fact): void {
  const { you } = table;
  switch (told.fact) {
    case 'cityFull':
      while (addDisk(table, told.city, 'you'));
      break;
    case 'donationTaken':
      you.donations = [...you.donations, told.donation];
      break;
    case 'tileTaken':
      if (table.supply.includes(told.department)) takeFromSupply(table, told.department);
      break;
    case 'lastSpaceHeld':
      you.transport[told.region] = editionOf(table).tracks[told.region].length - 1;
  }
}

export interface Followed {
  /** Andrew's side and the Timeline are true. Of your side there is only what you have told. */
  state: GameState;
  /** The events of each round begun. */
  history: GameEvent[][];
}

/** Plays the game by the engine's own rounds, passing over your steps. */
export function followGame(game: CompanionGame): Followed {
  const state = laidTable(game);
  const history = game.rounds.map(({ action, facts }) => {
    const events: GameEvent[] = [];
    // Ending one round turns his card for the next if he chooses, so he must know the facts by then.
    for (const fact of facts) learn(state, fact);
    state.step = 'activation';
    applyMove(state, { type: 'done' }, events);
    if (action && awaitsChoice(state)) applyMove(state, { type: 'chooseAction', action }, events);
    return events.filter(({ type }) => type !== 'cardFiled');
  });
  return { state, history: history.slice(0, ROUNDS) };
}

const awaitsChoice = ({ step }: Table): boolean => step === 'choice';

const withLastRound = (
  game: CompanionGame,
  change: (round: CompanionRound) => CompanionRound,
): CompanionGame => ({
  ...game,
  rounds: game.rounds.map((round, index) => (index === game.rounds.length - 1 ? change(round) : round)),
});

export const withAction = (game: CompanionGame, action: Action): CompanionGame =>
  withLastRound(game, (round) => ({ ...round, action }));

/** The same for two objects that say the same. */
export const factKey = ({ fact, ...about }: Fact): string => `${fact}:${Object.values(about).join()}`;

/** Tells a fact in this round, or takes it back. */
export const withFactToggled = (game: CompanionGame, fact: Fact): CompanionGame =>
  withLastRound(game, (round) => {
    const others = round.facts.filter((told) => factKey(told) !== factKey(fact));
    return { ...round, facts: others.length < round.facts.length ? others : [...others, fact] };
  });

export const withNextRound = (game: CompanionGame): CompanionGame => ({
  ...game,
  rounds: [...game.rounds, { facts: [] }],
});

/** Takes back the latest fact, or else the choice, or else the start of the round. */
export function withLastUndone(game: CompanionGame): CompanionGame {
  const round = game.rounds.at(-1);
  if (!round?.action && !round?.facts.length) return { ...game, rounds: game.rounds.slice(0, -1) };
  return withLastRound(game, ({ action, facts }) =>
    facts.length > 0 ? { ...(action && { action }), facts: facts.slice(0, -1) } : { facts },
  );
}
