import type { CardBack, GameEvent, Table } from '../../engine';
import { YOU, type Voice } from '../voice';
import { ACTION_NAMES, cityName, eventWords, isAndrews, listed, slideWords, tilesListed } from '..';

/** His turn in a line: what he chose and did, then each reason that his card slid. */
export function andrewTurnWords(table: Table, events: readonly GameEvent[], voice: Voice = YOU): string {
  const his = events.filter(isAndrews);
  const cities = his.flatMap((event) => (event.type === 'andrewBuilt' ? cityName(table, event.city) : []));
  const tiles = his.flatMap((event) => (event.type === 'andrewTook' ? event.department : []));
  const words = (...types: GameEvent['type'][]) =>
    his.filter(({ type }) => types.includes(type)).map((event) => eventWords(table, event));
  const slides = his.filter((event) => event.type === 'cardSlid');
  return [
    ...words('actionChosen', 'andrewDonated', 'andrewAdvanced'),
    ...(tiles.length > 0 ? [`Andrew took ${tilesListed(tiles)}.`] : []),
    ...(cities.length > 0 ? [`Andrew built in ${listed(cities)}.`] : []),
    ...(slides.length > 0 ? [slideWords(table, slides, voice)] : []),
  ]
    .map((line, index) => (index > 0 ? line.replace(/^Andrew/, 'He') : line))
    .join(' ');
}

export const backWords = (back: CardBack): string =>
  back === 'unknown' ? 'an advanced card' : ACTION_NAMES[back];
