/** What the drills ask, and why each answer is right. */
import type { NetworkQuestion, SlideQuestion } from '../../coach/puzzles/drills';
import { cityOf, editionOf, type SlideCause, type Table } from '../../engine';
import { ACTION_NAMES, cityName, counted, LEVEL_NAMES, listed, REGION_NAMES } from '../names';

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
      return `Human Resources slides it ${spaces}.`;
    case 'donationTaken':
      return 'His donation holds a disk: 1.';
    case 'noDisks':
      return 'He has no disk left: 1.';
    case 'noTile':
      return `No ${ACTION_NAMES[cause.type]} tile is left for him: 1.`;
    case 'cityFull':
      return `${cityName(table, cause.city)} is full: 1.`;
    case 'trackEnd':
      return `The track ends with ${counted(spaces, 'step')} unmade: ${spaces}.`;
    case 'trackBlocked':
      return `Your disk shuts him out of the last space, with ${counted(spaces, 'step')} unmade: ${spaces}.`;
  }
}

export function slideWhy({ table, after, events }: SlideQuestion): string {
  const slides = events.filter((event) => event.type === 'cardSlid');
  if (slides.length === 0) return 'He can do all of it, so the card stays where it starts.';
  const { slide } = after.andrew;
  const asked = slides.reduce((sum, { spaces }) => sum + spaces, 0);
  const total =
    asked > slide
      ? `It cannot pass the last card, so it moves ${slide}.`
      : `It moves ${counted(slide, 'space')}.`;
  return [...slides.map(({ cause, spaces }) => slideCauseWords(table, cause, spaces)), total].join(' ');
}
