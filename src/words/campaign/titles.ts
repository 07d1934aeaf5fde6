/** The titles stand apart from the chapters' histories, since every list of games needs them. */
import { t } from '@lingui/core/macro';
import type { ChapterId } from '../../campaign/chapters';

export const CHAPTER_TITLES: Record<ChapterId, string> = {
  mill: t`The bobbin boy`,
  telegraph: t`The messenger`,
  books: t`The colonel’s books`,
  railroad: t`Mr Scott’s clerk`,
  dividend: t`The first dividend`,
  war: t`The war`,
  oil: t`Oil Creek`,
  bridges: t`Iron bridges`,
  bessemer: t`The new process`,
  panic: t({ message: 'The panic', comment: 'The financial crash of 1873.' }),
  eads: t`Across the Mississippi`,
  works: t({ message: 'The works', comment: 'A steel mill.' }),
  coke: t({ message: 'Coke and Frick', comment: 'Coke is the fuel, and Frick a man.' }),
  gospel: t`The gospel of wealth`,
  homestead: t({ message: 'Homestead', comment: 'The town. Its name stays as it is.' }),
  ore: t`The iron range`,
  sale: t({ message: 'The sale', comment: 'Of his company.' }),
  peace: t`A palace for peace`,
  libraries: t`The libraries`,
};

/** A record may name no chapter, or one that a later release added. */
export const chapterTitle = (id = ''): string =>
  Object.hasOwn(CHAPTER_TITLES, id) ? CHAPTER_TITLES[id as ChapterId] : t`Campaign`;
