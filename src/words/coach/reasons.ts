/** Why one plan beats another. */
import type { Difference, Subject } from '../../coach';
import type { Table } from '../../engine';
import { ACTION_NAMES, cityName, counted, LEVEL_NAMES, listed, REGION_NAMES } from '../names';

function against({ rival, weight }: Difference, subject: Subject, figure = String(rival)): string {
  const round = weight > 0 && 'incomeRound' in subject ? subject.incomeRound : null;
  return round === null
    ? `(against ${figure})`
    : `(against ${figure}; income there can come in round ${round})`;
}

/** What a plan does that its rival does not, to follow the plan's name: "leaves you $9 (against $4)". */
export function differenceWords(table: Table, difference: Difference): string {
  const { subject, plan, rival } = difference;
  const versus = (figure?: string) => against(difference, subject, figure);
  switch (subject.kind) {
    case 'vp':
      return `puts you on ${plan} VP ${versus()}`;
    case 'andrewVp':
      return `leaves Andrew on ${plan} VP ${versus()}`;
    case 'money':
      return `leaves you $${plan} ${versus(`$${rival}`)}`;
    case 'goods':
      return `leaves you ${plan} goods ${versus()}`;
    case 'recruits':
      return `leaves ${plan} still to hire ${versus()}`;
    case 'departments':
      return `gives you ${counted(plan, 'new Department')} ${versus()}`;
    case 'waiting':
      return `has ${counted(plan, 'disk')} waiting to be built ${versus()}`;
    case 'moneyIncome':
      return `makes your projects pay $${plan} at each income ${versus(`$${rival}`)}`;
    case 'goodsIncome':
      return `makes your projects pay ${plan} goods at each income ${versus()}`;
    case 'vpIncome':
      return `makes your projects pay ${plan} VP at each income ${versus()}`;
    case 'staff':
      return `has ${counted(plan, 'employee')} standing ready for ${ACTION_NAMES[subject.action]} ${versus()}`;
    case 'track':
      return `has you on space ${plan} (${LEVEL_NAMES[subject.level]}) in the ${REGION_NAMES[subject.region]} ${versus(`space ${rival}`)}`;
    case 'missions':
      return `has ${plan} on Mission in the ${REGION_NAMES[subject.region]} ${versus()}`;
    case 'link': {
      const cities = listed(subject.cities.map((city) => cityName(table, city)));
      return `is ${counted(plan, 'project')} short of linking ${cities} ${versus(rival === subject.blocked ? 'no way left' : undefined)}`;
    }
  }
}

/** `name` starts the sentence: "Research", "This plan". */
export function reasonWords(table: Table, name: string, found: readonly Difference[]): string {
  const gains = found.filter(({ weight }) => weight > 0).map((gain) => differenceWords(table, gain));
  const loss = found.find(({ weight }) => weight < 0);
  const price = loss && differenceWords(table, loss);
  if (gains.length > 0)
    return price ? `${name} ${listed(gains)}. In return, it ${price}.` : `${name} ${listed(gains)}.`;
  return price
    ? `${name} ${price}, but did better when the coach played on from it.`
    : `${name} ends the turn with the same counts as the next best, but did better when the coach played on from it.`;
}
