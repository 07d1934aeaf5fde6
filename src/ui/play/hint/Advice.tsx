import { t } from '@lingui/core/macro';
import { useEffect, useMemo } from 'react';
import type { Hint } from '../../../coach';
import type { View } from '../../../engine';
import { askHint, hintJob } from '../../../store/game/hint';
import type { useGame } from '../../../store/game/inPlay';
import { endsRound, type PlannedStep } from '../../../store/game/plan';
import { moveWords } from '../../../words';
import { hintWords } from '../../../words/coach/hint';
import { nudgeWords } from '../../../words/table/nudge';
import { Button, Dialog } from '../../kit';
import { point } from '../marks';
import { Panel } from '../Panel';
import { planLines } from '../planLines';
import styles from './hint.module.css';
import { Ranking, rivalWords } from './Ranking';

export type Degree = 'nudge' | 'move' | 'turn';

export const HINT_PANEL = { name: t`The coach’s hint`, close: t`Close the hint` };

interface Props {
  game: typeof useGame;
  /** The position that the hint was asked in. */
  asked: View;
  hint: Hint;
  steps: readonly PlannedStep[];
  degree: Degree;
  onDegree(degree: Degree): void;
  /** The reasons are on show. */
  explaining: boolean;
  onExplain(shown: boolean): void;
  onClose(): void;
}

const PlanList = ({ label, lines }: { label: string; lines: readonly string[] }) => (
  <ol aria-label={label} className={styles.plan}>
    {lines.map((words, index) => (
      <li key={index}>
        <b>{index + 1}</b> {words}
      </li>
    ))}
  </ol>
);

/** The figures behind a hint, which would not fit beside the board. */
function Why({
  asked,
  hint,
  lines,
  onClose,
}: Pick<Props, 'asked' | 'hint' | 'onClose'> & { lines: string[] }) {
  const { likely, rival, reason } = hintWords(asked, hint);
  const after = likely.filter(({ move }) => move.type !== 'done').map(({ words }) => words);
  return (
    <Dialog title={t`The coach’s reasons`} onClose={onClose}>
      <div className={styles.why}>
        {hint.ranking ? <Ranking ranking={hint.ranking} /> : <PlanList label={t`The plan`} lines={lines} />}
        <p>{reason}</p>
        {hint.rival && rival && <p>{rivalWords(rival, hint.rival.behind)}</p>}
        {after.length > 0 && (
          <div>
            <h3>{t`Then, if his card allows`}</h3>
            <PlanList label={t`Then, if his card allows`} lines={after} />
          </div>
        )}
      </div>
    </Dialog>
  );
}

/** A hint by degrees: a nudge, the move, then the whole turn. */
export function Advice({
  game,
  asked,
  hint,
  steps,
  degree,
  onDegree,
  explaining,
  onExplain,
  onClose,
}: Props) {
  const lines = useMemo(() => planLines(steps), [steps]);
  // The round is yours to end, so the whole turn stops short of that.
  const turn = steps.filter(({ table, move }) => !endsRound(table, move));
  const whole = degree === 'turn' && turn.length > 1;
  useEffect(() => {
    if (degree === 'nudge') return;
    const numbered = whole ? lines.map(({ pieces }) => pieces) : undefined;
    return point({ moves: steps.map(({ move }) => move), drawn: { numbered } });
  }, [degree, whole, steps, lines]);

  const [next] = steps;
  if (!next) return null;
  function play(played: readonly PlannedStep[]) {
    const refusal = game.getState().play(played.flatMap(({ moves }) => moves));
    if (refusal) hintJob.cancel();
    // A choice turns Andrew's card, and the same turn goes on from what it shows.
    else if (hint.ranking) void askHint(game);
    else if (!hintJob.current() || played.length > 1) onClose();
  }

  if (degree === 'nudge') {
    const ranking = hint.ranking?.map(({ action }) => action);
    const more = (
      <Button tone="primary" onClick={() => onDegree('move')}>
        {t`Show the move`}
      </Button>
    );
    return (
      <Panel {...HINT_PANEL} buttons={more} onClose={onClose}>
        <p role="status" className={styles.move}>
          {nudgeWords(next.table, next.move, ranking)}
        </p>
      </Panel>
    );
  }

  const buttons = (
    <>
      <Button tone="primary" onClick={() => play([next])}>
        {endsRound(next.table, next.move) ? moveWords(next.table, next.move) : t`Play it`}
      </Button>
      {turn.length > 1 && (
        <Button data-once onClick={() => (whole ? play(turn) : onDegree('turn'))}>
          {whole ? t`Play the whole turn` : t`Show the whole turn`}
        </Button>
      )}
    </>
  );
  const why = (
    <button type="button" className={styles.link} onClick={() => onExplain(true)}>
      {t`Why?`}
    </button>
  );
  const words = lines.map((line) => line.words);
  return (
    <Panel {...HINT_PANEL} buttons={buttons} onClose={onClose}>
      {whole ? (
        <div className={styles.turn}>
          <PlanList label={t`The whole turn`} lines={words} /> {why}
        </div>
      ) : (
        <p className={styles.move}>
          <span role="status">{planLines([next])[0]?.words ?? moveWords(next.table, next.move)}.</span> {why}
        </p>
      )}
      {explaining && <Why asked={asked} hint={hint} lines={words} onClose={() => onExplain(false)} />}
    </Panel>
  );
}
