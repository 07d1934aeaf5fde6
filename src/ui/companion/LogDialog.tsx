import { t } from '@lingui/core/macro';
import type { Followed } from '../../engine/companion/game';
import { roundName } from '../../words';
import { choiceWords, companionEventWords } from '../../words/companion';
import { Dialog } from '../kit';
import { HouseRuleList } from '../kit/HouseRuleList';
import { HisPieces } from './HisPieces';
import { Orders } from './Orders';
import styles from './round.module.css';

/** Where his pieces are, and every round so far, the latest first. */
export function LogDialog({ state, history, onClose }: Followed & { onClose(): void }) {
  const rounds = history.flatMap((events, index) => {
    const chosen = events.find((event) => event.type === 'actionChosen');
    return chosen ? { round: index + 1, chosen, events } : [];
  });
  return (
    <Dialog title={t`The game so far`} onClose={onClose}>
      <div role="log" aria-label={t`Rounds`} tabIndex={0} className={styles.log}>
        {rounds.length === 0 ? <p>{t`Andrew has not acted yet.`}</p> : <HisPieces table={state} />}
        <HouseRuleList game={state} />
        {rounds.toReversed().map(({ round, chosen, events }) => (
          <section key={round}>
            <h3>
              {roundName(round)}: {choiceWords(chosen)}
            </h3>
            <p>{companionEventWords(chosen)}</p>
            <Orders table={state} events={events} />
          </section>
        ))}
      </div>
    </Dialog>
  );
}
