import {
  dealGame,
  drawDeck,
  editionOf,
  randomFrom,
  setupOf,
  type DealRequest,
  type Difficulty,
  type Move,
  type Setup,
} from '../../engine';
import { newRecord, type GameNotes, type GameRecord } from '../../records';
import { deckFingerprint, fingerprint, setupFingerprint, withMarks } from '../../records/identity';
import { namingOf, tagged, type Naming } from '../../records/naming';
import { furthestRound } from './database';
import { dayOf } from './days';
import { addEntries, amendEntry } from './entries';
import { rankOf } from './rungs';
import { randomId, replayed } from './stored';

const add = (id: string, record: GameRecord) =>
  addEntries([[id, { kind: 'game', game: replayed(record) }]]).then(() => id);

type StartingNotes = Naming & Pick<GameNotes, 'seed' | 'assisted' | 'begunOn' | 'chapter' | 'takenOverAt'>;

/** A new game on a given deal. It is marked if its deck was played before, or if it has the tile. */
export async function startFrom(setup: Setup, notes: StartingNotes = {}, moves: Move[] = []) {
  const played = (await furthestRound(deckFingerprint({ deal: setup.deal, seed: notes.seed }))) >= 0;
  return add(
    randomId(),
    withMarks(
      newRecord(setup, { begunOn: dayOf(), rank: rankOf(setup), ...notes }, moves),
      played ? ['repeat'] : [],
    ),
  );
}

export type NewGame = Omit<DealRequest, 'seed'> & Omit<StartingNotes, 'chapter' | 'takenOverAt'>;

export function createGame(game: NewGame): Promise<string> {
  const { seed = randomId(), name, nameTags, assisted, begunOn = dayOf(), ...rules } = game;
  return startFrom(dealGame({ seed, ...rules }), { seed, name, nameTags, assisted, begunOn });
}

/** The same deal, or the same table with a deck of another difficulty. */
export function playAgain(record: GameRecord, difficulty = record.difficulty): Promise<string> {
  const { seed } = record;
  const { deal, ...variant } = setupOf(record);
  // Someone else's game may never have been watched. If it was, `startFrom` knows.
  const played = record.moves.length > 0 && !record.guest;
  if (difficulty === record.difficulty)
    return startFrom(record, { seed, assisted: played ? ['repeat'] : undefined });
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
  // The first two releases wrote "Practice" into the name itself.
  const name = record.name?.replace(/^Practice(: |$)/, '') || undefined;
  const notes: StartingNotes = {
    ...tagged({ ...namingOf(record), name }, 'practice'),
    seed: record.seed,
    begunOn: dayOf(),
    takenOverAt: Math.min(record.takenOverAt ?? 0, moveCount) || undefined,
    assisted: record.assisted?.filter((mark) => mark !== 'guide'),
  };
  return add(randomId(), withMarks(newRecord(record, notes, record.moves.slice(0, moveCount)), ['rewind']));
}

/** Where someone else's game is in the library, once it is kept. */
export const keptId = (record: GameRecord): string =>
  `kept-${fingerprint([setupFingerprint(record), record.moves])}`;

/** Keeps a game that someone else played, once, and out of the statistics. `playedBy` corrects their name. */
export async function keepGame(record: GameRecord, playedBy?: string): Promise<string> {
  const id = await add(keptId(record), { ...record, guest: true });
  await amendEntry(id, (entry) => {
    if (entry.kind !== 'game') return {};
    const kept = withMarks(entry.game.record, record.assisted);
    return { assisted: kept.assisted, playedBy: (playedBy ?? kept.playedBy ?? record.playedBy) || undefined };
  });
  return id;
}

/** The coach's own game on the deal of another. */
export const coachsGame = (record: GameRecord, moves: Move[]): GameRecord =>
  newRecord(
    record,
    { nameTags: ['coach'], seed: record.seed, assisted: ['hint'], guest: true, byCoach: true },
    moves,
  );
