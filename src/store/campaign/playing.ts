import { chapterOf, CHAPTERS, type Chapter } from '../../campaign/chapters';
import { STARS, starsAt, type Star } from '../../campaign/stars';
import { tryAt } from '../../campaign/tries';
import { seedOfWeek, weeklyChallenge } from '../../campaign/weekly';
import { scoreTable, type Table } from '../../engine';
import type { GameRecord } from '../../records';
import { TRY_SEED } from '../../records/identity';
import { randomId } from '../library/rows';
import { startFrom } from '../library/starting';
import { noteResult, type ChapterResult } from './progress';

export function startChapter(chapter: Chapter): Promise<string> {
  const seed = TRY_SEED + randomId();
  const { setup, moves } = tryAt(chapter, seed);
  return startFrom(
    setup,
    { seed, chapter: chapter.id, nameTags: ['chapter'], takenOverAt: moves.length || undefined },
    moves,
  );
}

export const startWeek = (week: string): Promise<string> =>
  startFrom(weeklyChallenge(week), { seed: seedOfWeek(week), nameTags: ['weekly'] });

/** As with medals, only your own game with no mark counts. */
export const canEarnStars = ({ guest, assisted }: GameRecord): boolean => !guest && !assisted?.length;

export function starsEarned(record: GameRecord, table: Table): Star[] {
  const chapter = chapterOf(record.chapter);
  return chapter && canEarnStars(record) ? starsAt(chapter, table) : [];
}

export async function keepStars(record: GameRecord, table: Table): Promise<void> {
  const stars = starsEarned(record, table);
  if (!record.chapter || stars.length === 0) return;
  const { you, andrew } = scoreTable(table);
  await noteResult(record.chapter, { stars, lead: you.total - andrew.total });
}

/** The first that you have not won, or else the first with a star still to earn. */
export const nextChapter = (results: ReadonlyMap<string, ChapterResult>): Chapter | undefined =>
  CHAPTERS.find(({ id }) => !results.has(id)) ??
  CHAPTERS.find(({ id }) => results.get(id)?.stars.length !== STARS.length);
