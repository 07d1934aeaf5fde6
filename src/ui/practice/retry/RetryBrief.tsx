import { t } from '@lingui/core/macro';
import { useMemo } from 'react';
import { recoveredIn, type Mistake } from '../../../coach/lessons/mistakes';
import type { GameState } from '../../../engine';
import type { Advice } from '../../../words/practice/lessons';
import { Button, Dialog } from '../../kit';
import { Steps } from '../../review/coach/Steps';
import { drawTurn } from '../../review/turns/drawn';
import styles from './retry.module.css';

interface Props {
  title: string;
  start: GameState;
  mistake: Mistake;
  advice: Advice;
  standing?: string;
  showsChanges: boolean;
  onAskForChanges(): void;
  onClose(): void;
}

function stakeWords({ round, step }: GameState, mistake: Mistake): string {
  const vp = Math.round(recoveredIn(mistake));
  if (step === 'choice')
    return t`There are about ${vp} VP to recover. Choose the action, then play the round to its end.`;
  return round === 0
    ? t`There are about ${vp} VP to recover. Play the setup to its end.`
    : t`There are about ${vp} VP to recover. Play the round to its end.`;
}

/** What a retry opens with: the idea, and the turn that it is to change. The table's panel has no room for them. */
export function RetryBrief({
  title,
  start,
  mistake,
  advice,
  standing,
  showsChanges,
  onAskForChanges,
  onClose,
}: Props) {
  const played = useMemo(
    () => drawTurn(start, mistake.yours).lines.map(({ words }) => words),
    [start, mistake],
  );
  const actions = (
    <>
      {!showsChanges && <Button onClick={onAskForChanges}>{t`What to change`}</Button>}
      <Button tone="primary" data-autofocus onClick={onClose}>
        {t({ message: 'To the table', comment: 'A button that closes a lesson, to play its turn.' })}
      </Button>
    </>
  );
  return (
    <Dialog title={title} actions={actions} onClose={onClose}>
      <div className={styles.brief}>
        <strong>{advice.idea}</strong>
        <div aria-live="polite">
          {showsChanges ? (
            <>
              <Steps steps={advice.steps} />
              <p>{advice.why}</p>
            </>
          ) : (
            <p>{stakeWords(start, mistake)}</p>
          )}
        </div>
        <section>
          <h3>{t`As played`}</h3>
          {played.length > 0 ? <Steps steps={played} /> : <p>{t`No move was made.`}</p>}
        </section>
        <em>{standing}</em>
      </div>
    </Dialog>
  );
}
