/** Why one plan beats another, a sentence for each difference. */
import type { Difference } from '../../coach';
import type { Table } from '../../engine';
import { listed } from '../format';
import { counted } from '../grammar';
import { ACTION_NAMES, cityName, LEVEL_NAMES, REGION_NAMES } from '../names';

/** What a plan does that its rival does not. `it` names the plan: "Research leaves you $9, not $4." */
export function differenceWords(table: Table, it: string, { subject, plan, rival }: Difference): string {
  switch (subject.kind) {
    case 'vp':
      return `${it} puts you on ${plan} VP, not ${rival}.`;
    case 'andrewVp':
      return `${it} leaves Andrew on ${plan} VP, not ${rival}.`;
    case 'money':
      return `${it} leaves you $${plan}, not $${rival}.`;
    case 'goods':
      return `${it} leaves you ${counted(plan, 'goods cube')}, not ${rival}.`;
    case 'recruits':
      return `${it} leaves ${plan} still to hire, not ${rival}.`;
    case 'departments':
      return `${it} gives you ${counted(plan, 'new Department')}, not ${rival}.`;
    case 'waiting':
      return `${it} has ${counted(plan, 'disk')} ready to build, not ${rival}.`;
    case 'moneyIncome':
      return `${it} makes your projects pay $${plan} at each income, not $${rival}.`;
    case 'goodsIncome':
      return `${it} makes your projects pay ${counted(plan, 'goods cube')} at each income, not ${rival}.`;
    case 'vpIncome':
      return `${it} makes your projects pay ${plan} VP at each income, not ${rival}.`;
    case 'staff':
      return `${it} has ${counted(plan, 'employee')} ready for ${ACTION_NAMES[subject.action]}, not ${rival}.`;
    case 'track':
      return `${it} has you on space ${plan} (${LEVEL_NAMES[subject.level]}) in the ${REGION_NAMES[subject.region]}, not space ${rival}.`;
    case 'missions':
      return `${it} has ${counted(plan, 'employee')} waiting in the ${REGION_NAMES[subject.region]}, not ${rival}.`;
    case 'link': {
      const cities = listed(subject.cities.map((city) => cityName(table, city)));
      return rival === subject.blocked
        ? `${it} keeps a way open to link ${cities}, in ${counted(plan, 'more project')}.`
        : `${it} leaves you ${counted(plan, 'project')} short of linking ${cities}, not ${rival}.`;
    }
  }
}

const incomeWords = ({ subject }: Difference): string[] =>
  'incomeRound' in subject && subject.incomeRound !== null
    ? [`Income can come there in round ${subject.incomeRound}.`]
    : [];

/** `name` starts the first sentence: "Research", "This plan". */
export function reasonWords(table: Table, name: string, found: readonly Difference[]): string {
  const gains = found.filter(({ weight }) => weight > 0);
  const loss = found.find(({ weight }) => weight < 0);
  if (gains.length === 0) {
    const counts = loss
      ? differenceWords(table, name, loss)
      : `${name} counts much the same as the next best.`;
    return `${counts} Still, it did better when the coach played on.`;
  }
  return [
    ...gains.flatMap((gain, index) => [
      differenceWords(table, index > 0 ? 'It' : name, gain),
      ...incomeWords(gain),
    ]),
    ...(loss ? [differenceWords(table, 'In return, it', loss)] : []),
  ].join(' ');
}
