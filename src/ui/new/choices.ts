import type { Options, Pool } from '../../engine';

export const POOL_DETAILS: Record<Pool, string> = {
  base: 'Drawn from two copies each of Departments 1–16.',
  expansion: 'Drawn from two copies each of four Departments of every type, picked from all 32.',
  open: 'Drawn from one copy each of all 32 Departments.',
};

export const TABLE_RULE_CHOICES: { option: keyof Options; label: string; detail: string }[] = [
  {
    option: 'andrewSkipsTwins',
    label: 'Andrew skips twin tiles',
    detail: 'He never takes both copies of a Department in one turn.',
  },
  {
    option: 'actionChoiceTile',
    label: 'Action Choice tile',
    detail: 'Once in the game, use the Departments of another action.',
  },
  {
    option: 'newBeginning',
    label: 'A New Beginning',
    detail: 'The expansion’s start: spend $50 on your goods, employees, VP and first moves.',
  },
];
