import { t } from '@lingui/core/macro';
import type { CardBack, GameEvent, Table } from '../../engine';
import { ACTION_NAMES, deedWords, eventWords, isAndrews } from '..';

const DEEDS: readonly GameEvent['type'][] = [
  'andrewDonated',
  'andrewAdvanced',
  'andrewTook',
  'andrewBuilt',
  'cardSlid',
];

/** His turn in a line: what he chose and did, then how far his card slid and why. */
export function andrewTurnWords(table: Table, events: readonly GameEvent[]): string {
  const his = events.filter(isAndrews);
  const lines = his.filter(({ type }) => type === 'actionChosen').map((event) => eventWords(table, event));
  for (const deed of DEEDS) {
    const alike = his.filter(({ type }) => type === deed);
    if (alike.length > 0) lines.push(deedWords(table, alike, lines.length > 0));
  }
  return lines.join(' ');
}

export const backWords = (back: CardBack): string =>
  back === 'unknown'
    ? t({ message: 'an advanced card', comment: 'What the back of a card shows, in place of an action.' })
    : ACTION_NAMES[back];
