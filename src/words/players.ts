/** Whose a game is, and what it is called. Each function takes a record or a library's row. */
import { select, t } from '@lingui/core/macro';
import type { Assist, GameNotes } from '../records';
import { wordedName, type Named } from '../records/naming';
import { chapterTitle } from './campaign/titles';
import { listed } from './format';
import { voiceOf, type PlayerNotes } from './voice';

/** Who sat across from Andrew. */
export const playerName = (game: PlayerNotes): string => voiceOf(game).Name;

export function whoseGame(game: PlayerNotes): string {
  const { who, Name } = voiceOf(game);
  return select(who, {
    you: 'Your game',
    coach: 'The coach’s game',
    friend: 'A friend’s game',
    other: `${Name}’s game`,
  });
}

/** The name that the player or the app gave a game or a sheet, if it has one. */
export function shownName(named: Named & { kind: string }): string | undefined {
  const unnamed = named.kind.endsWith('sheet')
    ? t`Score sheet`
    : t({ message: 'Game', comment: 'One with no name.' });
  return wordedName(
    { ...named, name: named.name?.trim() },
    {
      daily: (name, date) => name ?? t`Deal of the day, ${date}`,
      sharedDeal: (name) => name ?? t({ message: 'Shared deal', comment: 'The name of a game from a link.' }),
      guided: (name) => name ?? t`Guided game`,
      coach: (name) => name ?? t`The coach’s game`,
      chapter: (name) => name ?? chapterTitle(named.chapter),
      weekly: (name) => name ?? t`Challenge of the week`,
      practice: (name) =>
        name ? t`Practice: ${name}` : t({ message: 'Practice', context: 'the name of a game' }),
      fromTab: (name = unnamed) => t`${name} (from another tab)`,
      fromFile: (name = unnamed) => t`${name} (from a file)`,
    },
  );
}

const ASSIST_NAMES: Record<Assist, string> = {
  rewind: t({ message: 'went back', context: 'why a game is assisted' }),
  repeat: t({ message: 'deal played before', context: 'why a game is assisted' }),
  hint: t({ message: 'hint', context: 'why a game is assisted' }),
  tile: t({ message: 'Action Choice tile', context: 'why a game is assisted' }),
  guide: t({ message: 'guide', context: 'why a game is assisted' }),
};

/** "Assisted: went back and hint", for anyone's game but the coach's own. */
export function assistedWords(game: PlayerNotes & Pick<GameNotes, 'assisted'>): string | undefined {
  if (!game.assisted?.length || voiceOf(game).who === 'coach') return undefined;
  const reasons = listed(game.assisted.map((mark) => ASSIST_NAMES[mark]));
  return t`Assisted: ${reasons}`;
}
