import { t } from '@lingui/core/macro';
import { useEffect, useState } from 'react';
import type { Score, ScoreLine } from '../../engine';
import { LINE_NAMES } from '../../words';
import { Button } from '../kit';
import { ScoreBadge } from './VerdictBanner';
import styles from './verdict.module.css';

const PLAYERS = ['you', 'andrew'] as const;
const A_LINE_MS = 480;
/** The held breath before the winner is named. */
const LAST_LINE_MS = 1100;

/** The lines that scored, the two sides taking turns as far as their lengths allow. */
function countingOrder(score: Score) {
  return PLAYERS.flatMap((player) =>
    (Object.entries(score[player].lines) as [ScoreLine, number][])
      .filter(([, vp]) => vp !== 0)
      .map(([line, vp], index, all) => ({ player, line, vp, place: (index + 1) / all.length })),
  ).sort((a, b) => a.place - b.place);
}

/** The final score, a line at a time. */
export function CountUp({ score, onDone }: { score: Score; onDone(): void }) {
  const [order] = useState(() => countingOrder(score));
  const [count, setCount] = useState(0);
  useEffect(() => {
    const timer =
      count < order.length ? setTimeout(setCount, A_LINE_MS, count + 1) : setTimeout(onDone, LAST_LINE_MS);
    return () => clearTimeout(timer);
  }, [count, order, onDone]);
  const counted = (player: (typeof PLAYERS)[number]) =>
    order.slice(0, count).filter((each) => each.player === player);

  return (
    <div className={styles.counting}>
      <h3>{t`Counting up`}</h3>
      {PLAYERS.map((player) => (
        <div key={player}>
          <ScoreBadge
            player={player}
            total={counted(player).reduce((sum, { vp }) => sum + vp, 0)}
            won={false}
          />
          {counted(player).map(({ line, vp }) => (
            <p key={line} className={styles.counted}>
              {LINE_NAMES[line]} <b>{vp}</b>
            </p>
          ))}
        </div>
      ))}
      <Button tone="bar" onClick={onDone}>
        {t`Skip to the result`}
      </Button>
    </div>
  );
}
