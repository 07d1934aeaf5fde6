import { t } from '@lingui/core/macro';
import { ListOrdered } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { hasTyped } from '../../engine';
import { nearMisses } from '../../engine/scoring/near';
import { nearestWords } from '../../words/near';
import type { GameEnding } from '../../words/verdict';
import { Button, Card } from '../kit';
import { Comparison } from './Comparison';
import { Explained, ExplainedDialog } from './Explained';
import { Fold } from './Fold';
import { NearMisses } from './NearMisses';
import styles from './review.module.css';
import type { Scored } from './scored';
import { VerdictBanner } from './VerdictBanner';
import { useVoice } from './voice';

interface Props {
  scored: Scored;
  ending: GameEnding;
  /** Drawn under the verdict. It takes the page, and the figures behind the score wait for a press. */
  coaching?: ReactNode;
  actions?: ReactNode;
  /** Drawn beside the comparison. */
  chart?: ReactNode;
}

/** Everything that can be said of a position, the most telling first. */
export function Analysis({ scored, ending, coaching, actions, chart }: Props) {
  const { table, sheet, score, past, rebuilt } = scored;
  const voice = useVoice();
  const [explaining, setExplaining] = useState(false);
  const misses = useMemo(
    () => (hasTyped(sheet) ? null : nearMisses(table, sheet, past)),
    [table, sheet, past],
  );
  const over = ending === 'over';
  const everyPoint = t({ message: 'Every point', comment: 'The whole breakdown of both scores.' });
  const whereWon = over ? t`Where it was won and lost` : t`Where the points lie`;
  return (
    <>
      <VerdictBanner score={score} ending={ending} heading="h2">
        {over && misses && score.winner !== 'you' && (
          <p>{nearestWords(sheet, score, misses, rebuilt, voice)}</p>
        )}
      </VerdictBanner>
      {coaching ? (
        <>
          <div className={styles.actions}>
            <Button onClick={() => setExplaining(true)}>
              <ListOrdered size={16} /> {everyPoint}
            </Button>
            {actions}
          </div>
          {coaching}
          <Fold title={whereWon} className={styles.foldedCard}>
            <div className={styles.cards}>
              <Comparison score={score} />
              {chart}
            </div>
          </Fold>
        </>
      ) : (
        <>
          {actions && <div className={styles.actions}>{actions}</div>}
          <Card title={whereWon}>
            <div className={styles.cards}>
              <Comparison score={score} />
              {chart}
            </div>
          </Card>
          <Card title={everyPoint} className={styles.roomy}>
            <Explained {...scored} />
          </Card>
        </>
      )}
      {misses && <NearMisses {...scored} misses={misses} playing={!over} />}
      {explaining && (
        <ExplainedDialog title={everyPoint} scored={scored} onClose={() => setExplaining(false)} />
      )}
    </>
  );
}
