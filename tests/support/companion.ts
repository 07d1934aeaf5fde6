import { cityOf, editionOf, leftmostFreeSite, roomOf } from '../../src/engine';
import { turnsOf } from './biased';

/** Whether a fact is so, on the real table as Andrew's turn begins. */
export function isTrueOf(table, fact) {
  const edition = editionOf(table);
  if (fact.fact === 'cityFull') return leftmostFreeSite(table, cityOf(edition, fact.city)) < 0;
  if (fact.fact === 'donationTaken') return table.you.donations.includes(fact.donation);
  if (fact.fact === 'lastSpaceHeld')
    return table.you.transport[fact.region] === edition.tracks[fact.region].length - 1;
  return table.you.reserved === fact.department || roomOf(table, fact.department) !== undefined;
}

/** Andrew's 20 turns in a real game, each with the table on either side of it, and your choice if it was yours. */
export const andrewTurnsOf = (game) =>
  [...turnsOf(game)]
    .filter(({ events }) => events.some(({ type }) => type === 'cardTurned'))
    .map(({ before, move, after }) => ({ before, after, action: move.action }));
