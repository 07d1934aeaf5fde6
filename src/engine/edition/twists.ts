/** House rules of this app's own. None is in the printed game. */
import type { Cell, CityId, DonationId, Project, Side } from '../ids';
import type { Figures, Opening } from './figures';

/** A game stores each twist's value, so that retuning a rank or a chapter changes no saved game. */
export interface Twists {
  /** The values of his five VP cards. */
  andrewCards?: readonly number[];
  /** His VP for each Department tile. */
  andrewTile?: number;
  /** He scores his best network, as you do. */
  andrewNetwork?: true;
  /** These stand built and unstaffed from the start. */
  departments?: readonly { id: number; cell: Cell }[];
  /** Every free site of these takes a neutral disk. */
  closedCities?: readonly CityId[];
  closedDonations?: readonly DonationId[];
  /** He starts with a disk in each of these, if it has room. */
  andrewOpening?: readonly CityId[];
  /** Added to what you start with. */
  money?: number;
  goods?: number;
  /** The side that a tab must be played on. */
  sides?: Partial<Record<Project, Side>>;
  /** Added to the price of each donation of yours, after any discount. */
  donationSurcharge?: number;
}

export type Twist = keyof Twists;

/** The range of a twist's numbers, or the length of its list. Twists are shown and laid in this order. */
export const TWIST_LIMITS = {
  andrewCards: { least: 0, most: 12 },
  andrewTile: { least: 0, most: 6 },
  andrewNetwork: {},
  departments: { most: 4 },
  closedCities: { most: 4 },
  closedDonations: { most: 5 },
  andrewOpening: { most: 8 },
  money: { least: -12, most: 12 },
  goods: { least: -4, most: 4 },
  sides: {},
  donationSurcharge: { least: 1, most: 5 },
} as const satisfies Record<Twist, { least?: number; most?: number }>;

export const TWISTS = Object.keys(TWIST_LIMITS) as readonly Twist[];

/** The only ones that have an effect on a score sheet. */
export const SCORING_TWISTS: readonly Twist[] = ['andrewCards', 'andrewTile', 'andrewNetwork'];

export const twistedOpening = (opening: Opening, { money = 0, goods = 0 }: Twists = {}): Opening => ({
  ...opening,
  money: Math.max(0, opening.money + money),
  goods: Math.max(0, opening.goods + goods),
});

/** The twists that change a figure. Those that lay pieces are in `round/twists.ts`. */
export const twisted = (figures: Figures, twists: Twists): Figures => ({
  ...figures,
  opening: twistedOpening(figures.opening, twists),
  donationPrice: {
    ...figures.donationPrice,
    surcharge: twists.donationSurcharge ?? figures.donationPrice.surcharge,
  },
  vpCards: twists.andrewCards ?? figures.vpCards,
  andrewScores: {
    ...figures.andrewScores,
    tile: twists.andrewTile ?? figures.andrewScores.tile,
    network: twists.andrewNetwork ?? figures.andrewScores.network,
  },
});
