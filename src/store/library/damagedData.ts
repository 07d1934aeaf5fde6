/** A collection's damaged value is kept as a damaged save, which the library lists, downloads and deletes like any. */
import { create } from 'zustand';
import { hashDigits } from '../../records/hash';
import type { Slot } from './rows';

/** Set when this tab meets a damaged value, until the player has been told. */
export const useDamageFound = create<{ topic?: string }>(() => ({}));

export const noteDamage = (topic: string): void => useDamageFound.setState({ topic });

/** The id comes from the contents, so two tabs that meet one value keep it once. */
export const damagedSlot = (topic: string, key: string, saved: unknown): [id: string, slot: Slot] => [
  `data:${topic}:${hashDigits(JSON.stringify([key, saved]), 31, 1)[0]}`,
  { saved },
];

/** The topic whose value a damaged save was, if it was no game or sheet. */
export const topicOfDamaged = (id: string): string | undefined => /^data:([^:]+):\d+/.exec(id)?.[1];
