import { t } from '@lingui/core/macro';
import { timingWords, WORTH_ROUNDS, type Worth } from '../../words/departmentWorth';
import { intervalWords, isClear, type Measured } from '../../words/measured';
import styles from './worth.module.css';

/** Every card has the same scale, in VP, so that cards can be compared at a glance. */
const SCALE = { least: -8, most: 16 };

const along = (vp: number): string => `${(100 * (vp - SCALE.least)) / (SCALE.most - SCALE.least)}%`;

function Row({ round, worth }: { round: number; worth: Measured }) {
  const { vp, margin } = worth;
  return (
    <div>
      <dt>{t`From round ${round}`}</dt>
      <dd>
        {intervalWords(worth)}
        <svg aria-hidden data-clear={isClear(worth)}>
          <line className={styles.zero} x1={along(0)} x2={along(0)} y2="100%" />
          <line
            className={styles.interval}
            x1={along(vp - margin)}
            x2={along(vp + margin)}
            y1="50%"
            y2="50%"
          />
          <circle cx={along(vp)} cy="50%" r="4" />
        </svg>
      </dd>
    </div>
  );
}

/** What a Department is worth early and late, each with its interval. */
export function WorthChart({ worth }: { worth: Worth }) {
  return (
    <div className={styles.worth}>
      <b>{t({ message: 'Worth having', comment: 'Heads the VP that a Department was measured to gain.' })}</b>
      <dl>
        <Row round={WORTH_ROUNDS.early} worth={worth.early} />
        <Row round={WORTH_ROUNDS.late} worth={worth.late} />
      </dl>
      <p>{timingWords(worth)}</p>
    </div>
  );
}
