/** The lessons of your games, each of which comes back on its day until you get it right. */
import type { Mistake } from '../../coach/lessons/mistakes';
import type { GameRecord } from '../../records';
import { collection } from '../library/collections';
import { readSlot } from '../library/database';
import { dayOf, daysAfter } from '../library/days';
import { listRows } from '../library/listing';
import { higher } from '../library/merging';
import { isSaved, type GameRow } from '../library/rows';
import { continues, setupFingerprint } from '../../records/identity';

/** It holds its own game, and so outlives the one in the library. Its moves are checked on opening. */
export interface KeptMistake {
  /** Up to the position of the mistake. */
  game: GameRecord;
  mistake: Pick<Mistake, 'yours'>;
  /** The day that it comes back. It is null once you have got it right. */
  due: string | null;
  /** How often it has come back and been missed. */
  misses: number;
}

/** The home screen counts what is due, and loads no schema library for it. */
function readKept(value: unknown): KeptMistake | undefined {
  const { game, mistake, due, misses } = Object(value);
  const hasMoves =
    [game?.moves, game?.deal?.departments, mistake?.yours].every(Array.isArray) && game.options;
  const isDated = due === null || (typeof due === 'string' && /^\d{4}-\d\d-\d\d$/.test(due));
  return hasMoves && isDated && Number.isInteger(misses) && misses >= 0
    ? { game, mistake, due, misses }
    : undefined;
}

/** By the fingerprint of the game up to the mistake. */
export const keptMistakes = collection<KeptMistake>('mistake', {
  version: 1,
  read: readKept,
  merge: (a, b) => higher(a, b, ({ due, misses }) => [due === null, misses, due ?? '']),
});

/** In days, after each miss. */
const GAPS = [1, 3, 7, 14, 30];

const dueAfter = (misses: number, today: string) =>
  daysAfter(today, GAPS[Math.min(misses, GAPS.length - 1)] ?? 1);

/** One that is already kept stays as it is. */
export async function keepMistake(key: string, game: GameRecord, mistake: Mistake, today = dayOf()) {
  if (await keptMistakes.get(key)) return;
  await keptMistakes.update(key, (old) => old ?? { game, mistake, due: dueAfter(0, today), misses: 0 });
}

export const isDue = ({ due }: KeptMistake, today: string): boolean => due !== null && due <= today;

async function changeIfDue(key: string, today: string, change: (kept: KeptMistake) => Partial<KeptMistake>) {
  const kept = await keptMistakes.get(key);
  if (!kept || !isDue(kept, today)) return;
  await keptMistakes.update(key, (latest = kept) =>
    isDue(latest, today) ? { ...latest, ...change(latest) } : latest,
  );
}

/** Only the first try on a day that it is due counts: any later one may follow the answer. */
export const noteReturn = (key: string, right: boolean, today = dayOf()): Promise<void> =>
  changeIfDue(key, today, ({ misses }) =>
    right ? { due: null } : { misses: misses + 1, due: dueAfter(misses + 1, today) },
  );

/** For one that cannot be opened. A removed one would come back with the next import. */
export const settleMistake = (key: string, today = dayOf()): Promise<void> => noteReturn(key, true, today);

/** To look the answer up in the replay is no miss, but a try on the same day would prove nothing. */
export const noteLookedUp = (key: string, today = dayOf()): Promise<void> =>
  changeIfDue(key, today, () => ({ due: daysAfter(today, 1) }));

/** The games in the library in which this very turn was played. */
async function gamesWith({ game, mistake }: KeptMistake, rows: readonly GameRow[]): Promise<GameRow[]> {
  const print = setupFingerprint(game);
  const sameDeal = rows.filter((row) => row.print === print);
  const slots = await Promise.all(sameDeal.map(({ id }) => readSlot(id)));
  return sameDeal.filter((_, index) => {
    const saved = slots[index]?.saved;
    const moves = isSaved(saved) && saved.record.kind === 'carnegie-game' ? saved.record.moves : [];
    return continues(moves, [...game.moves, ...mistake.yours]);
  });
}

const gameRows = async () => (await listRows()).listing.rows.filter((row) => row.kind === 'game');

const areGuests = (games: readonly GameRow[]) => games.length > 0 && games.every(({ guest }) => guest);

/** Whose it is follows the library's mark on its game, however that was set or taken off. */
export const isSomeoneElses = async (kept: KeptMistake): Promise<boolean> =>
  areGuests(await gamesWith(kept, await gameRows()));

/** The keys of your own that are due, the longest waiting first. */
export async function dueRetries(today = dayOf()): Promise<string[]> {
  const due = [...(await keptMistakes.all())]
    .filter(([, kept]) => isDue(kept, today))
    .sort(([, a], [, b]) => String(a.due).localeCompare(String(b.due)));
  const rows = due.length > 0 ? await gameRows() : [];
  const theirs = await Promise.all(due.map(async ([, kept]) => areGuests(await gamesWith(kept, rows))));
  return due.flatMap(([key], index) => (theirs[index] ? [] : key));
}

/** For before a game is deleted, since only its mark tells that its lessons are someone else's. */
export async function dropGuestRetries(id: string): Promise<void> {
  const rows = await gameRows();
  if (!rows.some((row) => row.id === id && row.guest)) return;
  for (const [key, kept] of await keptMistakes.all()) {
    const games = await gamesWith(kept, rows);
    if (games.length === 1 && games[0]?.id === id) await keptMistakes.remove(key);
  }
}
