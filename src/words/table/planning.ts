/** The rounds to come, in a sentence each. */
import {
  chooserOf,
  incomeChance,
  incomeOfOne,
  type Call,
  type IncomeChance,
  type Region,
  type Table,
  type Threat,
} from '../../engine';
import { ACTION_NAMES, spokenAmount, cityName, donationName, either, listed, timelineWords } from '..';

const MOST_NAMED = 5;

export const callWords = ({ round, action, event }: Call): string =>
  `Round ${round}: Andrew picks ${ACTION_NAMES[action]}, with ${timelineWords(event)}.`;

/** For a Mission area, which has room for two words. Only what is certain reads as a fact. */
export function incomeChanceTag(chance: IncomeChance | null): string {
  if (!chance) return 'no more';
  if (chance.by === 'now') return 'now';
  return chance.by === 'sure' ? `round ${chance.round}` : `round ${chance.round}+`;
}

export function incomeChanceWords(table: Table, region: Region): string {
  const chance = incomeChance(table, region);
  if (!chance) return 'No income is left here, so an employee sent now never comes back.';
  if (chance.by === 'now') return 'Its income is this round.';
  if (chance.by === 'sure') return `Its income is sure to come in round ${chance.round}.`;
  const actions = either(chance.actions.map((action) => ACTION_NAMES[action]));
  return chooserOf(chance.round) === 'you'
    ? `Its income can come in round ${chance.round} at the soonest, if you pick ${actions}.`
    : `Its income can come in round ${chance.round} at the soonest, if Andrew picks ${actions}.`;
}

export const incomeOfOneWords = (table: Table, region: Region): string =>
  `One employee would bring back ${spokenAmount(incomeOfOne(table, region))}, with your projects’ income.`;

export function andrewGainWords({
  range: [least, most],
  mean,
}: {
  range: [number, number];
  mean: number;
}): string {
  return least === most
    ? `Andrew gains ${least} VP.`
    : `Andrew gains about ${Math.round(mean)} VP (${least} to ${most}).`;
}

export function threatsWords(table: Table, threats: readonly Threat[]): string {
  const names = threats.map(({ target }) =>
    target[0] === 'site' ? cityName(table, target[1]) : donationName(table, target[1]),
  );
  const places = [...new Set(names)];
  if (places.length === 0) return 'It can take no site and no donation.';
  return places.length > MOST_NAMED
    ? `Likeliest are ${listed(places.slice(0, MOST_NAMED))}, of ${places.length} places.`
    : `It could take ${either(places)}.`;
}
