/** When each event of a move is shown and heard. */
import type { GameEvent } from '../../../engine';
import type { Sound } from './sounds';

export type Pace = 'steady' | 'slow' | 'quick';

/** How long each thing that Andrew does takes, in ms. */
const BEAT: Record<Pace, number> = { slow: 950, steady: 560, quick: 240 };
/** Your own moves keep up with your hand, whatever his pace. */
const YOUR_BEAT = 320;

export interface Cue {
  event: GameEvent;
  start: number;
  duration: number;
}

const HIS: readonly GameEvent['type'][] = [
  'cardTurned',
  'andrewDonated',
  'andrewTook',
  'andrewBuilt',
  'andrewAdvanced',
];

/** Yours come at once. His come one after another, and end with all of his card's slides as one. */
export function cuesOf(events: readonly GameEvent[], pace: Pace): Cue[] {
  const slides = events.filter((event) => event.type === 'cardSlid');
  const [first, last] = [slides[0], slides.at(-1)];
  const his = [
    ...events.filter(({ type }) => HIS.includes(type)),
    ...(first && last ? [{ ...last, from: first.from }] : []),
  ];
  const yours = events.filter(({ type }) => !HIS.includes(type) && type !== 'cardSlid');
  return [
    ...yours.map((event) => ({ event, start: 0, duration: YOUR_BEAT })),
    ...his.map((event, index) => ({ event, start: index * BEAT[pace], duration: BEAT[pace] })),
  ];
}

/** A cue's sound, and how long after the move it comes. */
export function soundOf({ event, start, duration }: Cue): [Sound, number] | null {
  switch (event.type) {
    case 'cardTurned':
    case 'cardSlid':
    case 'andrewTook':
      return ['card', start];
    case 'andrewBuilt':
    case 'andrewAdvanced':
    case 'projectBuilt':
    case 'departmentBuilt':
      return ['knock', start + duration * 0.8];
    case 'donated':
    case 'andrewDonated':
      return ['stamp', start + duration * 0.8];
    case 'sold':
      return ['coins', start];
    case 'gained':
    case 'paid':
      return event.amount.money ? ['coins', start] : null;
    default:
      return null;
  }
}
