import { t } from '@lingui/core/macro';
import type { TabSpace } from '../engine';
import { amountWords } from './amounts';

/** What a tab's space gives once it is revealed. */
export function tabSpaceWords({
  project,
  income: paid = {},
  orMoney: money,
  vp,
  donationCap,
}: TabSpace): string {
  const income = amountWords(paid);
  if (project)
    return money ? t`a project that pays ${income} or $${money}` : t`a project that pays ${income}`;
  return donationCap && !vp
    ? t`${donationCap} VP more on the limit of each of your donations`
    : amountWords({ vp });
}
