/** Figures that were typed on a score sheet, in place of the pieces that they come from. */
import type { Edition } from '../edition';
import type { DonationId } from '../ids';
import { countsProject, donationRule, typedCount } from './donations';
import type { ScoreItem } from './items';
import type { ScoreLine } from './lines';
import type { AndrewSheet, Sheet, SheetProject, YourSheet } from './sheet';

type SheetSide = YourSheet | AndrewSheet;

export const typedLine = (side: SheetSide, line: ScoreLine): number | undefined =>
  (side.typed?.lines as Partial<Record<ScoreLine, number>> | undefined)?.[line];

/** Whether some figure stands in for pieces, so that the board does not show the whole game. */
export const hasTyped = ({ you, andrew }: Sheet): boolean => Boolean(you.typed ?? andrew.typed);

/** A typed line already includes its Welfare payments, so its donations take nothing from the purse. */
export const scoredDonations = (side: SheetSide): readonly DonationId[] =>
  typedLine(side, 'donations') === undefined ? side.donations : [];

/** Each typed line is one item, in place of all that its pieces would score. */
export function withTypedLines(items: ScoreItem[], side: SheetSide): ScoreItem[] {
  if (!side.typed?.lines) return items;
  const totals = Object.entries(side.typed.lines) as [ScoreLine, number][];
  return [
    ...items.filter(({ line }) => typedLine(side, line) === undefined),
    ...totals.map(([line, vp]): ScoreItem => ({
      line,
      vp,
      cause: { kind: 'adjustment' },
    })),
  ];
}

/** The projects that a donation might count, if their type were known. */
export function untypedCounted(edition: Edition, you: YourSheet, donation: DonationId): SheetProject[] {
  const rule = donationRule(edition, donation);
  if (rule.per !== 'projects' || !rule.types || typedCount(edition, you, donation) !== undefined) return [];
  return you.projects.filter(
    (built) => built.untyped && countsProject(edition, { ...rule, types: undefined }, built),
  );
}
