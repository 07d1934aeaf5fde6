import { useMemo, type ReactNode } from 'react';
import { hasTyped, typedLine } from '../../engine';
import { nearMisses } from '../../engine/scoring/near';
import { cityName, listed } from '../../words';
import { itemWords, welfareWords } from '../../words/items';
import { nearestWords, networkIn } from '../../words/near';
import type { GameEnding } from '../../words/verdict';
import { Card } from '../kit';
import { Comparison } from './Comparison';
import { ConnectionTable } from './ConnectionTable';
import { Explained } from './Explained';
import { itemsIn } from './Ledger';
import { NearMisses } from './NearMisses';
import styles from './review.module.css';
import type { Scored } from './scored';
import { VerdictBanner } from './VerdictBanner';
import { useVoice } from './voice';

function Network({ sheet, score }: Scored) {
  const voice = useVoice();
  const network = networkIn(score);
  if (typedLine(sheet.you, 'connections') !== undefined) return null;
  return (
    <Card title={`${voice.Whose} network`} className={styles.note}>
      <p>
        {network ? (
          <>
            <b>{network.vp} VP</b> for linking {listed(network.majors.map((city) => cityName(sheet, city)))}.
          </>
        ) : (
          'No two major cities are linked, so the table gives nothing.'
        )}
      </p>
      <ConnectionTable game={sheet} network={network} />
    </Card>
  );
}

function Handed({ sheet, score }: Scored) {
  const voice = useVoice();
  if (typedLine(sheet.andrew, 'donations') !== undefined) return null;
  const items = itemsIn(score, { player: 'andrew', line: 'donations' });
  const isGift = ({ cause }: (typeof items)[number]) =>
    cause.kind === 'donation' && cause.donation === 'welfare-flat';
  const fed = items.filter((item) => item.vp > 0 && !isGift(item));
  const handed = fed.reduce((sum, { vp }) => sum + vp, 0);
  return (
    <Card title={`What ${voice.name} handed Andrew`} className={styles.note}>
      <p>
        His donations count {voice.whose} Company.{' '}
        {handed > 0 ? (
          <>
            It gave him <b>{handed} VP</b> of his {score.andrew.total}.
          </>
        ) : (
          'It gave him nothing.'
        )}
      </p>
      {handed > 0 && (
        <ul className={styles.sums}>
          {fed.map((item, index) => (
            <li key={index}>
              {itemWords(sheet, item)[1]} <b>{item.vp}</b>
            </li>
          ))}
        </ul>
      )}
    </Card>
  );
}

function Welfare({ sheet, score }: Scored) {
  const voice = useVoice();
  const steps = welfareWords(sheet, score.welfare, voice);
  if (steps.length === 0) return null;
  return (
    <Card title="The Welfare payments" className={styles.note}>
      <ol className={styles.steps}>
        {steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <p className={styles.soft}>
        The sale and payments are those that score {voice.name} most and, among those, leave Andrew least.
      </p>
    </Card>
  );
}

interface Props {
  scored: Scored;
  ending: GameEnding;
  /** Drawn under the verdict. */
  coaching?: ReactNode;
  actions?: ReactNode;
  /** Drawn beside the comparison. */
  chart?: ReactNode;
}

/** Everything that can be said of a position, the most telling first. */
export function Analysis({ scored, ending, coaching, actions, chart }: Props) {
  const { table, sheet, score, past, rebuilt } = scored;
  const voice = useVoice();
  const misses = useMemo(
    () => (hasTyped(sheet) ? null : nearMisses(table, sheet, past)),
    [table, sheet, past],
  );
  const over = ending === 'over';
  return (
    <>
      <VerdictBanner score={score} ending={ending} heading="h2">
        {over && misses && score.winner !== 'you' && (
          <p>{nearestWords(sheet, score, misses, rebuilt, voice)}</p>
        )}
      </VerdictBanner>
      {coaching}
      {actions}
      <div className={styles.cards}>
        <Card title={over ? 'Where it was won and lost' : 'Where the points lie'}>
          <Comparison score={score} />
        </Card>
        {chart}
      </div>
      <Card title="Every point" className={styles.roomy}>
        <Explained {...scored} />
      </Card>
      <div className={styles.cards}>
        <Network {...scored} />
        <Handed {...scored} />
        <Welfare {...scored} />
      </div>
      {misses && <NearMisses {...scored} misses={misses} playing={!over} />}
    </>
  );
}
