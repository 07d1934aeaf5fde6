import { select, t } from '@lingui/core/macro';
import { useMemo, type ReactNode } from 'react';
import { leadingLessons } from '../../../coach/lessons/mistakes';
import { must, type GameState } from '../../../engine';
import type { GameRecord } from '../../../records';
import { lessonsOf } from '../../../store/practice/lessons';
import { askCoach, hasPar, stopCoach } from '../../../store/practice/reviews';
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

/** What the coach has said so far, and the way to ask it for the rest. */
type Coaching = ReturnType<typeof useReview> & { ask(): void };

function Par({ record, positions, reviewed, playing, ask }: Props & Coaching) {
  if (reviewed?.par)
    return <ParCard record={record} state={must(positions.at(-1), 'position')} par={reviewed.par} />;
  return (
    <Card>
      {playing ? (
        <Working
          job={playing}
          label={t`The coach is playing the same deal…`}
          onRetry={ask}
          onCancel={stopCoach}
        />
      ) : (
        <p className={styles.offer}>
          {t`Par is the coach’s score on the same deal.`} <Button onClick={ask}>{t`Find par`}</Button>
        </p>
      )}
    </Card>
  );
}

function offerWords(lastRound: number | undefined): string {
  if (lastRound === undefined) return t`The coach sets each round beside its own, and finds what cost most.`;
  return lastRound === 0
    ? t`The review has got as far as the setup.`
    : t`The review has got as far as round ${lastRound}.`;
}

/** Where the grading stands, for as long as the lessons do not speak for themselves. */
function Grading({ reviewed, rounds, reviewing, ask }: Coaching) {
  const { who, name } = useVoice();
  if (reviewing) {
    const label = select(who, {
      you: 'The coach is going through your game…',
      other: `The coach is going through ${name}’s game…`,
    });
    return <Working job={reviewing} label={label} onRetry={ask} onCancel={stopCoach} />;
  }
  if (!reviewed?.complete)
    return (
      <p className={styles.offer}>
        <span>{offerWords(rounds.at(-1)?.round)}</span>
        <Button tone="primary" disabled={!reviewed} onClick={ask}>
          {rounds.length > 0 ? t`Go on with the review` : t`Review the game`}
        </Button>
      </p>
    );
  if (rounds.some(({ mistake }) => mistake)) return null;
  return (
    <p role="status">
      {rounds.length === 0
        ? t`This game ended before there was a round to review.`
        : select(who, {
            you: 'No round of yours was clearly worse than the coach’s.',
            other: `No round of ${name}’s was clearly worse than the coach’s.`,
          })}
    </p>
  );
}

/** Of a game that is over: why par scored more, its lessons, and its outlook round by round. */
export default function CoachReview(props: Props) {
  const { record, positions, replay } = props;
  const review = useReview(record, true);
  const { reviewed, rounds, playing } = review;
  const coaching = { ...review, ask: () => reviewed && askCoach(reviewed) };
  const lessons = useMemo(() => leadingLessons(lessonsOf(rounds, positions)), [rounds, positions]);
  const complete = reviewed?.complete === true;

  return (
    <>
      {hasPar(record) && (reviewed?.par || playing || complete) && <Par {...props} {...coaching} />}
      <Card title={t`What to take from this game`} className={styles.lessons}>
        <Grading {...coaching} />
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
      {rounds.length > 0 && (
        <Card title={t`How the outlook moved`} className={reviewStyles.column}>
          <OutlookChart complete={complete} rounds={rounds} positions={positions} replay={replay} />
        </Card>
      )}
    </>
  );
}
