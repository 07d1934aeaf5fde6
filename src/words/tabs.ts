import type { TabSpace } from '../engine';
import { amountWords } from './amounts';

/** What a tab's space gives once it is revealed. */
export function tabSpaceWords({ project, income = {}, orMoney, vp, donationCap }: TabSpace): string {
  if (project) return `a project that pays ${amountWords(income)}${orMoney ? ` or $${orMoney}` : ''}`;
  if (vp) return `${vp} VP`;
  return donationCap ? `${donationCap} VP more on the limit of each of your donations` : 'nothing';
}
