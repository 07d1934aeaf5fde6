import type { ReactNode } from 'react';
import type { LeadingLesson } from '../../../coach/lessons/mistakes';
import type { GameState } from '../../../engine';
import type { GameRecord } from '../../../records';
import { roundName } from '../../../words';
import { lessonWords, sidesOf } from '../../../words/practice/lessons';
import { againWords } from '../../../words/practice/review';
import { THEME_NAMES } from '../../../words/practice/themes';
import { Icon, LinkButton } from '../../kit';
import { ROUTES } from '../../routes';
import { useVoice } from '../voice';
import styles from './coaching.module.css';
import { retryRoute, THEME_ICONS } from './themes';

interface Props {
  record: GameRecord;
  start: GameState;
  lesson: LeadingLesson;
  replay(at: number, label: string): ReactNode;
}

/** It gives the cause and keeps back the cure, which is yours to find. */
export function LessonCard({ record, start, lesson, replay }: Props) {
  const { round, mistake, theme, also } = lesson;
  const [cause] = lessonWords(start, lesson, sidesOf(useVoice()));
  return (
    <li className={styles.lesson}>
      <header>
        <Icon name={theme ? THEME_ICONS[theme] : 'vp'} />
        <h3>{roundName(round)}</h3>
        <b>About {Math.round(mistake.cost)} VP</b>
      </header>
      <p>
        {cause} <small>{againWords(also)}</small>
      </p>
      <div>
        <LinkButton tone="primary" href={retryRoute(record, round)}>
          Find a better turn
        </LinkButton>
        {replay(mistake.from + mistake.yours.length - 1, 'See it')}
      </div>
      {theme && <a href={ROUTES.puzzles(theme)}>Puzzles: {THEME_NAMES[theme]}</a>}
    </li>
  );
}
