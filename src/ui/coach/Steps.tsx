import type { PlanStep } from '../../coach';
import styles from './coach.module.css';

/** The moves of a turn. Those that only end a step are left out. */
export function Steps({ steps, label, none }: { steps: PlanStep[]; label: string; none?: string }) {
  const shown = steps.filter(({ move }) => move.type !== 'done');
  if (shown.length === 0) return none ? <p className={styles.soft}>{none}</p> : null;
  return (
    <div>
      <p className={styles.caption}>{label}</p>
      <ol className={styles.steps} aria-label={label}>
        {shown.map(({ words }, index) => (
          <li key={index}>{words}</li>
        ))}
      </ol>
    </div>
  );
}
