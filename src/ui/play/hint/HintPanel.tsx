import { t } from '@lingui/core/macro';
import { useLayoutEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { askHint, hintJob, hintSteps } from '../../../store/game/hint';
import { useGame } from '../../../store/game/inPlay';
import { Working } from '../../coach/Working';
import { Button } from '../../kit';
import { Panel } from '../Panel';
import { Advice, HINT_PANEL, type Degree } from './Advice';

interface Props {
  /** A trial's store, in place of the game in play. */
  game?: typeof useGame;
  onClose(): void;
}

/** The coach's advice for the game in play. It follows one plan for as long as you do. */
export default function HintPanel({ game = useGame, onClose }: Props) {
  const ask = () => void askHint(game);
  const job = hintJob.use();
  const frames = useStore(game, (now) => now.frames);
  const steps = useMemo(() => job && hintSteps(job, frames), [job, frames]);
  const [degree, setDegree] = useState<Degree>('nudge');
  const [explaining, setExplaining] = useState(false);

  function explain(shown: boolean) {
    // The reasons weigh a whole plan against its rival. Once part of it is played, they are about a choice that is past.
    if (shown && job?.input.frame !== frames.at(-1)) {
      hintJob.cancel();
      ask();
    }
    setExplaining(shown);
  }

  // Before the first paint, or the panel would open by saying that the position has changed.
  useLayoutEffect(() => {
    void askHint(game);
    return () => {
      if (hintJob.current()?.status !== 'done') hintJob.cancel();
    };
  }, [game]);

  if (job?.status === 'done' && steps)
    return (
      <Advice
        game={game}
        asked={job.input.view}
        hint={job.result}
        steps={steps}
        degree={degree}
        onDegree={setDegree}
        explaining={explaining}
        onExplain={explain}
        onClose={onClose}
      />
    );
  const working = job && job.status !== 'done' ? job : null;
  const again = !working && (
    <Button tone="primary" onClick={ask}>
      {t`Ask again`}
    </Button>
  );
  return (
    <Panel {...HINT_PANEL} buttons={again} onClose={onClose}>
      {working ? (
        <Working job={working} label={t`The coach is thinking…`} onRetry={ask} onCancel={onClose} />
      ) : (
        <p role="status">{t`The position has changed.`}</p>
      )}
    </Panel>
  );
}
