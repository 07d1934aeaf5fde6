import { useEffect, useMemo } from 'react';
import type { Review, RoundReview } from '../../../coach';
import { must } from '../../../engine';
import type { GameRecord } from '../../../records';
import { askReview, cancelJob, jobAbout, useCoach } from '../../../store/coach';
import { framesOf } from '../../../store/game/frames';
import { Button, Card } from '../../kit';
import styles from '../../coach/coach.module.css';
import { ParCard } from './ParCard';
import { RoundCard } from './RoundCard';
import { Working } from '../../coach/Working';

function Rounds({ record, review: { rounds, worst } }: { record: GameRecord; review: Review }) {
  const frames = useMemo(() => framesOf(record), [record]);
  const startOf = ({ from }: RoundReview) => must(frames[from], 'position').state;
  if (rounds.length === 0) return <p role="status">This game ended before there was a round to review.</p>;
  return (
    <>
      <section aria-label="What cost most" className={styles.rounds}>
        <h3>What cost most</h3>
        {worst.length === 0 && <p>No round of yours was clearly worse than the coach’s.</p>}
        {worst.map((round) => (
          <RoundCard key={round.round} record={record} start={startOf(round)} round={round} open />
        ))}
      </section>
      <section aria-label="Every round" className={styles.rounds}>
        <h3>Every round</h3>
        {rounds.map((round) => (
          <RoundCard key={round.round} record={record} start={startOf(round)} round={round} />
        ))}
      </section>
      <p className={styles.soft}>
        A cost is the lead over Andrew that a round gave up. It is an estimate: the coach plays on from your
        round and from its own with the same guessed decks, and ± is how far other decks could move the
        figure.
      </p>
    </>
  );
}

/** Par and the round-by-round review of a game that is over. */
export default function CoachReview({ record }: { record: GameRecord }) {
  const job = jobAbout(
    useCoach((coach) => coach.review),
    record,
  );
  const ask = () => void askReview(record);

  // Results stay for when you come back, but nothing works on for a screen that you have left.
  useEffect(
    () => () => {
      for (const kind of ['review', 'par'] as const)
        if (useCoach.getState()[kind]?.status !== 'done') cancelJob(kind);
    },
    [],
  );

  return (
    <div className={styles.review}>
      <ParCard record={record} />
      <Card title="The coach’s review" className={styles.card}>
        <p className={styles.soft}>
          Each of your rounds, beside what the coach would have done in your place.
        </p>
        {!job ? (
          <Button tone="primary" onClick={ask}>
            Review my game
          </Button>
        ) : job.status === 'done' ? (
          <Rounds record={record} review={job.result} />
        ) : (
          <Working kind="review" job={job} label="The coach is going through your game…" onRetry={ask} />
        )}
      </Card>
    </div>
  );
}
