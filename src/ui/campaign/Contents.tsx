import { t } from '@lingui/core/macro';
import { CHAPTERS, type Chapter } from '../../campaign/chapters';
import { MEASURED_CHAPTERS } from '../../campaign/measured';
import { STARS } from '../../campaign/stars';
import { nextChapter } from '../../store/campaign/playing';
import type { ChapterResult } from '../../store/campaign/progress';
import type { GameRow } from '../../store/library/rows';
import { chapterWords } from '../../words/campaign/chapters';
import { lengthWords, starCountWords } from '../../words/campaign/goals';
import { CHAPTER_TITLES } from '../../words/campaign/titles';
import { LinkButton } from '../kit';
import { ROUTES } from '../routes';
import { PageTitle } from '../shell/Page';
import styles from './campaign.module.css';
import { Hardness } from './Hardness';
import { Picture } from './pictures/Picture';
import { Stars } from './Stars';
import { WeeklyCard } from './WeeklyCard';

function Featured({ chapter: { id, number, year }, newcomer }: { chapter: Chapter; newcomer: boolean }) {
  const { title, lesson } = chapterWords(id);
  return (
    <section className={styles.featured}>
      <Picture chapter={id} />
      <p className={styles.dateline}>{t`Chapter ${number} · ${year}`}</p>
      <h2>{title}</h2>
      <p>{lesson}</p>
      <div className={styles.ways}>
        <LinkButton tone="primary" href={ROUTES.campaign(id)}>
          {t`Open the chapter`}
        </LinkButton>
        {newcomer && <LinkButton href={ROUTES.learn}>{t`Learn to play first`}</LinkButton>}
      </div>
    </section>
  );
}

function Cover({ chapter, result }: { chapter: Chapter; result?: ChapterResult }) {
  const { id, number, year } = chapter;
  return (
    <a href={ROUTES.campaign(id)} className={styles.cover}>
      <Picture chapter={id} />
      <span className={styles.dateline}>{t`Chapter ${number} · ${year}`}</span>
      <span className={styles.named}>
        <b>{CHAPTER_TITLES[id]}</b>
        <Stars earned={result?.stars} />
      </span>
      <span className={styles.small}>
        {lengthWords(chapter)}
        <Hardness measured={MEASURED_CHAPTERS[id]} />
      </span>
    </a>
  );
}

export function Contents({ results, games }: { results: Map<string, ChapterResult>; games: GameRow[] }) {
  const next = nextChapter(results);
  const earned = CHAPTERS.reduce((sum, { id }) => sum + (results.get(id)?.stars.length ?? 0), 0);
  const stars = starCountWords(earned, CHAPTERS.length * STARS.length);
  return (
    <>
      <PageTitle title={t`Campaign`}>
        {t`Andrew Carnegie’s life, from the bobbin mill to the libraries. You have ${stars}.`}
      </PageTitle>
      <div className={styles.now}>
        {next && <Featured chapter={next} newcomer={games.length === 0 && results.size === 0} />}
        <WeeklyCard games={games} />
      </div>
      <ol aria-label={t`Chapters`} className={styles.covers}>
        {CHAPTERS.map((chapter) => (
          <li key={chapter.id}>
            <Cover chapter={chapter} result={results.get(chapter.id)} />
          </li>
        ))}
      </ol>
    </>
  );
}
