/* oxlint-disable typescript/no-non-null-assertion -- Hot loops over lists of known length. */
/** What twists add to a position. All of these features are 0 in the printed game. */
import { andrewNetwork, cityOf, editionOf, type Edition, type Table } from '../../engine';
import { AT, type Vector } from './layout';
import { BLOCKED, linkDistances, linkMapOf } from './links';
import type { MapSummary } from './mapFeatures';
import { perEdition } from './perEdition';
import { byRegion, pricesOf, RAILROAD } from './prices';
import type { Schedule } from './timelineFeatures';

const linksOf = perEdition(linkMapOf);

/** You choose half of the actions, and about one in four of those is Construction. */
const YOUR_CONSTRUCTION = 1 / 8;
const HIS_CALL = 1 / 2;

/** For each city, the chance that no card still to come has Andrew build there. */
function chancesToMiss(edition: Edition, { cards, left }: Schedule): number[] {
  const misses = edition.cities.map(() => 1);
  for (const { card, share } of cards) {
    const built = share * left * (YOUR_CONSTRUCTION + (card.action === 'construction' ? HIS_CALL : 0));
    for (const id of card.construction) misses[cityOf(edition, id).index]! *= 1 - built;
  }
  return misses;
}

/** What his network scores, and what it is likely to gain: at his present levels, and on rails. */
interface NetworkOutlook {
  vp: number;
  asLevels: number;
  onRails: number;
  /** As `asLevels`, with long odds counted for more. */
  atBest: number;
}

/** Reads the positions of one turn. */
export class TwistReader {
  private readonly edition: Edition;
  private readonly printed: Edition;
  private misses: number[] | undefined;
  /** By the cities that are full, since nothing else that you do in a turn touches his network. */
  private readonly networks = new Map<number, NetworkOutlook>();

  constructor(
    table: Table,
    private readonly schedule: Schedule,
  ) {
    this.edition = editionOf(table);
    this.printed = editionOf({ edition: table.edition });
  }

  /** A city costs minus the logarithm of his chance to enter it, so the cheapest tree is his likeliest network. */
  private readNetwork(table: Table, full: number): NetworkOutlook {
    const { edition } = this;
    const misses = (this.misses ??= chancesToMiss(edition, this.schedule));
    const held = edition.cities
      .filter(({ firstSite, sites }) =>
        table.sites.slice(firstSite, firstSite + sites.length).includes('andrew'),
      )
      .map(({ id }) => id);
    const costs = Float64Array.from(edition.cities, ({ id, index }) => {
      if (held.includes(id)) return 0;
      const shut = full & (1 << index) || table.andrew.disks === 0;
      return shut ? BLOCKED : Math.min(BLOCKED, -Math.log(1 - misses[index]!));
    });
    const map = linksOf(table);
    const { tracks, links } = pricesOf(table);
    const levels = byRegion(table.andrew.transport).map((space, r) => tracks[r]![space]!.level);
    const goals = linkDistances(map, costs).map((distance, g) => {
      const { points, regions } = map.goals[g]!;
      const row = links[points]!;
      const now = row[Math.min(...regions.map((r) => levels[r]!))]!;
      return { chance: Math.exp(-distance), now, best: row[RAILROAD]! };
    });
    const vp = andrewNetwork(edition, { cities: held, transport: table.andrew.transport })?.vp ?? 0;
    return {
      vp,
      asLevels: Math.max(0, ...goals.map(({ chance, now }) => chance * (now - vp))),
      onRails: Math.max(0, ...goals.map(({ chance, best }) => chance * (best - vp))),
      atBest: Math.max(0, ...goals.map(({ chance, now }) => Math.sqrt(chance) * (now - vp))),
    };
  }

  /** Returns the VP of Andrew's network. */
  read(table: Table, { full }: MapSummary, x: Vector): number {
    const { edition, printed, schedule } = this;
    const { closedCities = [], closedDonations = [], andrewOpening = [] } = table.twists ?? {};
    const toCome = schedule.left / 20;
    edition.vpCards.forEach((vp, pile) => (x[AT.twistCards + pile] = (vp - printed.vpCards[pile]!) * toCome));
    const tile = edition.andrewScores.tile - printed.andrewScores.tile;
    x[AT.twistTile.toCome] = tile * toCome;
    x[AT.twistTile.inSupply] = (tile * Math.min(table.supply.length, schedule.left)) / 12;
    const surcharge = edition.donationPrice.surcharge / 3;
    x[AT.twistSurcharge.each] = surcharge;
    x[AT.twistSurcharge.toCome] = (surcharge * schedule.donations) / 4;
    x[AT.twistSurcharge.paid] = (surcharge * table.you.donations.length) / 4;
    x[AT.twistLaid.closedCities] = closedCities.length / 3;
    x[AT.twistLaid.closedDonations] = closedDonations.length / 3;
    x[AT.twistLaid.andrewOpening] = andrewOpening.length / 4;
    if (!edition.andrewScores.network) return 0;

    let network = this.networks.get(full);
    if (!network) this.networks.set(full, (network = this.readNetwork(table, full)));
    x[AT.twistNetwork.toCome] = toCome;
    x[AT.twistNetwork.asLevels] = network.asLevels / 5;
    x[AT.twistNetwork.onRails] = network.onRails / 5;
    x[AT.twistNetwork.atBest] = network.atBest / 5;
    return network.vp;
  }
}
