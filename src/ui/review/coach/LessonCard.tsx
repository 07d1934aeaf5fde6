import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { LeadingLesson } from '../../../coach/lessons/mistakes';
import type { GameState } from '../../../engine';
import type { GameRecord } from '../../../records';
import { roundName } from '../../../words';
import { adviceWords } from '../../../words/practice/lessons';
import { againWords } from '../../../words/practice/review';
import { THEME_NAMES } from '../../../words/practice/themes';
import { Icon, LinkButton } from '../../kit';
import { ROUTES } from '../../routes';
import { Fold } from '../Fold';
import styles from './coaching.module.css';
import { Steps } from './Steps';
import { retryRoute, THEME_ICONS } from './themes';

interface Props {
  record: GameRecord;
  start: GameState;
  lesson: LeadingLesson;
  replay(at: number, label: string): ReactNode;
}

/** More steps than this are easier to follow on the board. */
const MOST_STEPS_SHOWN = 4;

/** The idea, the changes that carry it out, why they work, and what they won back. */
export function LessonCard({ record, start, lesson, replay }: Props) {
  const { round, mistake, theme, also } = lesson;
  const { idea, steps, why, claim } = adviceWords(start, lesson);
  const vp = Math.round(lesson.recovers);
  const topic = theme && THEME_NAMES[theme];
  return (
    <li className={styles.lesson}>
      <header>
        <Icon name={theme ? THEME_ICONS[theme] : 'vp'} />
        <h3>{roundName(round)}</h3>
        <b>{t({ message: `Recovers about ${vp} VP`, comment: 'Beside the heading of a lesson.' })}</b>
      </header>
      <div className={styles.advice}>
        <strong>{idea}</strong>
        {steps.length > MOST_STEPS_SHOWN ? (
          <Fold title={t`The whole plan`}>
            <Steps steps={steps} />
          </Fold>
        ) : (
          <Steps steps={steps} />
        )}
        <p>{why}</p>
        <small>
          {lesson.kind === 'plan' && claim} {againWords(also)}
        </small>
      </div>
      <div className={styles.ways}>
        <LinkButton tone="primary" href={retryRoute(record, round)}>
          {t`Find a better turn`}
        </LinkButton>
        {replay(
          mistake.from + mistake.yours.length - 1,
          t({ message: 'See it', comment: 'A button: shows a lesson’s turn on the board.' }),
        )}
      </div>
      {topic && <a href={ROUTES.puzzles(theme)}>{t`Puzzles: ${topic}`}</a>}
    </li>
  );
}
