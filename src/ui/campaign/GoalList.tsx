import { t } from '@lingui/core/macro';
import type { Chapter } from '../../campaign/chapters';
import { STARS, type Goal, type Star } from '../../campaign/stars';
import { nearnessWords, starWords } from '../../words/campaign/goals';
import { StarMark } from './Stars';
import styles from './stars.module.css';

interface Props {
  chapter: Chapter;
  earned: readonly Star[];
  /** How a game stands, if there is one. */
  goals?: Goal[];
}

export function GoalList({ chapter, earned, goals }: Props) {
  return (
    <ul className={styles.goals}>
      {STARS.map((star) => {
        const goal = goals?.find((each) => each.star === star);
        return (
          <li key={star}>
            <StarMark filled={earned.includes(star)} />
            <span>{starWords(chapter, star)}</span>
            {earned.includes(star) && (
              <span className="visually-hidden">{t({ message: 'Earned', comment: 'Of a star.' })}</span>
            )}
            {goal && <b>{nearnessWords(goal)}</b>}
          </li>
        );
      })}
    </ul>
  );
}
