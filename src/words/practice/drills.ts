/** What the drills ask, and why each answer is right. */
import { plural, t } from '@lingui/core/macro';
import type { NetworkQuestion, SlideQuestion } from '../../coach/puzzles/drills';
import { cityOf, editionOf } from '../../engine';
import { slidingWords } from '../companion';
import { listed } from '../format';
import { ACTION_NAMES, cityName, LEVEL_NAMES } from '../names';
import { THE_REGION } from '../places';

export function networkAsks({ table }: NetworkQuestion): string {
  const citiesWithPoints = editionOf(table)
    .cities.filter(({ size }) => size === 'major')
    .map(({ name, link }) => `${name}\u00a0${link}`)
    .join(', ');
  return t`The major cities’ points: ${citiesWithPoints}.`;
}

export function networkWhy({ table, network }: NetworkQuestion): string {
  if (!network) return t`No unbroken line of your disks joins two major cities.`;
  const edition = editionOf(table);
  const cities = listed(network.majors.map((id) => `${cityName(table, id)} (${cityOf(edition, id).link})`));
  const regions = listed(network.slowest.map((region) => THE_REGION[region]));
  const [points, level, count] = [network.points, LEVEL_NAMES[network.level], network.slowest.length];
  return [
    t`${cities} make ${plural(points, { one: '# point', other: '# points' })}.`,
    network.level === 'railroad'
      ? t`Their regions are all at Railroad.`
      : plural(count, {
          one: `Of their regions, ${regions} is slowest, at ${level}.`,
          other: `Of their regions, ${regions} are slowest, at ${level}.`,
        }),
    t`No other region counts.`,
  ].join(' ');
}

export function slideAsks(question: SlideQuestion): string {
  const action = ACTION_NAMES[question.action];
  return question.donation
    ? t`The event is a donation, and the action is ${action}.`
    : t`The action is ${action}, with no donation.`;
}

export function slideWhy({ table, events }: SlideQuestion): string {
  const slides = events.filter((event) => event.type === 'cardSlid');
  return slides.length === 0
    ? t`He can do all of it, so the card stays where it starts.`
    : slidingWords(table, slides);
}
