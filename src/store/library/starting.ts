import {
  dealGame,
  drawDeck,
  editionOf,
  randomFrom,
  type DealRequest,
  type Difficulty,
  type Setup,
} from '../../engine';
import { newRecord, setupOf, type GameNotes, type GameRecord } from '../../records';
import { deckFingerprint, fingerprint, setupFingerprint, withMarks } from '../../records/identity';
import { furthestRound } from './database';
import { addEntries, MAX_NAME } from './entries';
import { randomId, replayed } from './stored';

const add = (id: string, record: GameRecord) =>
  addEntries([[id, { kind: 'game', game: replayed(record) }]]).then(() => id);

/** A new game on a given deal. It is marked if its deck was played before, or if it has the tile. */
export async function startFrom(setup: Setup, notes: Pick<GameNotes, 'seed' | 'name' | 'assisted'> = {}) {
  const played = (await furthestRound(deckFingerprint(setup))) >= 0;
  return add(randomId(), withMarks(newRecord(setup, notes), played ? ['repeat'] : []));
}

export type NewGame = Omit<DealRequest, 'seed'> & Pick<GameNotes, 'seed' | 'name' | 'assisted'>;

export function createGame({ seed = randomId(), name, assisted, ...rules }: NewGame): Promise<string> {
  return startFrom(dealGame({ seed, ...rules }), { seed, name, assisted });
}

/** The same deal, or the same table with a deck of another difficulty. */
export function playAgain(record: GameRecord, difficulty = record.difficulty): Promise<string> {
  const { seed } = record;
  const { deal, ...variant } = setupOf(record);
  if (difficulty === record.difficulty)
    return startFrom(record, { seed, assisted: record.moves.length > 0 ? ['repeat'] : undefined });
  const dealt = (level: Difficulty) => dealGame({ ...variant, seed: seed ?? '', difficulty: level });
  // A file's seed may be another program's, and give another table.
  if (seed !== undefined && setupFingerprint(dealt(record.difficulty)) === setupFingerprint(record))
    return startFrom(dealt(difficulty), { seed });
  const random = randomFrom(fingerprint([difficulty, deal.timeline, deal.neutralCards]));
  return startFrom({
    ...variant,
    difficulty,
    deal: { ...deal, deck: drawDeck(editionOf(record), difficulty, random) },
  });
}

/** A new, assisted game that goes on from the first `moveCount` moves of another. */
export function practiseFrom(record: GameRecord, moveCount: number): Promise<string> {
  const name = (record.name ? `Practice: ${record.name.replace(/^Practice: /, '')}` : 'Practice').slice(
    0,
    MAX_NAME,
  );
  const assisted = record.assisted?.filter((mark) => mark !== 'guide');
  const practice = newRecord(record, { seed: record.seed, name, assisted }, record.moves.slice(0, moveCount));
  return add(randomId(), withMarks(practice, ['rewind']));
}

/** Keeps a game that someone else played, once, and out of the statistics. */
export const keepGame = (record: GameRecord, playedBy = record.playedBy): Promise<string> =>
  add(`kept-${fingerprint([setupFingerprint(record), record.moves])}`, { ...record, guest: true, playedBy });
