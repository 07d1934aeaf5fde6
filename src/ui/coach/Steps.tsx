import type { PlanStep } from '../../words/coach/steps';
import styles from './coach.module.css';

/** The moves of a turn. Repeats are counted, and those that only end a step are left out. */
export function Steps({ steps, label, none }: { steps: PlanStep[]; label: string; none?: string }) {
  const shown = steps.filter(({ move }) => move.type !== 'done');
  const runs: { words: string; times: number }[] = [];
  for (const { words } of shown) {
    const last = runs.at(-1);
    if (last?.words === words) last.times++;
    else runs.push({ words, times: 1 });
  }
  if (runs.length === 0) return none ? <p className={styles.soft}>{none}</p> : null;
  return (
    <div>
      <p className={styles.caption}>{label}</p>
      <ol className={styles.steps} aria-label={label}>
        {runs.map(({ words, times }, index) => (
          <li key={index}>{times > 1 ? `${words} ×${times}` : words}</li>
        ))}
      </ol>
    </div>
  );
}
