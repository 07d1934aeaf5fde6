/** Where a file contradicts the library, in words, with the way to take the file's side. */
import { t } from '@lingui/core/macro';
import type { BoxChange } from '../../../store/box/facts';
import { amendEntry } from '../../../store/library/entries';
import type { RivalName } from '../../../store/library/mergingEntries';
import { shownName } from '../../../words/players';
import { factWords } from './factWords';

export interface Conflict {
  about: string;
  /** What each side says, a line to a fact. */
  yours: string[];
  theirs: string[];
}

export const boxConflict = ({ from, to }: BoxChange): Conflict => ({
  about: t`Your box`,
  yours: from.length > 0 ? from.map(factWords) : [t`As it is now`],
  theirs: to.map(factWords),
});

export function nameConflict({ of, record, notes }: RivalName): Conflict {
  const game = shownName(record);
  if (of === 'name')
    return {
      about: record.kind === 'carnegie-game' ? t`The name of a game` : t`The name of a score sheet`,
      yours: [game ?? ''],
      theirs: [shownName({ ...record, ...notes }) ?? ''],
    };
  return {
    about: game ? t`Who played “${game}”` : t`Who played a game`,
    yours: [('playedBy' in record && record.playedBy) || ''],
    theirs: [notes.playedBy ?? ''],
  };
}

export const takeName = ({ id, notes }: RivalName): Promise<void> => amendEntry(id, () => notes);
