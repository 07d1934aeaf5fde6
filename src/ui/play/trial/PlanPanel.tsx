import { plural, t } from '@lingui/core/macro';
import { useEffect, useMemo } from 'react';
import { lastFrame, type Frame } from '../../../store/game/frames';
import { useGame } from '../../../store/game/inPlay';
import { planOffer, type KeptStep } from '../../../store/game/keptPlan';
import type { PlannedStep } from '../../../store/game/plan';
import { moveWords } from '../../../words';
import { offerTitle } from '../../../words/table';
import { Button } from '../../kit';
import { point } from '../marks';
import { Panel } from '../Panel';
import styles from './trial.module.css';

interface Props {
  /** The steps that are still to make. */
  left: readonly [KeptStep, ...KeptStep[]];
  frames: readonly Frame[];
  onSkip(step: KeptStep): void;
  onClose(): void;
}

const play = (steps: readonly PlannedStep[]) => useGame.getState().play(steps.flatMap(({ moves }) => moves));

/** A plan that was kept from a trial, offered one step at a time. */
export default function PlanPanel({ left, frames, onSkip, onClose }: Props) {
  const offer = useMemo(() => planOffer(left, lastFrame(frames)), [left, frames]);
  useEffect(() => (offer.kind === 'ready' ? point({ moves: [offer.step.move] }) : undefined), [offer]);

  const [next] = left;
  const [count, round, step] = [left.length, next.table.round, moveWords(next.table, next.move)];
  const words = {
    ready: offer.kind === 'ready' && offerTitle(offer.step.table, offer.step.move),
    later: t`It has nothing for this step, and goes on in round ${round} with “${step}”.`,
    blocked: t`“${step}” cannot be played as you tried it.`,
  };
  const buttons = (
    <>
      {offer.kind === 'ready' && (
        <Button tone="primary" data-once onClick={() => play([offer.step])}>{t`Play it`}</Button>
      )}
      {offer.kind === 'ready' && offer.turn.length > 1 && (
        <Button data-once onClick={() => play(offer.turn)}>{t`Play the whole turn`}</Button>
      )}
      {offer.kind === 'blocked' && (
        <Button data-once onClick={() => onSkip(next)}>{t`Skip this step`}</Button>
      )}
    </>
  );
  return (
    <Panel name={t`Your plan`} close={t`Drop the plan`} buttons={buttons} onClose={onClose}>
      <p role="status">
        <b className={styles.planTitle}>
          {plural(count, { one: 'Your plan: # step left.', other: 'Your plan: # steps left.' })}
        </b>{' '}
        {words[offer.kind]}{' '}
        {offer.kind === 'ready' && next.move.type === 'chooseAction' && t`That turns his real card.`}
      </p>
    </Panel>
  );
}
