import { plural, t } from '@lingui/core/macro';
import type { Tally } from '../../store/library/stats';
import { numberWords, signed } from '../../words/format';
import { Card } from '../kit';
import { winsWords } from '../ladder/words';
import styles from './stats.module.css';

/** The latest margins, as bars above a line for wins and below it for losses. */
function Trend({ margins }: { margins: number[] }) {
  const [top, bottom] = [Math.max(1, ...margins), Math.min(-1, ...margins)];
  const scale = 56 / (top - bottom);
  const axis = 2 + top * scale;
  const step = 240 / Math.max(margins.length, 10);
  const games = margins.length;
  const figures = margins.map((value) => signed(value)).join(', ');
  const latest = signed(margins.at(-1) ?? 0);
  return (
    <figure className={styles.trend}>
      <svg
        viewBox="0 0 240 60"
        preserveAspectRatio="none"
        role="img"
        aria-label={t`Margins, oldest first: ${figures}`}
      >
        {margins.map((margin, index) => {
          const height = Math.max(1.5, Math.abs(margin) * scale);
          return (
            <rect
              key={index}
              data-won={margin > 0}
              x={index * step + 1}
              y={margin > 0 ? axis - height : axis}
              width={step - 2}
              height={height}
            >
              <title>{signed(margin)}</title>
            </rect>
          );
        })}
        <path d={`M0 ${axis}H240`} />
      </svg>
      <figcaption>
        {plural(games, {
          one: `Margin in your last # game, latest ${latest}`,
          other: `Margin in your last # games, latest ${latest}`,
        })}
      </figcaption>
    </figure>
  );
}

export function TallyCard({ name, tally }: { name: string; tally: Tally }) {
  const { games, wins, shared, resigned, unfinished, streak, bestStreak, scores } = tally;
  const rate = games > 0 ? Math.round((100 * wins) / games) : 0;
  const others = [
    shared > 0 &&
      t({ message: plural(shared, { other: '# shared' }), comment: 'Games that ended in a shared victory.' }),
    resigned > 0 && t({ message: plural(resigned, { other: '# resigned' }), comment: 'Games.' }),
    unfinished > 0 && t({ message: plural(unfinished, { other: '# unfinished' }), comment: 'Games.' }),
  ].filter(Boolean);
  const figures = [
    [t`Best score`, scores?.best ?? '–'],
    [t`Mean score`, scores ? Math.round(scores.mean) : '–'],
    [t`Mean margin`, scores ? signed(Math.round(scores.meanMargin)) : '–'],
    [t`Winning streak`, t`${streak} (best ${bestStreak})`],
  ];
  return (
    <Card title={name} className={styles.tally}>
      <div className={styles.rate}>
        <span>
          <svg viewBox="0 0 40 40" aria-hidden>
            <circle cx="20" cy="20" r="17" />
            <circle cx="20" cy="20" r="17" pathLength="100" strokeDasharray={`${rate} 100`} />
          </svg>
          {games > 0 ? numberWords(rate / 100, { style: 'percent' }) : '–'}
        </span>
        <p>
          <b>{games > 0 ? winsWords(tally) : t`No finished game yet`}</b>
          {others.join(', ')}
        </p>
      </div>
      {games > 0 && (
        <dl>
          {figures.map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      {scores && <Trend margins={scores.trend} />}
    </Card>
  );
}
