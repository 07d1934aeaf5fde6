/** What a score sheet still has to say, and no more than its score needs. */
import { editionOf } from '../edition';
import type { DonationRule } from '../edition/donations';
import {
  DONATIONS,
  NETWORK_OF_LIBRARIES,
  POST_OFFICE,
  PUBLIC_RELATIONS,
  REGIONS,
  ROUNDS,
  type DonationId,
} from '../ids';
import { DONATION_LIMIT, donationCount, donationRule, typedCount } from './donations';
import type { YourTypedLine } from './lines';
import { scoreSheet } from './score';
import type { Sheet, SheetProject, YourSheet } from './sheet';
import { scoredDonations, typedLine, untypedCounted } from './typed';

/** The numbers that only a donation needs. A sheet holds 0 for one that was never given. */
export const HOLDINGS = ['missions', 'money', 'goods'] as const;
export type Holding = (typeof HOLDINGS)[number];

export interface Wanted {
  /** Donations whose count the pieces on the sheet cannot give, or whose count was typed. */
  counts: DonationId[];
  /** Projects whose type a donation counts, and is not known. */
  types: SheetProject[];
  holdings: Holding[];
  /** Your limit, which matters and which the tabs on the sheet cannot give. */
  limit: boolean;
}

const isTyped = (you: YourSheet, line: YourTypedLine) => typedLine(you, line) !== undefined;

/** Every game puts a Housing disk on the map, so a map without yours was not entered. */
const hasMap = (you: YourSheet) => you.projects.length > 0 && !isTyped(you, 'cities');

const hasTracks = (you: YourSheet) => REGIONS.some((region) => you.transport[region] > 0);

function piecesTell(you: YourSheet, { per }: DonationRule): boolean {
  switch (per) {
    case 'projects':
    case 'regions':
      return hasMap(you);
    case 'departments':
    case 'donations':
      return !isTyped(you, per);
    case 'tracks':
      // Someone who types totals leaves Connections blank if they have none, and may have a Railroad all the same.
      return (hasMap(you) && !isTyped(you, 'connections')) || hasTracks(you);
    default:
      return true;
  }
}

/** Whether the board that gives a donation's count has been entered, and not merely left blank. */
const boardGives = (you: YourSheet, rule: DonationRule): boolean =>
  rule.per === 'tracks' ? hasTracks(you) : piecesTell(you, rule);

/** The typed figures that stood in for something which a change to the sheet has now given, or has replaced. */
export function outlivedBy(before: Sheet, after: Sheet): { counts: DonationId[]; limit: boolean } {
  const counts = DONATIONS.filter((donation) => {
    if (after.you.typed?.counts?.[donation] === undefined) return false;
    const [was, rule] = [donationRule(editionOf(before), donation), donationRule(editionOf(after), donation)];
    return was.name !== rule.name || (!boardGives(before.you, was) && boardGives(after.you, rule));
  });
  return { counts, limit: isTyped(before.you, 'tabs') && !isTyped(after.you, 'tabs') };
}

export function wantedOf(sheet: Sheet): Wanted {
  const { you, andrew } = sheet;
  const edition = editionOf(sheet);
  const held = [...new Set([...scoredDonations(andrew), ...scoredDonations(you)])];
  const anyCounts = (per: DonationRule['per']) => held.some((id) => donationRule(edition, id).per === per);
  const mayPassLimit = (donation: DonationId) => {
    const { per, vp } = donationRule(edition, donation);
    return per === 'payments' || vp * donationCount(edition, you, donation) > DONATION_LIMIT;
  };
  const counts = held.filter(
    (id) => typedCount(edition, you, id) !== undefined || !piecesTell(you, donationRule(edition, id)),
  );
  const counted = held.filter((id) => !counts.includes(id));
  return {
    counts,
    types: [...new Set(counted.flatMap((id) => untypedCounted(edition, you, id)))],
    holdings: HOLDINGS.filter((holding) => anyCounts(holding === 'missions' ? 'missions' : 'payments')),
    limit:
      you.typed?.limit !== undefined || (isTyped(you, 'tabs') && scoredDonations(you).some(mayPassLimit)),
  };
}

/** A sign that a sheet is not complete. */
export type SheetGap =
  | { gap: 'you' }
  | { gap: 'cards'; count: number }
  | { gap: 'count'; donation: DonationId }
  | { gap: 'disagrees'; donation: DonationId; typed: number; counted: number }
  | { gap: 'holding'; holding: Holding }
  | { gap: 'type'; city: string }
  | { gap: 'bonus'; department: number };

const COUNT_THE_MAP = [PUBLIC_RELATIONS, POST_OFFICE, NETWORK_OF_LIBRARIES];

/** The companion hands you the Action Choice tile itself, so that is no entry of yours. */
const isYoursBlank = (sheet: Sheet): boolean =>
  !sheet.you.typed?.lines &&
  scoreSheet(sheet).you.items.every(({ vp, line }) => vp === 0 || line === 'actionChoiceTile');

/** `given` are the holdings for which a 0 is meant. */
export function gapsIn(sheet: Sheet, given: readonly Holding[] = []): SheetGap[] {
  const { you, andrew } = sheet;
  const edition = editionOf(sheet);
  const { counts, types, holdings } = wantedOf(sheet);
  const count = andrew.cards.reduce((sum, pile) => sum + pile, 0);
  const gaps: SheetGap[] = isYoursBlank(sheet) ? [{ gap: 'you' }] : [];
  if (count < ROUNDS && typedLine(andrew, 'cards') === undefined) gaps.push({ gap: 'cards', count });
  for (const donation of counts) {
    const typed = you.typed?.counts?.[donation];
    const counted = donationCount(edition, { ...you, typed: undefined }, donation);
    if (typed === undefined) gaps.push({ gap: 'count', donation });
    else if (typed !== counted && boardGives(you, donationRule(edition, donation)))
      gaps.push({ gap: 'disagrees', donation, typed, counted });
  }
  for (const holding of holdings)
    if (!you[holding] && !given.includes(holding)) gaps.push({ gap: 'holding', holding });
  for (const { city } of types) gaps.push({ gap: 'type', city });
  if (!hasMap(you) && !isTyped(you, 'bonuses'))
    for (const { id, staffed } of you.departments)
      if (staffed && COUNT_THE_MAP.includes(id)) gaps.push({ gap: 'bonus', department: id });
  return gaps;
}
