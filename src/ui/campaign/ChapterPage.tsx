import { plural, t } from '@lingui/core/macro';
import { CHAPTERS, tableOf, type Chapter } from '../../campaign/chapters';
import { MEASURED_CHAPTERS } from '../../campaign/measured';
import { startChapter } from '../../store/campaign/playing';
import type { ChapterResult } from '../../store/campaign/progress';
import type { GameRow } from '../../store/library/rows';
import { DIFFICULTY_NAMES, POOL_NAMES } from '../../words';
import { chapterWords } from '../../words/campaign/chapters';
import { coachRecordWords, lengthWords } from '../../words/campaign/goals';
import { LinkButton } from '../kit';
import { HouseRuleList } from '../kit/HouseRuleList';
import { ROUTES } from '../routes';
import styles from './campaign.module.css';
import { GoalList } from './GoalList';
import { Hardness } from './Hardness';
import { Picture } from './pictures/Picture';
import { StartButton } from './StartButton';

interface Props {
  chapter: Chapter;
  result?: ChapterResult;
  /** Your try that is under way. */
  playing?: GameRow;
}

export function ChapterPage({ chapter, result, playing }: Props) {
  const { id, number, year, rounds } = chapter;
  const { title, history, lesson } = chapterWords(id);
  const [setup, measured, next] = [tableOf(chapter), MEASURED_CHAPTERS[id], CHAPTERS[number]];
  const lead = result?.lead;
  return (
    <article className={styles.chapter}>
      <div className={styles.story}>
        <Picture chapter={id} />
        <p className={styles.dateline}>{t`Chapter ${number} · ${year}`}</p>
        <h1>{title}</h1>
        <p>{history}</p>
      </div>
      <div className={styles.terms}>
        <p className={styles.lesson}>{lesson}</p>
        <h2 className="visually-hidden">{t`Goals`}</h2>
        <GoalList chapter={chapter} earned={result?.stars ?? []} />
        <div className={styles.ways}>
          {playing && (
            <LinkButton tone="primary" href={ROUTES.game(playing.id)}>
              {t`Continue playing`}
            </LinkButton>
          )}
          <StartButton tone={playing ? 'plain' : 'primary'} start={() => startChapter(chapter)}>
            {playing || result ? t`Try the chapter again` : t`Play this chapter`}
          </StartButton>
        </div>
        <p>
          {rounds
            ? plural(rounds, {
                one: 'You take over a Company with # round to go.',
                other: 'You take over a Company with # rounds to go.',
              })
            : null}{' '}
          {t`The table is the same each time, and Andrew’s unseen cards are shuffled anew.`}{' '}
          {lead !== undefined && t`Your widest win was by ${lead} VP.`}
        </p>
        <HouseRuleList game={setup} />
        <p className={styles.facts}>
          <Hardness measured={measured} />
          <span>
            {[lengthWords(chapter), DIFFICULTY_NAMES[setup.difficulty], POOL_NAMES[setup.pool]].join(' · ')}
          </span>
          <span>{coachRecordWords(measured)}</span>
        </p>
      </div>
      <nav aria-label={t`Chapters`} className={styles.ways}>
        <LinkButton href={ROUTES.campaign()}>{t`All chapters`}</LinkButton>
        {next && <LinkButton href={ROUTES.campaign(next.id)}>{t`Next chapter`}</LinkButton>}
      </nav>
    </article>
  );
}
