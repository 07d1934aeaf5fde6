import { t } from '@lingui/core/macro';
import { useMemo } from 'react';
import { recoveredIn, type Mistake } from '../../../coach/lessons/mistakes';
import type { GameState } from '../../../engine';
import type { Advice } from '../../../words/practice/lessons';
import { Button } from '../../kit';
import { Steps } from '../../review/coach/Steps';
import { drawTurn } from '../../review/turns/drawn';
import styles from './retry.module.css';

/** What can be called up while a try is played: the turn in the game, or the lesson's changes to it. */
export type Aid = 'played' | 'changes';

interface Props {
  start: GameState;
  mistake: Mistake;
  advice: Advice;
  aid: Aid | undefined;
  onAid(aid: Aid | undefined): void;
}

function stakeWords({ round, step }: GameState, mistake: Mistake): string {
  const vp = Math.round(recoveredIn(mistake));
  if (step === 'choice')
    return t`There are about ${vp} VP to recover. Choose the action, then play the round to its end.`;
  return round === 0
    ? t`There are about ${vp} VP to recover. Play the setup to its end.`
    : t`There are about ${vp} VP to recover. Play the round to its end.`;
}

export function RetryGoal({ start, mistake, advice, aid, onAid }: Props) {
  const played = useMemo(
    () => drawTurn(start, mistake.yours).lines.map(({ words }) => words),
    [start, mistake],
  );
  const toggle = (own: Aid, label: string) => (
    <Button aria-expanded={aid === own} onClick={() => onAid(aid === own ? undefined : own)}>
      {label}
    </Button>
  );
  return (
    <div className={styles.goal}>
      <p>
        <b>{advice.idea}</b> {stakeWords(start, mistake)}
      </p>
      <div className={styles.aids}>
        {toggle('played', t`As played`)}
        {toggle('changes', t`What to change`)}
      </div>
      {aid === 'played' && (played.length > 0 ? <Steps steps={played} /> : <p>{t`No move was made.`}</p>)}
      {aid === 'changes' && (
        <>
          <Steps steps={advice.steps} />
          <p>{advice.why}</p>
        </>
      )}
    </div>
  );
}
