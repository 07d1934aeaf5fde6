/** What a donation counts. Each use has its own message, since a noun changes with its case and its number. */
import { plural, t } from '@lingui/core/macro';
import type { CitySize, DonationRule, Region } from '../engine';
import { amountWords } from './amounts';
import { either } from './format';
import { ACTION_NAMES, LEVEL_NAMES, PROJECT_NAMES } from './names';
import { IN_REGION, ON_FLOOR } from './places';

/** The thing counted, before any place narrows it. */
interface Forms {
  /** "projects", in a donation's name. */
  things: string;
  /** "Projects", as the label of a number. */
  title: string;
  /** "3 projects" */
  counted(count: number): string;
  /** "2 VP for each project" */
  each(vp: number): string;
}

const anyOf = <T>(list: readonly T[], name: (item: T, index: number) => string): string =>
  either([...new Set(list)].map(name));

const projects = (): Forms => ({
  things: t({ message: 'projects', context: 'what a donation counts' }),
  title: t({ message: 'Projects', context: 'what a donation counts' }),
  counted: (count) => plural(count, { one: '# project', other: '# projects' }),
  each: (vp) => t`${vp} VP for each project`,
});

const projectsOf = (kinds: string): Forms => ({
  things: t({ message: `${kinds} projects`, comment: '"Housing or Commerce projects"' }),
  title: t({ message: `${kinds} projects`, context: 'label' }),
  counted: (count) => plural(count, { one: `# ${kinds} project`, other: `# ${kinds} projects` }),
  each: (vp) => t`${vp} VP for each ${kinds} project`,
});

const departments = (): Forms => ({
  things: t({ message: 'Departments', context: 'what a donation counts' }),
  title: t({ message: 'Departments', context: 'what a donation counts' }),
  counted: (count) => plural(count, { one: '# Department', other: '# Departments' }),
  each: (vp) => t`${vp} VP for each Department`,
});

const departmentsOf = (actions: string): Forms => ({
  things: t({ message: `${actions} Departments`, comment: '"Management or Research Departments"' }),
  title: t({ message: `${actions} Departments`, context: 'label' }),
  counted: (count) => plural(count, { one: `# ${actions} Department`, other: `# ${actions} Departments` }),
  each: (vp) => t`${vp} VP for each ${actions} Department`,
});

const regions = (): Forms => ({
  things: t({ message: 'regions', context: 'what a donation counts' }),
  title: t({ message: 'Regions', context: 'what a donation counts' }),
  counted: (count) => plural(count, { one: '# region', other: '# regions' }),
  each: (vp) => t`${vp} VP for each region`,
});

const regionsAt = (levels: string): Forms => ({
  things: t({
    message: `regions at ${levels}`,
    comment: 'By the level of your transport: "regions at Railroad".',
  }),
  title: t`Regions at ${levels}`,
  counted: (count) => plural(count, { one: `# region at ${levels}`, other: `# regions at ${levels}` }),
  each: (vp) => t`${vp} VP for each region at ${levels}`,
});

function formsOf(rule: DonationRule): Forms {
  switch (rule.per) {
    case 'projects':
      return rule.types ? projectsOf(anyOf(rule.types, (type) => PROJECT_NAMES[type])) : projects();
    case 'departments':
      return rule.types ? departmentsOf(anyOf(rule.types, (type) => ACTION_NAMES[type])) : departments();
    case 'tracks':
      return rule.levels ? regionsAt(anyOf(rule.levels, (level) => LEVEL_NAMES[level])) : regions();
    case 'regions':
      return {
        things: t`regions with a project of yours`,
        title: t`Regions with a project of yours`,
        counted: (count) =>
          plural(count, {
            one: '# region with a project of yours',
            other: '# regions with a project of yours',
          }),
        each: (vp) => t`${vp} VP for each region with a project of yours`,
      };
    case 'donations':
      return {
        things: t`donations of yours`,
        title: t`Donations of yours`,
        counted: (count) => plural(count, { one: '# donation of yours', other: '# donations of yours' }),
        each: (vp) => t`${vp} VP for each donation of yours`,
      };
    case 'standing':
      return {
        things: t`standing employees`,
        title: t`Standing employees`,
        counted: (count) => plural(count, { one: '# standing employee', other: '# standing employees' }),
        each: (vp) => t`${vp} VP for each standing employee`,
      };
    case 'missions':
      return {
        things: t`employees on a Mission`,
        title: t`Employees on a Mission`,
        counted: (count) =>
          plural(count, { one: '# employee on a Mission', other: '# employees on a Mission' }),
        each: (vp) => t`${vp} VP for each employee on a Mission`,
      };
    case 'payments': {
      const amount = amountWords({ money: rule.money, goods: rule.goods });
      return {
        things: t`payments of ${amount}`,
        title: t`Payments of ${amount}`,
        counted: (count) =>
          plural(count, { one: `# payment of ${amount}`, other: `# payments of ${amount}` }),
        each: (vp) => t`${vp} VP for each payment of ${amount}`,
      };
    }
    case 'once':
      return {
        things: t({ message: 'outright gift', comment: 'A donation that scores once, and counts nothing.' }),
        title: t`Outright gift`,
        counted: (count) => plural(count, { one: '# outright gift', other: '# outright gifts' }),
        each: (vp) => t`${vp} VP outright`,
      };
  }
}

// In a list of places English gives the preposition once. A language that repeats it can, in these later forms.
const OR_IN_REGION: Record<Region, string> = {
  west: t({ message: 'West', context: 'after “in the East or”' }),
  midwest: t({ message: 'Midwest', context: 'after “in the West or”' }),
  east: t({ message: 'East', context: 'after “in the West or”' }),
  south: t({ message: 'South', context: 'after “in the West or”' }),
};
const OR_ON_FLOOR = [
  t({ message: 'ground floor', context: 'after “on the top floor or”' }),
  t({ message: 'second floor', context: 'after “on the ground floor or”' }),
  t({ message: 'third floor', context: 'after “on the ground floor or”' }),
  t({ message: 'top floor', context: 'after “on the ground floor or”' }),
];

/** Where one project is, and where several are. */
const IN_SIZE: Record<CitySize, { one: string; several: string }> = {
  small: { one: t`in a small town`, several: t`in small towns` },
  medium: { one: t`in a medium city`, several: t`in medium cities` },
  major: { one: t`in a major city`, several: t`in major cities` },
};
const OR_IN_SIZE: typeof IN_SIZE = {
  small: {
    one: t({ message: 'a small town', context: 'after “in a major city or”' }),
    several: t({ message: 'small towns', context: 'after “in major cities or”' }),
  },
  medium: {
    one: t({ message: 'a medium city', context: 'after “in a small town or”' }),
    several: t({ message: 'medium cities', context: 'after “in small towns or”' }),
  },
  major: {
    one: t({ message: 'a major city', context: 'after “in a small town or”' }),
    several: t({ message: 'major cities', context: 'after “in small towns or”' }),
  },
};

function placesOf(rule: DonationRule, number: 'one' | 'several'): (string | undefined)[] {
  if (rule.per === 'departments')
    return [rule.rows && anyOf(rule.rows, (row, later) => (later ? OR_ON_FLOOR : ON_FLOOR)[row - 1] ?? '')];
  if (rule.per !== 'projects') return [];
  return [
    rule.sizes && anyOf(rule.sizes, (size, later) => (later ? OR_IN_SIZE : IN_SIZE)[size][number]),
    rule.regions && anyOf(rule.regions, (region, later) => (later ? OR_IN_REGION : IN_REGION)[region]),
  ];
}

/** Each form ends with the thing counted, so its places follow: "3 projects" and "in the West". */
const narrowed = (form: string, rule: DonationRule, number: 'one' | 'several'): string =>
  [form, ...placesOf(rule, number)].filter(Boolean).join(' ');

/** For a name or a list: "projects in the West". */
export const countedThings = (rule: DonationRule): string => narrowed(formsOf(rule).things, rule, 'several');

/** For the label of a number: "Projects in the West". */
export const countedTitle = (rule: DonationRule): string => narrowed(formsOf(rule).title, rule, 'several');

/** "3 projects in the West" */
export const countedWords = (rule: DonationRule, count: number): string =>
  narrowed(formsOf(rule).counted(count), rule, count === 1 ? 'one' : 'several');

/** "2 VP for each project in the West" */
export const donationRuleWords = (rule: DonationRule): string =>
  narrowed(formsOf(rule).each(rule.vp), rule, 'one');
