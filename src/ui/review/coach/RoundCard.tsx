import type { RoundReview } from '../../../coach';
import type { GameRecord } from '../../../records';
import { practiseFrom } from '../../../store/library/starting';
import { roundName } from '../../../words';
import { Button } from '../../kit';
import { ROUTES } from '../../routes';
import styles from '../../coach/coach.module.css';
import { Steps } from '../../coach/Steps';
import { useOpener } from './useOpener';

function verdictWords({ verdict, cost, noise }: RoundReview): string {
  if (verdict === 'same') return 'Same as the coach';
  if (verdict === 'close') return 'Too close to call';
  const vp = `${Math.round(Math.abs(cost))} ± ${Math.round(noise)} VP`;
  return verdict === 'mistake' ? `Cost ${vp}` : `Beat the coach by ${vp}`;
}

/** One round of yours beside the coach's, folded unless `open`. */
export function RoundCard({
  record,
  round,
  open,
}: {
  record: GameRecord;
  round: RoundReview;
  open?: boolean;
}) {
  const opener = useOpener();
  const name = roundName(round.round);
  return (
    <details className={styles.round} open={open}>
      <summary>
        <b>{name}</b> <span data-verdict={round.verdict}>{verdictWords(round)}</span>
      </summary>
      <div className={styles.sides}>
        <Steps steps={round.yours} label="You" none="You did nothing." />
        <Steps steps={round.coach} label="The coach" none="The coach would do nothing." />
      </div>
      {round.reason && <p>{round.reason}</p>}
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
