/** What the drills ask, and why each answer is right. */
import type { NetworkQuestion, SlideQuestion } from '../../coach/puzzles/drills';
import { cityOf, editionOf, type SlideCause, type Table } from '../../engine';
import { listed } from '../format';
import { capitalised, counted } from '../grammar';
import { ACTION_NAMES, cityName, LEVEL_NAMES, REGION_NAMES } from '../names';

export function networkAsks({ table }: NetworkQuestion): string {
  const majors = editionOf(table).cities.filter(({ size }) => size === 'major');
  return `The major cities’ points: ${majors.map(({ name, link }) => `${name}\u00a0${link}`).join(', ')}.`;
}

export function networkWhy({ table, network }: NetworkQuestion): string {
  if (!network) return 'No unbroken line of your disks joins two major cities.';
  const edition = editionOf(table);
  const majors = listed(network.majors.map((id) => `${cityName(table, id)} (${cityOf(edition, id).link})`));
  const slowest = listed(network.slowest.map((region) => `the ${REGION_NAMES[region]}`));
  const level =
    network.level === 'railroad'
      ? 'Their regions are all at Railroad.'
      : `Of their regions, ${slowest} ${network.slowest.length > 1 ? 'are' : 'is'} slowest, at ${LEVEL_NAMES[network.level]}.`;
  return `${majors} make ${network.points} points. ${level} No other region counts.`;
}

export const slideAsks = ({ action, donation }: SlideQuestion): string =>
  donation
    ? `The event is a donation, and the action is ${ACTION_NAMES[action]}.`
    : `The action is ${ACTION_NAMES[action]}, with no donation.`;

function slideCauseWords(table: Table, cause: SlideCause, spaces: number): string {
  switch (cause.why) {
    case 'hr':
      return `his Human Resources row shows ${spaces}`;
    case 'donationTaken':
      return 'his donation is taken';
    case 'noDisks':
      return 'he has no disk left';
    case 'noTile':
      return `he is short of a ${ACTION_NAMES[cause.type]} tile`;
    case 'cityFull':
      return `${cityName(table, cause.city)} is full`;
    case 'trackEnd':
      return `the track ends with ${counted(spaces, 'step')} unmade`;
    case 'trackBlocked':
      return `your disk on the last space leaves him ${counted(spaces, 'step')} unmade`;
  }
}

export function slideWhy({ table, after, events }: SlideQuestion): string {
  const slides = events.filter((event) => event.type === 'cardSlid');
  if (slides.length === 0) return 'He can do all of it, so the card stays where it starts.';
  const { slide } = after.andrew;
  const each = slides.map(({ cause, spaces }) => slideCauseWords(table, cause, spaces));
  const causes = [...new Set(each)].map((words) => {
    const times = each.filter((other) => other === words).length;
    return times > 1 ? `${words} (×${times})` : words;
  });
  const capped = slides.reduce((sum, { spaces }) => sum + spaces, 0) > slide;
  return `${capitalised(listed(causes))}, so the card slides ${counted(slide, 'space')}${capped ? ', which is as far as it can' : ''}.`;
}
