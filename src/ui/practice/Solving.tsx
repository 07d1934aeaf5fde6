import { ArrowLeft } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { Exercise, Mark } from '../../coach/puzzles/marking';
import type { Move, Table } from '../../engine';
import type { GameRecord } from '../../records';
import { markingJob, markTry } from '../../store/practice/grading';
import { goalWords } from '../../words/practice/exercise';
import { NextCall } from '../board';
import { Button } from '../kit';
import { TrialTable } from '../play/TrialTable';
import { goBack } from '../routes';
import { useTitle } from '../shell/useTitle';
import { Marked, type Onward } from './Marked';
import styles from './solving.module.css';

interface Props {
  title: string;
  /** A few words after the title. */
  note?: string;
  /** The game up to the exercise's position. It is never saved. */
  record: GameRecord;
  exercise: Exercise;
  /** Where Back goes, if the screen was opened from outside the app. */
  home: string;
  onward: Onward;
  /** Says that a try does not count, or when the exercise comes back. It is shown before a try and after. */
  standing?: string;
  /** Hears of each try, and of giving up, until the answer has been seen. */
  onTried(right: boolean): void;
  /** Hears that the answer was asked for. */
  onShown?(): void;
}

/** A try that has been played out. With no `moves`, the answer was asked for first. */
interface Try {
  moves?: Move[];
  mark?: Mark;
  revealed?: boolean;
}

const isChoice = (_: Table, { type }: Move) => type === 'chooseAction';

/** One position on the real table, with the answer hidden until you have found it or asked for it. */
export function Solving({ title, note, record, exercise, home, onward, standing, onTried, onShown }: Props) {
  const [tried, setTried] = useState<Try | null>(null);
  const [seen, setSeen] = useState(false);
  useTitle(title);
  useEffect(() => markingJob.cancel, []);

  async function mark(moves: Move[]) {
    setTried({ moves });
    const result = await markTry(exercise, moves);
    if (!result) return;
    const right = result.result !== 'failed';
    setTried({ moves, mark: result, revealed: right });
    if (!seen) onTried(right);
    if (right) setSeen(true);
  }

  function reveal() {
    if (!seen && !tried) onTried(false);
    onShown?.();
    setSeen(true);
    setTried({ ...tried, revealed: true });
  }

  function retry() {
    if (markingJob.current()?.status === 'working') markingJob.cancel();
    setTried(null);
  }

  const back = (
    <Button tone="bar" aria-label="Back" onClick={() => goBack(home)}>
      <ArrowLeft size={18} /> <span>Back</span>
    </Button>
  );
  if (tried)
    return (
      <Marked
        {...tried}
        record={record}
        exercise={exercise}
        standing={standing}
        back={back}
        onward={onward}
        onRetry={retry}
        onReveal={reveal}
        onMarkAgain={() => tried.moves && void mark(tried.moves)}
      />
    );
  return (
    <TrialTable
      record={record}
      endsWith={exercise.kind === 'action' ? isChoice : undefined}
      onEnd={(moves) => void mark(moves)}
      buttons={back}
      panel={
        <div className={styles.goal}>
          <p>
            <strong>{title}</strong> {note && <small>{note}</small>} <span>{goalWords(exercise)}</span>{' '}
            {standing && <em className={styles.standing}>{standing}</em>} <NextCall />
          </p>
          <Button onClick={reveal}>Show me</Button>
        </div>
      }
    />
  );
}
