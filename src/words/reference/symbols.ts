import { t } from '@lingui/core/macro';
import { ACTION_NAMES, LEVEL_NAMES, PROJECT_NAMES } from '../names';

/** What each icon stands for. */
export const SYMBOLS = {
  money: t({ message: 'Money', context: 'legend' }),
  goods: t`Goods cube`,
  study: t({ message: 'Study', context: 'legend' }),
  moves: t({ message: 'Moves', context: 'legend' }),
  vp: t`Victory points (VP)`,
  employees: t`Employee`,
  lying: t`Lying employee`,
  mission: t`Mission`,
  jump: t`Jump, a free move`,
  ...ACTION_NAMES,
  department: t`Department`,
  ...PROJECT_NAMES,
  any: t`Any project; the Action Choice tile`,
  town: t`Small town`,
  link: t`Connection points`,
  wheel: t`Building here pays transport income`,
  ...LEVEL_NAMES,
  donation: t`Donation`,
  andrew: t`Andrew`,
  slide: t`His card slides`,
  arrow: t`Gives, or becomes`,
  check: t({ message: 'Built', context: 'legend' }),
  cross: t({ message: 'Blocked', context: 'legend' }),
};

export const DISKS = { you: t`Your disk`, andrew: t`Andrew’s disk`, neutral: t`Neutral disk` };
