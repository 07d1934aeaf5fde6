import { t } from '@lingui/core/macro';
import { chapterOf, CHAPTERS } from '../../campaign/chapters';
import { goalsAt } from '../../campaign/stars';
import type { Table } from '../../engine';
import type { GameRecord } from '../../records';
import { canEarnStars, startChapter, starsEarned } from '../../store/campaign/playing';
import { CHAPTER_TITLES } from '../../words/campaign/titles';
import { LinkButton } from '../kit';
import { ROUTES } from '../routes';
import { GoalList } from './GoalList';
import { StartButton } from './StartButton';
import styles from './stars.module.css';

/** The stars that a chapter's game earned, and where to go from here. */
export default function ChapterEnd({ record, view }: { record: GameRecord; view: Table }) {
  const chapter = chapterOf(record.chapter);
  if (!chapter) return null;
  const earned = starsEarned(record, view);
  const next = earned.length > 0 ? CHAPTERS[chapter.number] : undefined;
  const title = CHAPTER_TITLES[(next ?? chapter).id];
  return (
    <section className={styles.stack}>
      <h3>{CHAPTER_TITLES[chapter.id]}</h3>
      <GoalList chapter={chapter} earned={earned} goals={goalsAt(chapter, view)} />
      {!canEarnStars(record) && (
        <p
          className={styles.note}
        >{t`This game earns no stars. They are for your own games, played without help.`}</p>
      )}
      <div className={styles.ways}>
        {next && (
          <LinkButton tone="primary" href={ROUTES.campaign(next.id)}>
            {t`Next chapter: ${title}`}
          </LinkButton>
        )}
        <StartButton tone={earned.length > 0 ? 'plain' : 'primary'} start={() => startChapter(chapter)}>
          {t`Try the chapter again`}
        </StartButton>
        <LinkButton href={ROUTES.campaign()}>{t`All chapters`}</LinkButton>
      </div>
    </section>
  );
}
