import { cityOf, editionOf, type Edition } from '../edition';
import { floorOf, PROJECTS, recordOf, REGIONS, type CityId, type DonationId } from '../ids';
import type { Table } from '../state';
import { bonusItems } from './bonuses';
import { andrewNetwork, bestNetwork } from './connections';
import {
  DONATION_LIMIT,
  donationCount,
  donationRule,
  revealedSpaces,
  typedCount,
  yourLimit,
} from './donations';
import type { Breakdown, Cause, ScoreItem } from './items';
import { andrewLines, YOUR_LINES, type AndrewLine, type ScoreLine, type YourLine } from './lines';
import type { Adjustment, Sheet, YourSheet } from './sheet';
import { sheetOf } from './tableSheet';
import { withTypedLines } from './typed';
import { settleWelfare, type Payments, type Welfare } from './welfare';

export type Winner = 'you' | 'andrew' | 'shared';

export interface Score {
  you: Breakdown<YourLine>;
  andrew: Breakdown<AndrewLine>;
  winner: Winner;
  welfare: Welfare;
}

export const ACTION_CHOICE_VP = 3;

/** What a Department built on a floor scores, counting floors from 0. */
export const floorVp = (floor: number): number => (floor === 3 ? 3 : 2);

function cityItems(edition: Edition, disks: CityId[]): ScoreItem[] {
  const counts = new Map<CityId, number>();
  for (const city of disks) counts.set(city, (counts.get(city) ?? 0) + 1);
  const items: ScoreItem[] = [];
  for (const [city, count] of counts) {
    const each = cityOf(edition, city).vp;
    items.push({ line: 'cities', vp: count * each, cause: { kind: 'city', city, count, each } });
  }
  return items;
}

const donationItems = (
  edition: Edition,
  you: YourSheet,
  held: readonly DonationId[],
  limit: number,
  paid: Payments,
): ScoreItem[] =>
  held.map((donation) => {
    const each = donationRule(edition, donation).vp;
    const count = paid.count[donation] ?? donationCount(edition, you, donation);
    const cause: Cause = { kind: 'donation', donation, count, each, limit };
    if (typedCount(edition, you, donation) !== undefined) cause.typed = true;
    return { line: 'donations', vp: Math.min(limit, count * each), cause };
  });

const adjustmentItems = (adjustments: Adjustment[]): ScoreItem[] =>
  adjustments.map(({ label, vp }) => ({ line: 'adjustments', vp, cause: { kind: 'adjustment', label } }));

function yourItems(edition: Edition, { you }: Sheet, limit: number, paid: Payments): ScoreItem[] {
  const items: ScoreItem[] = [];
  if (you.track) items.push({ line: 'track', vp: you.track, cause: { kind: 'track' } });
  if (you.actionChoiceTile)
    items.push({ line: 'actionChoiceTile', vp: ACTION_CHOICE_VP, cause: { kind: 'actionChoiceTile' } });
  if (you.standing)
    items.push({ line: 'employees', vp: you.standing, cause: { kind: 'employees', count: you.standing } });
  for (const { id, cell } of you.departments) {
    items.push({
      line: 'departments',
      vp: floorVp(floorOf(cell)),
      cause: { kind: 'department', department: id, cell },
    });
  }
  for (const project of PROJECTS) {
    revealedSpaces(edition, you, project).forEach(({ vp, assumed }, space) => {
      const guessed = assumed === true || (assumed?.includes('vp') ?? false);
      if (vp) items.push({ line: 'tabs', vp, cause: { kind: 'tabSpace', project, space, assumed: guessed } });
    });
  }
  const network = bestNetwork(edition, you);
  if (network) items.push({ line: 'connections', vp: network.vp, cause: { kind: 'network', network } });
  return items.concat(
    cityItems(
      edition,
      you.projects.map(({ city }) => city),
    ),
    donationItems(edition, you, you.donations, limit, paid),
    bonusItems(edition, you, network?.vp ?? 0),
    adjustmentItems(you.adjustments),
  );
}

function andrewItems(edition: Edition, { you, andrew }: Sheet, paid: Payments): ScoreItem[] {
  const items: ScoreItem[] = [];
  edition.vpCards.forEach((each, pile) => {
    const count = andrew.cards[pile] ?? 0;
    if (count) items.push({ line: 'cards', vp: count * each, cause: { kind: 'pile', pile, count, each } });
  });
  const { tile, lastSpace } = edition.andrewScores;
  const tiles = andrew.departments;
  if (tiles)
    items.push({
      line: 'departments',
      vp: tiles * tile,
      cause: { kind: 'tiles', count: tiles, each: tile },
    });
  for (const region of REGIONS) {
    const onLast = andrew.transport[region] === edition.tracks[region].length - 1;
    if (onLast) items.push({ line: 'transport', vp: lastSpace, cause: { kind: 'lastSpace', region } });
  }
  const network = andrewNetwork(edition, andrew);
  if (network) items.push({ line: 'connections', vp: network.vp, cause: { kind: 'network', network } });
  return items.concat(
    cityItems(edition, andrew.cities),
    donationItems(edition, you, andrew.donations, DONATION_LIMIT, paid),
    adjustmentItems(andrew.adjustments),
  );
}

function breakdown<L extends ScoreLine>(names: readonly L[], items: ScoreItem[]): Breakdown<L> {
  const lines = recordOf(names, () => 0);
  const sums: Partial<Record<ScoreLine, number>> = lines;
  let total = 0;
  for (const { line, vp } of items) {
    sums[line] = (sums[line] ?? 0) + vp;
    total += vp;
  }
  return { total, lines, items };
}

export function scoreSheet(sheet: Sheet): Score {
  const edition = editionOf(sheet);
  const limit = yourLimit(edition, sheet.you);
  const welfare = settleWelfare(sheet, limit);
  const you = breakdown(YOUR_LINES, withTypedLines(yourItems(edition, sheet, limit, welfare.you), sheet.you));
  const andrew = breakdown(
    andrewLines(edition),
    withTypedLines(andrewItems(edition, sheet, welfare.andrew), sheet.andrew),
  );
  const winner = you.total === andrew.total ? 'shared' : you.total > andrew.total ? 'you' : 'andrew';
  return { you, andrew, winner, welfare };
}

/** The score if the game ended now. */
export const scoreTable = (table: Table): Score => scoreSheet(sheetOf(table));
