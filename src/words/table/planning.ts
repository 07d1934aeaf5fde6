/** The rounds to come, in a sentence each. */
import { plural, t } from '@lingui/core/macro';
import {
  incomeChance,
  incomeOfOne,
  sameEvent,
  type Action,
  type IncomeChance,
  type NextCall,
  type Region,
  type Table,
  type Threat,
} from '../../engine';
import { ACTION_NAMES, cityName, donationName, either, listed, spokenAmount, withTimelineEvent } from '..';

const MOST_NAMED = 5;

const eitherAction = (actions: readonly Action[]): string =>
  either(actions.map((action) => ACTION_NAMES[action]));

export function callWords(call: NextCall): string {
  const { round, given, unless } = call;
  const [action, withEvent] = [ACTION_NAMES[call.action], withTimelineEvent(call.event)];
  if (given) {
    const yourAction = ACTION_NAMES[given];
    return t`Round ${round}: Andrew picks ${action}, ${withEvent} if you pick ${yourAction} now.`;
  }
  if (!unless || sameEvent(call, unless.call))
    return t`Round ${round}: Andrew picks ${action}, ${withEvent}.`;
  const [yourActions, withOtherEvent] = [eitherAction(unless.yours), withTimelineEvent(unless.call.event)];
  return t`Round ${round}: Andrew picks ${action}, ${withEvent}. If you pick ${yourActions} now, it comes ${withOtherEvent} instead.`;
}

/** For a Mission area, which has room for two words. Only what is certain reads as a fact. */
export function incomeChanceTag(chance: IncomeChance | null): string {
  if (!chance) return t({ message: 'no more', comment: 'On a Mission area: its income never comes again.' });
  if (chance.by === 'now')
    return t({ message: 'now', comment: 'On a Mission area: its income is this round.' });
  const { round } = chance;
  return chance.by === 'sure'
    ? t({ message: `round ${round}`, comment: 'On a Mission area: when its income comes. Very short.' })
    : t({ message: `round ${round}+`, comment: 'On a Mission area: the soonest that its income can come.' });
}

export function incomeChanceWords(table: Table, region: Region): string {
  const chance = incomeChance(table, region);
  if (!chance) return t`No income is left here, so an employee sent now never comes back.`;
  const { round, by, chosenIn } = chance;
  if (by === 'now') return t`Its income is this round.`;
  if (by === 'sure') return t`Its income is sure to come in round ${round}.`;
  const actions = eitherAction(chance.actions);
  if (chosenIn < round)
    return t`Its income comes in round ${round} if you pick ${actions} now, and no sooner.`;
  return by === 'you'
    ? t`Its income can come in round ${round} at the soonest, if you pick ${actions}.`
    : t`Its income can come in round ${round} at the soonest, if Andrew picks ${actions}.`;
}

export function incomeOfOneWords(table: Table, region: Region): string {
  const amount = spokenAmount(incomeOfOne(table, region));
  return t`One employee would bring back ${amount}, with your projects’ income.`;
}

export function andrewGainWords({
  range: [least, most],
  mean,
}: {
  range: [number, number];
  mean: number;
}): string {
  const vp = Math.round(mean);
  return least === most ? t`Andrew gains ${vp} VP.` : t`Andrew gains about ${vp} VP (${least} to ${most}).`;
}

export function threatsWords(table: Table, threats: readonly Threat[]): string {
  const names = threats.map(({ target }) =>
    target[0] === 'site' ? cityName(table, target[1]) : donationName(table, target[1]),
  );
  const all = [...new Set(names)];
  const count = all.length;
  if (count === 0) return t`It can take no site and no donation.`;
  const places = count > MOST_NAMED ? listed(all.slice(0, MOST_NAMED)) : either(all);
  return count > MOST_NAMED
    ? t`Likeliest are ${places}, of ${plural(count, { one: '# place', other: '# places' })}.`
    : t({ message: `It could take ${places}.`, comment: '"It" is Andrew’s next card.' });
}
