import { leftmostFreeSite, occupy } from './board';
import { cardOf, cityOf, type Edition } from './edition';
import { NEUTRAL_DISKS, type CardId, type DonationId } from './ids';
import type { Holder } from './state';

export interface Neutrals {
  sites: (Holder | null)[];
  donations: DonationId[];
  /** How many of the cards were drawn, and how many disks they placed. */
  drawn: number;
  disks: number;
}

/** Draws cards in order until the last neutral disk is placed, or the cards run out. */
export function placeNeutrals(edition: Edition, cards: readonly CardId[]): Neutrals {
  const neutrals: Neutrals = {
    sites: Array.from({ length: edition.siteCount }, () => null),
    donations: [],
    drawn: 0,
    disks: 0,
  };
  for (const id of cards) {
    if (neutrals.disks === NEUTRAL_DISKS) break;
    const card = cardOf(edition, id);
    neutrals.drawn++;
    if (!neutrals.donations.includes(card.donation)) {
      neutrals.donations.push(card.donation);
      neutrals.disks++;
    }
    for (const name of card.construction) {
      const city = cityOf(edition, name);
      const site = leftmostFreeSite(neutrals, city);
      if (site < 0 || neutrals.disks === NEUTRAL_DISKS) continue;
      occupy(neutrals, city, site, 'neutral');
      neutrals.disks++;
    }
  }
  return neutrals;
}
