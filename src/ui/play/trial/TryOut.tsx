import { t } from '@lingui/core/macro';
import { ListChecks, X } from 'lucide-react';
import { useCallback, useMemo, useState, type ComponentType, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { scoreTable, type View } from '../../../engine';
import type { GameRecord } from '../../../records';
import type { KeptPlan } from '../../../store/game/keptPlan';
import { startTrial } from '../../../store/game/trial';
import { StandInsContext } from '../../board';
import { Button, Dialog } from '../../kit';
import { lazyPart } from '../../shell/lazyPart';
import { HintButton } from '../GameButtons';
import { PromptBar, PromptButtons } from '../prompt/Prompt';
import { TrialTable } from '../TrialTable';
import styles from './trial.module.css';
import { TrialNote } from './TrialNote';

const HintPanel = lazyPart(() => import('../hint/HintPanel'));
const Outlook = lazyPart(() => import('./Outlook'));

interface Props {
  /** The game up to the position to try. It is read once, and never changed. */
  record: GameRecord;
  onLeave(): void;
  /** Without it, nothing can be kept. */
  onKeep?(plan: KeptPlan): void;
  /** Asks whether the coach may help, and calls `allow` if so. Without it there are no hints. */
  onAskCoach?(allow: () => void): void;
  /** Shows the coach's outlook as you go. Only for a game that is over, since it marks nothing. */
  withOutlook?: boolean;
  /** More for the bar along the top, about the position tried. */
  signsFor?(view: View): ReactNode;
  /** Drawn in the score's dialog. */
  Score?: ComponentType<{ record: GameRecord; view: View }>;
}

function TrialEnd({ view, onLeave }: { view: View; onLeave(): void }) {
  const { you, andrew } = scoreTable(view);
  const [yourScore, hisScore] = [you.total, andrew.total];
  return (
    <PromptBar words={t`This trial ends with you on ${yourScore} and Andrew on ${hisScore}.`}>
      <PromptButtons>
        <Button tone="primary" onClick={onLeave}>{t`Leave the trial`}</Button>
      </PromptButtons>
    </PromptBar>
  );
}

/** Try it out: a copy of a position, on which you play on for as many rounds as you like. */
export function TryOut({ record: real, onLeave, onKeep, onAskCoach, withOutlook, signsFor, Score }: Props) {
  const [trial] = useState(() => startTrial(real));
  const { view, record, frames, floor } = useStore(trial.game);
  const [hinting, setHinting] = useState(false);
  const [scoring, setScoring] = useState(false);
  const [leaving, setLeaving] = useState(false);
  const closeHint = useCallback(() => setHinting(false), []);
  const standIns = useMemo(
    () => ({ fromRound: trial.standInsFrom, backsFrom: trial.backsFrom, note: <TrialNote trial={trial} /> }),
    [trial],
  );
  if (!view || !record) return null;

  const over = view.step === 'over';
  const keep = onKeep && frames.length > floor ? () => onKeep(trial.plan()) : undefined;
  const leave = keep ? () => setLeaving(true) : onLeave;
  const toggleHint = () => (hinting ? setHinting(false) : onAskCoach?.(() => setHinting(true)));
  const onHint = onAskCoach && !over ? toggleHint : undefined;
  const buttons = (
    <>
      {onAskCoach && <HintButton hinting={hinting} onHint={onHint} />}
      {onKeep && (
        <Button
          tone="bar"
          aria-label={t`Keep as a plan`}
          title={t`Keep as a plan`}
          disabled={!keep}
          onClick={keep}
        >
          <ListChecks size={18} />
          <span>{t({ message: 'Keep', comment: 'A button: keep this trial as a plan.' })}</span>
        </Button>
      )}
      <Button
        tone="bar"
        aria-label={t`Leave the trial`}
        aria-keyshortcuts="T"
        title={t`Leave the trial (T)`}
        onClick={leave}
      >
        <X size={18} />
        <span>{t({ message: 'Leave', comment: 'A button that leaves a trial.' })}</span>
      </Button>
    </>
  );
  const signs = (
    <>
      <b className={styles.sign}>
        {t({ message: 'Trial', comment: 'Marks a copy of the game, on which a plan is tried.' })}
      </b>
      {withOutlook && <Outlook view={view} />}
      {signsFor?.(view)}
    </>
  );
  return (
    <div data-trial className={styles.trial}>
      <StandInsContext value={standIns}>
        <TrialTable
          game={trial.game}
          signs={signs}
          buttons={buttons}
          panel={hinting && onHint && <HintPanel game={trial.game} onClose={closeHint} />}
          prompt={over ? <TrialEnd view={view} onLeave={leave} /> : undefined}
          onHint={onHint}
          onPlanner={closeHint}
          onTry={leave}
          onScore={Score && !over ? () => setScoring(true) : undefined}
        >
          {leaving && (
            <Dialog title={t`Keep what you tried?`} onClose={() => setLeaving(false)}>
              <p>{t`A plan offers its steps one at a time on the real table, which is as you left it.`}</p>
              <div className={styles.answers}>
                <Button onClick={onLeave}>{t`Leave without it`}</Button>
                <Button tone="primary" onClick={keep}>{t`Keep as a plan`}</Button>
              </div>
            </Dialog>
          )}
          {scoring && Score && (
            <Dialog wide title={t`The score in this trial`} onClose={() => setScoring(false)}>
              <Score record={record} view={view} />
            </Dialog>
          )}
        </TrialTable>
      </StandInsContext>
    </div>
  );
}
