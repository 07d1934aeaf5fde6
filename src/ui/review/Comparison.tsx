import type { Score } from '../../engine';
import { contestsOf } from '../../engine/scoring/fields';
import { figure } from '../../words/items';
import { FIELD_WORDS } from '../../words/verdict';
import { Disk } from '../kit';
import styles from './pictures.module.css';

/** Like against like, as bars that grow outwards from the middle. */
export function Comparison({ score }: { score: Score }) {
  const contests = contestsOf(score);
  const longest = Math.max(1, ...contests.flatMap(({ you, andrew }) => [you, andrew]));
  return (
    <div className={styles.comparison}>
      <p aria-hidden className={styles.sides}>
        <span>
          <Disk holder="you" icon="vp" /> You
        </span>
        <span>
          Andrew <Disk holder="andrew" />
        </span>
      </p>
      <ul>
        {contests.map((contest) => {
          const { name, detail } = FIELD_WORDS[contest.field];
          const lead = contest.you - contest.andrew;
          const leader = lead > 0 ? 'you' : lead < 0 ? 'andrew' : undefined;
          return (
            <li key={contest.field}>
              <p>
                <b>{name}</b> {detail && <small>{detail}</small>}
              </p>
              {(['you', 'andrew'] as const).map((player) => (
                <span key={player} data-player={player} className={styles.bar}>
                  <i style={{ width: `${(Math.max(0, contest[player]) / longest) * 62}%` }} />
                  <span className="visually-hidden">{player} </span>
                  {figure(contest[player])}
                  {leader === player && (
                    <em>
                      <span className="visually-hidden">ahead by </span>+{Math.abs(lead)}
                    </em>
                  )}
                </span>
              ))}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
