import type { ReactNode } from 'react';
import type { Score } from '../../engine';
import { signed } from '../../words';
import { headline, verdictWords, type GameEnding } from '../../words/verdict';
import type { Player } from './highlights';
import styles from './verdict.module.css';
import { sideName, useVoice } from './voice';

const LEAVES = [0, 1, 2, 3, 4, 5, 6];

/** The winner's wreath: two mirrored branches round the medal. */
function Laurel() {
  return (
    <svg aria-hidden viewBox="-60 -60 120 120" className={styles.laurel}>
      {[1, -1].map((mirror) =>
        LEAVES.map((leaf) => (
          <path
            key={`${mirror} ${leaf}`}
            transform={`scale(${mirror} 1) rotate(${8 + leaf * 20}) translate(0 50)`}
            d="M0 0q-3 9-15 9q3-9 15-9zM0 0q-6-9-17-6q6 8 17 6z"
          />
        )),
      )}
    </svg>
  );
}

export function ScoreBadge({ player, total, won }: { player: Player; total: number; won: boolean }) {
  return (
    <p data-player={player} className={styles.medal}>
      {won && <Laurel />}
      <span>
        <span className={styles.name}>{sideName(player, useVoice())}</span> <b>{signed(total, 'negative')}</b>
      </span>
    </p>
  );
}

interface Props {
  score: Score;
  ending: GameEnding;
  heading: 'h2' | 'h3';
  /** More to say, under the reason. */
  children?: ReactNode;
}

/** Who won or leads, and in a sentence or two, why. */
export function VerdictBanner({ score, ending, heading: Heading, children }: Props) {
  const voice = useVoice();
  const winner = { playing: null, resigned: 'andrew', over: score.winner }[ending];
  return (
    <div data-ending={ending} className={styles.verdict}>
      <Heading>{headline(score, ending, voice)}</Heading>
      {(['you', 'andrew'] as const).map((player) => (
        <ScoreBadge
          key={player}
          player={player}
          total={score[player].total}
          won={winner === player || winner === 'shared'}
        />
      ))}
      <div className={styles.why}>
        <p>{verdictWords(score, ending, voice)}</p>
        {children}
      </div>
    </div>
  );
}
