import { X } from 'lucide-react';
import { useEffect, useLayoutEffect, useMemo } from 'react';
import type { Hint } from '../../../coach';
import { must } from '../../../engine';
import { askHint, hintJob, hintProgress } from '../../../store/game/hint';
import { isLocked, useGame } from '../../../store/game/inPlay';
import { hintWords } from '../../../words/coach/hint';
import { Button } from '../../kit';
import { useMarks } from '../marks';
import styles from '../../coach/coach.module.css';
import { behindWords, Ranking } from './Ranking';
import { Steps } from '../../coach/Steps';
import { Working } from '../../coach/Working';

const TITLE = <h2>The coach’s hint</h2>;

function Advice({ hint, followed, onClose }: { hint: Hint; followed: number; onClose(): void }) {
  const asked = useGame(({ frames }) => frames.at(-1 - followed)?.state);
  const { plan, likely, rival, reason } = useMemo(
    () => hintWords(must(asked, 'position'), hint),
    [asked, hint],
  );
  const { ranking } = hint;
  const rest = plan.slice(followed);

  useEffect(() => {
    useMarks.getState().mark(plan.slice(followed).map(({ move }) => move));
    return () => useMarks.getState().mark([]);
  }, [plan, followed]);

  function play(count: number) {
    const refusal = useGame.getState().play(rest.slice(0, count).map(({ move }) => move));
    if (refusal) hintJob.cancel();
    // A choice turns Andrew's card, and the same turn goes on from what it shows.
    else if (ranking) void askHint();
    else if (!hintJob.current()) onClose();
  }

  return (
    <div className={styles.columns}>
      <div className={styles.advice}>
        <div>
          {TITLE}
          <p className={styles.move} role="status">
            {rest[0]?.words}
          </p>
        </div>
        <div className={styles.buttons}>
          <Button tone="primary" onClick={() => play(1)}>
            Play it
          </Button>
          {rest.length > 1 && <Button onClick={() => play(rest.length)}>Play the whole turn</Button>}
        </div>
      </div>
      {ranking && <Ranking ranking={ranking} />}
      <div className={styles.story}>
        <Steps steps={rest.slice(1)} label="Then" />
        <Steps steps={likely} label="Then, if his card allows" />
        <div>
          <p className={styles.caption}>Why</p>
          <p>
            {hint.rival && (
              <span className={styles.soft}>
                Next best is “{rival}”, {behindWords(hint.rival.behind)}.{' '}
              </span>
            )}
            {reason}
          </p>
        </div>
      </div>
    </div>
  );
}

/** The coach's advice for the game in play. It follows one plan for as long as you do. */
export default function HintPanel({ onClose }: { onClose(): void }) {
  const job = hintJob.use();
  const followed = useGame(({ record }) => hintProgress(job, record));
  const open = useGame((game) => !isLocked(game) && game.view?.step !== 'over');

  // Before the first paint, or the panel would open by saying that the position has changed.
  useLayoutEffect(() => {
    void askHint();
    return () => {
      if (hintJob.current()?.status !== 'done') hintJob.cancel();
    };
  }, []);

  const ask = () => void askHint();
  return (
    <section className={styles.hint} aria-label="The coach’s hint">
      {open && job?.status === 'done' && followed !== null ? (
        <Advice hint={job.result} followed={followed} onClose={onClose} />
      ) : (
        <div>
          {TITLE}
          {!open ? (
            <p>There is no move to make here.</p>
          ) : job && job.status !== 'done' ? (
            <Working job={job} label="Thinking…" onRetry={ask} onCancel={onClose} />
          ) : (
            <div className={styles.working}>
              <p role="status">The position has changed.</p>
              <Button tone="primary" onClick={ask}>
                Ask again
              </Button>
            </div>
          )}
        </div>
      )}
      <Button tone="quiet" aria-label="Close the hint" onClick={onClose}>
        <X size={18} aria-hidden />
      </Button>
    </section>
  );
}
