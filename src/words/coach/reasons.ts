/** Why one plan beats another, a sentence for each difference. */
import { plural, select, t } from '@lingui/core/macro';
import type { Difference } from '../../coach';
import type { Table } from '../../engine';
import { listed } from '../format';
import { ACTION_NAMES, cityName, LEVEL_NAMES } from '../names';
import { IN_REGION } from '../places';

/** How a sentence opens: with the plan's name, with the card that it supposes, or as the plan's price. */
export interface Opening {
  opening: 'named' | 'typical' | 'price';
  /** "Research", "This plan" */
  Name: string;
}

export const named = (Name: string): Opening => ({ opening: 'named', Name });

const IT = named(t({ message: 'It', comment: 'Starts a sentence about the plan that was just named.' }));

/** What a plan does that its rival does not: "Research leaves you $9, not $4." */
export function differenceWords(
  table: Table,
  { opening, Name }: Opening,
  { subject, plan, rival }: Difference,
): string {
  switch (subject.kind) {
    case 'vp':
      return select(opening, {
        typical: `With a typical card for Andrew, ${Name} puts you on ${plan} VP, not ${rival}.`,
        price: `In return, it puts you on ${plan} VP, not ${rival}.`,
        other: `${Name} puts you on ${plan} VP, not ${rival}.`,
      });
    case 'andrewVp':
      return select(opening, {
        typical: `With a typical card for Andrew, ${Name} leaves Andrew on ${plan} VP, not ${rival}.`,
        price: `In return, it leaves Andrew on ${plan} VP, not ${rival}.`,
        other: `${Name} leaves Andrew on ${plan} VP, not ${rival}.`,
      });
    case 'money':
      return select(opening, {
        typical: `With a typical card for Andrew, ${Name} leaves you $${plan}, not $${rival}.`,
        price: `In return, it leaves you $${plan}, not $${rival}.`,
        other: `${Name} leaves you $${plan}, not $${rival}.`,
      });
    case 'goods':
      return select(opening, {
        typical: `With a typical card for Andrew, ${Name} leaves you ${plural(plan, { one: '# goods cube', other: '# goods cubes' })}, not ${rival}.`,
        price: `In return, it leaves you ${plural(plan, { one: '# goods cube', other: '# goods cubes' })}, not ${rival}.`,
        other: `${Name} leaves you ${plural(plan, { one: '# goods cube', other: '# goods cubes' })}, not ${rival}.`,
      });
    case 'recruits':
      return select(opening, {
        typical: `With a typical card for Andrew, ${Name} leaves ${plural(plan, { other: '# still to hire' })}, not ${rival}.`,
        price: `In return, it leaves ${plural(plan, { other: '# still to hire' })}, not ${rival}.`,
        other: `${Name} leaves ${plural(plan, { other: '# still to hire' })}, not ${rival}.`,
      });
    case 'departments':
      return select(opening, {
        typical: `With a typical card for Andrew, ${Name} gives you ${plural(plan, { one: '# new Department', other: '# new Departments' })}, not ${rival}.`,
        price: `In return, it gives you ${plural(plan, { one: '# new Department', other: '# new Departments' })}, not ${rival}.`,
        other: `${Name} gives you ${plural(plan, { one: '# new Department', other: '# new Departments' })}, not ${rival}.`,
      });
    case 'waiting':
      return select(opening, {
        typical: `With a typical card for Andrew, ${Name} has ${plural(plan, { one: '# disk', other: '# disks' })} ready to build, not ${rival}.`,
        price: `In return, it has ${plural(plan, { one: '# disk', other: '# disks' })} ready to build, not ${rival}.`,
        other: `${Name} has ${plural(plan, { one: '# disk', other: '# disks' })} ready to build, not ${rival}.`,
      });
    case 'moneyIncome':
      return select(opening, {
        typical: `With a typical card for Andrew, ${Name} makes your projects pay $${plan} at each income, not $${rival}.`,
        price: `In return, it makes your projects pay $${plan} at each income, not $${rival}.`,
        other: `${Name} makes your projects pay $${plan} at each income, not $${rival}.`,
      });
    case 'goodsIncome':
      return select(opening, {
        typical: `With a typical card for Andrew, ${Name} makes your projects pay ${plural(plan, { one: '# goods cube', other: '# goods cubes' })} at each income, not ${rival}.`,
        price: `In return, it makes your projects pay ${plural(plan, { one: '# goods cube', other: '# goods cubes' })} at each income, not ${rival}.`,
        other: `${Name} makes your projects pay ${plural(plan, { one: '# goods cube', other: '# goods cubes' })} at each income, not ${rival}.`,
      });
    case 'vpIncome':
      return select(opening, {
        typical: `With a typical card for Andrew, ${Name} makes your projects pay ${plan} VP at each income, not ${rival}.`,
        price: `In return, it makes your projects pay ${plan} VP at each income, not ${rival}.`,
        other: `${Name} makes your projects pay ${plan} VP at each income, not ${rival}.`,
      });
    case 'staff': {
      const staffed = ACTION_NAMES[subject.action];
      return select(opening, {
        typical: `With a typical card for Andrew, ${Name} has ${plural(plan, { one: '# employee', other: '# employees' })} ready for ${staffed}, not ${rival}.`,
        price: `In return, it has ${plural(plan, { one: '# employee', other: '# employees' })} ready for ${staffed}, not ${rival}.`,
        other: `${Name} has ${plural(plan, { one: '# employee', other: '# employees' })} ready for ${staffed}, not ${rival}.`,
      });
    }
    case 'track': {
      const [level, inRegion] = [LEVEL_NAMES[subject.level], IN_REGION[subject.region]];
      return select(opening, {
        typical: `With a typical card for Andrew, ${Name} has you on space ${plan} (${level}) ${inRegion}, not space ${rival}.`,
        price: `In return, it has you on space ${plan} (${level}) ${inRegion}, not space ${rival}.`,
        other: `${Name} has you on space ${plan} (${level}) ${inRegion}, not space ${rival}.`,
      });
    }
    case 'missions': {
      const inRegion = IN_REGION[subject.region];
      return select(opening, {
        typical: `With a typical card for Andrew, ${Name} has ${plural(plan, { one: '# employee', other: '# employees' })} waiting ${inRegion}, not ${rival}.`,
        price: `In return, it has ${plural(plan, { one: '# employee', other: '# employees' })} waiting ${inRegion}, not ${rival}.`,
        other: `${Name} has ${plural(plan, { one: '# employee', other: '# employees' })} waiting ${inRegion}, not ${rival}.`,
      });
    }
    case 'link': {
      const cities = listed(subject.cities.map((city) => cityName(table, city)));
      if (rival === subject.blocked)
        return select(opening, {
          typical: `With a typical card for Andrew, ${Name} keeps a way open to link ${cities}, in ${plural(plan, { one: '# more project', other: '# more projects' })}.`,
          price: `In return, it keeps a way open to link ${cities}, in ${plural(plan, { one: '# more project', other: '# more projects' })}.`,
          other: `${Name} keeps a way open to link ${cities}, in ${plural(plan, { one: '# more project', other: '# more projects' })}.`,
        });
      return select(opening, {
        typical: `With a typical card for Andrew, ${Name} leaves you ${plural(plan, { one: '# project', other: '# projects' })} short of linking ${cities}, not ${rival}.`,
        price: `In return, it leaves you ${plural(plan, { one: '# project', other: '# projects' })} short of linking ${cities}, not ${rival}.`,
        other: `${Name} leaves you ${plural(plan, { one: '# project', other: '# projects' })} short of linking ${cities}, not ${rival}.`,
      });
    }
  }
}

function incomeWords({ subject }: Difference): string[] {
  const round = 'incomeRound' in subject ? subject.incomeRound : null;
  return round === null ? [] : [t`Income can come there in round ${round}.`];
}

/** The gains, and then their price. There is no reason without a gain, as a price alone would argue against the plan. */
export function reasonWords(table: Table, plan: Opening, found: readonly Difference[]): string | null {
  const gains = found.filter(({ weight }) => weight > 0);
  const price = found.find(({ weight }) => weight < 0);
  if (gains.length === 0) return null;
  return [
    ...gains.flatMap((gain, index) => [
      differenceWords(table, index > 0 ? IT : plan, gain),
      ...incomeWords(gain),
    ]),
    ...(price ? [differenceWords(table, { ...plan, opening: 'price' }, price)] : []),
  ].join(' ');
}
