import { cardOf, departmentOf, editionOf, LATEST_EDITION, type Edition } from './edition';
import { ACTIONS, NEUTRAL_DISKS, ROUNDS, SUPPLY_TILES, type CardId, type Difficulty, type Pool } from './ids';
import { placeNeutrals } from './neutrals';
import { randomFrom, shuffled, type Random } from './random';
import type { Setup, Variant } from './state';

const BASE_DEPARTMENTS = 16;
const KINDS_OF_EACH_TYPE = 4;

/** The Timeline tile that a side is on. */
export const tileOf = (side: string): string => side.slice(0, -1);
const twice = (ids: number[]): number[] => [...ids, ...ids];

function drawTimeline(edition: Edition, random: Random): string[] {
  const tiles = [...new Set(Object.keys(edition.timelineTiles).map(tileOf))];
  return shuffled(tiles, random)
    .slice(0, ACTIONS.length)
    .map((tile) => tile + (random(2) ? 'b' : 'a'));
}

/** The most copies of a tile that a pool can put in the supply. */
export const poolCopies = (pool: Pool, tile: number): number =>
  pool === 'open' ? 1 : pool === 'base' && tile > BASE_DEPARTMENTS ? 0 : 2;

function poolTiles(edition: Edition, pool: Pool, random: Random): number[] {
  const ids = edition.departments.map(({ id }) => id);
  if (pool === 'open') return ids;
  if (pool === 'base') return twice(ids.filter((id) => id <= BASE_DEPARTMENTS));
  return twice(
    ACTIONS.flatMap((type) =>
      shuffled(
        ids.filter((id) => departmentOf(edition, id).type === type),
        random,
      ).slice(0, KINDS_OF_EACH_TYPE),
    ),
  );
}

/** A shuffled deck in a difficulty's mix. */
export function drawDeck(edition: Edition, difficulty: Difficulty, random: Random): CardId[] {
  const draw = (deck: 'normal' | 'advanced') =>
    shuffled(
      edition.cards.filter((card) => card.deck === deck),
      random,
    ).slice(0, edition.difficulty[difficulty][deck]);
  return shuffled([...draw('normal'), ...draw('advanced')], random).map((card) => card.id);
}

/** What is left out is the base pool, no table rule and the latest edition. */
export type DealRequest = Partial<Variant> & Pick<Variant, 'difficulty'> & { seed: string };

/** Each part has its own stream, so a seed lays the same table at every difficulty. */
export function dealGame({
  seed,
  edition: number = LATEST_EDITION,
  pool = 'base',
  options = {},
  ...chosen
}: DealRequest): Setup {
  const variant: Variant = { edition: number, pool, options, ...chosen };
  const { difficulty } = variant;
  const edition = editionOf(variant);
  const stream = (part: string) => randomFrom(`${part}:${seed}`);
  const tiles = stream('departments');
  const cards = shuffled(edition.cards, stream('neutrals')).map((card) => card.id);
  return {
    ...variant,
    deal: {
      timeline: drawTimeline(edition, stream('timeline')),
      departments: shuffled(poolTiles(edition, pool, tiles), tiles)
        .slice(0, SUPPLY_TILES)
        .sort((a, b) => a - b),
      neutralCards: cards.slice(0, placeNeutrals(edition, cards).drawn),
      deck: drawDeck(edition, difficulty, stream(`deck-${difficulty}`)),
    },
  };
}

export type DealFault = 'timeline' | 'departments' | 'neutralCards' | 'deck' | 'mix';

const distinct = <T>(items: readonly T[]): boolean => new Set(items).size === items.length;

function poolCouldGive(edition: Edition, pool: Pool, tiles: number[]): boolean {
  if (tiles.length !== SUPPLY_TILES || !tiles.every((tile) => edition.departmentById.has(tile))) return false;
  if (tiles.some((tile) => tiles.filter((other) => other === tile).length > poolCopies(pool, tile)))
    return false;
  if (pool !== 'expansion') return true;
  return ACTIONS.every(
    (type) =>
      new Set(tiles.filter((tile) => departmentOf(edition, tile).type === type)).size <= KINDS_OF_EACH_TYPE,
  );
}

/** The part of a deal that the rules could not have produced, if any. */
export function dealFault(setup: Setup): DealFault | null {
  const edition = editionOf(setup);
  const { timeline, departments, neutralCards, deck } = setup.deal;
  const areCards = (cards: CardId[]) => distinct(cards) && cards.every((card) => edition.cardById.has(card));

  const sidesExist = timeline.every((side) => Object.hasOwn(edition.timelineTiles, side));
  if (timeline.length !== ACTIONS.length || !sidesExist || !distinct(timeline.map(tileOf))) return 'timeline';
  if (!poolCouldGive(edition, setup.pool, departments)) return 'departments';
  if (!areCards(neutralCards)) return 'neutralCards';
  const { drawn, disks } = placeNeutrals(edition, neutralCards);
  if (drawn !== neutralCards.length || disks !== NEUTRAL_DISKS) return 'neutralCards';
  if (deck.length !== ROUNDS || !areCards(deck)) return 'deck';
  const advanced = deck.filter((card) => cardOf(edition, card).deck === 'advanced').length;
  return advanced === edition.difficulty[setup.difficulty].advanced ? null : 'mix';
}
