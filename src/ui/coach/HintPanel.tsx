import { X } from 'lucide-react';
import { useEffect, useId } from 'react';
import type { Hint } from '../../coach';
import { askHint, cancelJob, hintProgress, useCoach } from '../../store/coach';
import { isLocked, useGame } from '../../store/game';
import { Button } from '../kit';
import { useMarks } from '../table/marks';
import styles from './coach.module.css';
import { behindWords, Ranking } from './Ranking';
import { Steps } from './Steps';
import { Working } from './Working';

function Advice({ hint, followed, onClose }: { hint: Hint; followed: number; onClose(): void }) {
  const { plan, likely, ranking, rival, reason } = hint;
  const rest = plan.slice(followed);

  useEffect(() => {
    useMarks.getState().mark(plan.slice(followed).map(({ move }) => move));
    return () => useMarks.getState().mark([]);
  }, [plan, followed]);

  function play(count: number) {
    const refusal = useGame.getState().play(rest.slice(0, count).map(({ move }) => move));
    if (refusal) cancelJob('hint');
    // A choice turns Andrew's card, and the same turn goes on from what it shows.
    else if (ranking) void askHint();
    else if (!useCoach.getState().hint) onClose();
  }

  return (
    <>
      <div className={styles.advice}>
        <p className={styles.move} role="status">
          {rest[0]?.words}
        </p>
        <div className={styles.buttons}>
          <Button tone="primary" onClick={() => play(1)}>
            Play it
          </Button>
          {rest.length > 1 && <Button onClick={() => play(rest.length)}>Play the whole turn</Button>}
        </div>
      </div>
      {/* eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls, so keys must reach it. */}
      <div className={styles.details} role="group" aria-label="Plan and reason" tabIndex={0}>
        {ranking && <Ranking ranking={ranking} />}
        <Steps steps={rest.slice(1)} label="Then" />
        {likely && <Steps steps={likely.steps} label="Then, if Andrew’s card allows" />}
        <div>
          <p className={styles.caption}>Why</p>
          <p>{reason}</p>
          {rival && (
            <p className={styles.soft}>
              Set against the next best, {behindWords(rival.behind)}: {rival.words}.
            </p>
          )}
        </div>
      </div>
    </>
  );
}

/** The coach's advice for the game in play. It follows one plan for as long as you do. */
export default function HintPanel({ onClose }: { onClose(): void }) {
  const title = useId();
  const job = useCoach((coach) => coach.hint);
  const followed = useGame(({ record }) => hintProgress(job, record));
  const open = useGame((game) => !isLocked(game) && game.view?.step !== 'over');

  useEffect(() => {
    void askHint();
    return () => {
      if (useCoach.getState().hint?.status !== 'done') cancelJob('hint');
    };
  }, []);

  return (
    <section className={styles.hint} aria-labelledby={title}>
      <header>
        <h2 id={title}>The coach</h2>
        <Button tone="quiet" aria-label="Close the hint" onClick={onClose}>
          <X size={18} aria-hidden />
        </Button>
      </header>
      {!open ? (
        <p className={styles.working}>There is no move to make here.</p>
      ) : !job || followed === null ? (
        <div className={styles.working}>
          <p role="status">There is no hint for this position yet.</p>
          <Button tone="primary" onClick={() => void askHint()}>
            Ask the coach
          </Button>
        </div>
      ) : job.status === 'done' ? (
        <Advice hint={job.result} followed={followed} onClose={onClose} />
      ) : (
        <Working kind="hint" job={job} label="Thinking…" onRetry={() => void askHint()} onCancel={onClose} />
      )}
    </section>
  );
}
