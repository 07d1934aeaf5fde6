import { select, t } from '@lingui/core/macro';
import { useMemo, type ReactNode } from 'react';
import { leadingLessons, lessonsIn } from '../../../coach/lessons/mistakes';
import { must, type GameState } from '../../../engine';
import type { GameRecord } from '../../../records';
import { askCoach, stopCoach } from '../../../store/practice/reviews';
import { Working } from '../../coach/Working';
import { Button, Card } from '../../kit';
import reviewStyles from '../review.module.css';
import { useVoice } from '../voice';
import styles from './coaching.module.css';
import { LessonCard } from './LessonCard';
import { OutlookChart } from './OutlookChart';
import { ParCard } from './ParCard';
import { useReview } from './useReview';

interface Props {
  record: GameRecord;
  /** The position before each move, and the last. */
  positions: readonly GameState[];
  /** A button that opens the replay after so many moves. */
  replay(at: number, label: string): ReactNode;
}

const stoppedWords = (round: number) =>
  round === 0 ? t`The review has got as far as the setup.` : t`The review has got as far as round ${round}.`;

/** The lessons of a game that is over, its outlook round by round, and par. */
export default function CoachReview({ record, positions, replay }: Props) {
  const { reviewed, rounds, reviewing, playing } = useReview(record, true);
  const { who, name } = useVoice();
  const lessons = useMemo(
    () => leadingLessons(lessonsIn(rounds, (move) => must(positions[move], 'position'))),
    [rounds, positions],
  );
  const ask = () => reviewed && askCoach(reviewed);
  const complete = reviewed?.complete === true;

  return (
    <>
      <Card title={t`What to take from this game`} className={styles.lessons}>
        {reviewing ? (
          <Working
            job={reviewing}
            label={select(who, {
              you: 'The coach is going through your game…',
              other: `The coach is going through ${name}’s game…`,
            })}
            onRetry={ask}
            onCancel={stopCoach}
          />
        ) : complete ? (
          lessons.length === 0 && (
            <p role="status">
              {rounds.length === 0
                ? t`This game ended before there was a round to review.`
                : select(who, {
                    you: 'No round of yours was clearly worse than the coach’s.',
                    other: `No round of ${name}’s was clearly worse than the coach’s.`,
                  })}
            </p>
          )
        ) : (
          <p className={styles.offer}>
            {rounds.length > 0
              ? stoppedWords(rounds.at(-1)?.round ?? 0)
              : t`The coach sets each round beside its own, and finds what cost most.`}
            <Button tone="primary" disabled={!reviewed} onClick={ask}>
              {rounds.length > 0 ? t`Go on with the review` : t`Review the game`}
            </Button>
          </p>
        )}
        {lessons.length > 0 && (
          <ol>
            {lessons.map((lesson) => (
              <LessonCard
                key={lesson.round}
                record={record}
                start={must(positions[lesson.mistake.from], 'position')}
                lesson={lesson}
                replay={replay}
              />
            ))}
          </ol>
        )}
      </Card>
      {(complete || rounds.length > 0 || reviewed?.par || reviewing || playing) && (
        <div className={reviewStyles.cards}>
          {rounds.length > 0 && (
            <Card title={t`How the outlook moved`} className={reviewStyles.column}>
              <OutlookChart complete={complete} rounds={rounds} positions={positions} replay={replay} />
            </Card>
          )}
          <Card
            title={t({ message: 'Par', comment: 'The coach’s score on the same deal, as in golf.' })}
            className={reviewStyles.column}
          >
            {reviewed?.par ? (
              <ParCard record={record} state={must(positions.at(-1), 'position')} par={reviewed.par} />
            ) : playing ? (
              <Working
                job={playing}
                label={t`The coach is playing the same deal…`}
                onRetry={ask}
                onCancel={stopCoach}
              />
            ) : (
              <Button onClick={ask}>{t`Find par`}</Button>
            )}
          </Card>
        </div>
      )}
    </>
  );
}
