import type { RoundReview } from '../../../coach';
import type { GameState } from '../../../engine';
import type { GameRecord } from '../../../records';
import { practiseFrom } from '../../../store/library/starting';
import { roundName } from '../../../words';
import { mistakeWords, roundVerdictWords } from '../../../words/coach/review';
import { stepsOf } from '../../../words/coach/steps';
import { Button } from '../../kit';
import { ROUTES } from '../../routes';
import styles from '../../coach/coach.module.css';
import { Steps } from '../../coach/Steps';
import { useOpener } from './useOpener';

/** One round of yours beside the coach's, folded unless `open`. */
export function RoundCard({
  record,
  start,
  round,
  open,
}: {
  record: GameRecord;
  /** The position in which the round began. */
  start: GameState;
  round: RoundReview;
  open?: boolean;
}) {
  const opener = useOpener();
  const name = roundName(round.round);
  const reason = mistakeWords(start, round);
  return (
    <details className={styles.round} open={open}>
      <summary>
        <b>{name}</b> <span data-verdict={round.verdict}>{roundVerdictWords(round)}</span>
      </summary>
      <div className={styles.sides}>
        <Steps steps={stepsOf(start, round.yours)} label="You" none="You did nothing." />
        <Steps steps={stepsOf(start, round.coach)} label="The coach" none="The coach would do nothing." />
      </div>
      {reason && <p>{reason}</p>}
      <Button
        disabled={opener.busy}
        aria-label={`Try again from here: ${name}`}
        onClick={() => void opener.open(() => practiseFrom(record, round.from), ROUTES.game)}
      >
        Try again from here
      </Button>
      {opener.failure && <p role="alert">{opener.failure}</p>}
    </details>
  );
}
