import { t } from '@lingui/core/macro';
import type { Score } from '../../engine';
import { categoryScores } from '../../engine/scoring/categories';
import { signed } from '../../words';
import { CATEGORY_WORDS } from '../../words/verdict';
import { Disk } from '../kit';
import styles from './pictures.module.css';
import { sideName, useVoice } from './voice';

/** Like against like, as bars that grow outwards from the middle. */
export function Comparison({ score }: { score: Score }) {
  const voice = useVoice();
  const scores = categoryScores(score);
  const longest = Math.max(1, ...scores.flatMap(({ you, andrew }) => [you, andrew]));
  return (
    <div className={styles.comparison}>
      <p aria-hidden className={styles.sides}>
        <span>
          <Disk holder="you" icon="vp" /> {voice.Name}
        </span>
        <span>
          {sideName('andrew', voice)} <Disk holder="andrew" />
        </span>
      </p>
      <ul>
        {scores.map((scored) => {
          const { name, detail } = CATEGORY_WORDS[scored.category];
          const lead = scored.you - scored.andrew;
          const margin = Math.abs(lead);
          const leader = lead > 0 ? 'you' : lead < 0 ? 'andrew' : undefined;
          return (
            <li key={scored.category}>
              <p>
                <b>{name}</b> {detail && <small>{detail}</small>}
              </p>
              {(['you', 'andrew'] as const).map((player) => (
                <span key={player} data-player={player} className={styles.bar}>
                  <i style={{ width: `${(Math.max(0, scored[player]) / longest) * 62}%` }} />
                  <span className="visually-hidden">{sideName(player, voice)} </span>
                  {signed(scored[player], 'negative')}
                  {leader === player && (
                    <em>
                      <span aria-hidden>+{margin}</span>
                      <span className="visually-hidden">{t`ahead by ${margin}`}</span>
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
