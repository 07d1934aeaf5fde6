/** Names for files that programs read, which are the same in every language. */
import type { Difficulty } from '../engine';
import type { GameNotes } from './game';
import { wordedName, type Named } from './naming';

export function englishName(named: Named & { kind: string }): string | undefined {
  const unnamed = named.kind.endsWith('sheet') ? 'Score sheet' : 'Game';
  return wordedName(named, {
    daily: (name, day) => name ?? `Deal of the day, ${day}`,
    sharedDeal: (name) => name ?? 'Shared deal',
    guided: (name) => name ?? 'Guided game',
    coach: (name) => name ?? 'The coach’s game',
    chapter: (name) => name ?? (named.chapter ? `Campaign: ${named.chapter}` : 'Campaign'),
    weekly: (name) => name ?? 'Challenge of the week',
    practice: (name) => (name ? `Practice: ${name}` : 'Practice'),
    fromTab: (name) => `${name ?? unnamed} (from another tab)`,
    fromFile: (name) => `${name ?? unnamed} (from a file)`,
  });
}

export const englishPlayer = ({
  playedBy,
  byCoach,
}: Pick<GameNotes, 'playedBy' | 'byCoach'>): string | undefined =>
  playedBy ?? (byCoach ? 'The coach' : undefined);

const LEVELS: Record<Difficulty, string> = {
  beginner: 'Beginner',
  normal: 'Normal',
  difficult: 'Difficult',
  expert: 'Expert',
};

type Played = Named &
  Pick<GameNotes, 'rank' | 'chapter'> & { kind: string; difficulty?: Difficulty; houseRules?: unknown };

/** The chapter, rank or level of a library's row. A score sheet may have none. */
export function englishLevel(row: Played): string | undefined {
  const { chapter, rank, difficulty, houseRules } = row;
  if (chapter !== undefined) return englishName({ ...row, name: undefined }) ?? `Campaign: ${chapter}`;
  if (rank !== undefined) return `Rank ${rank}`;
  if (!difficulty) return houseRules ? 'House rules' : undefined;
  return houseRules ? `${LEVELS[difficulty]} with house rules` : LEVELS[difficulty];
}
