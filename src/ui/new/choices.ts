import { t } from '@lingui/core/macro';
import type { Options, Pool } from '../../engine';

export const POOL_DETAILS: Record<Pool, string> = {
  base: t`Drawn from two copies each of Departments 1–16.`,
  expansion: t`Drawn from two copies each of four Departments of every type, picked from all 32.`,
  open: t`Drawn from one copy each of all 32 Departments.`,
};

export const TABLE_RULE_CHOICES: { option: keyof Options; label: string; detail: string }[] = [
  {
    option: 'andrewSkipsTwins',
    label: t`Andrew skips twin tiles`,
    detail: t`He never takes both copies of a Department in one turn.`,
  },
  {
    option: 'actionChoiceTile',
    label: t`Action Choice tile`,
    detail: t`Once in the game, use the Departments of another action.`,
  },
  {
    option: 'newBeginning',
    label: t`A New Beginning`,
    detail: t`The expansion’s start: spend $50 on your goods, employees, VP and first moves.`,
  },
];
