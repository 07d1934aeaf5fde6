import { t } from '@lingui/core/macro';
import type { Rank } from '../../coach/ranks';
import { LATEST_EDITION } from '../../engine';
import { numberWords } from '../../words/format';
import { twistWords } from '../../words/twists';

/** The one house rule that a rank adds to the rank below, or makes harsher. */
export const rankRuleWords = ({ twists, adds }: Rank): string | undefined =>
  twistWords({ edition: LATEST_EDITION, twists }, adds);

export function rankRateWords({ winRate }: Rank): string | undefined {
  if (winRate === undefined) return undefined;
  const percent = numberWords(winRate, { style: 'percent' });
  return t`The coach wins ${percent} of its games here.`;
}
