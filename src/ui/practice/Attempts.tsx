import { t } from '@lingui/core/macro';
import { ArrowLeft } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { Move, Table } from '../../engine';
import type { GameRecord } from '../../records';
import { NextCall } from '../board';
import { Button } from '../kit';
import { TrialTable } from '../play/TrialTable';
import { goBack } from '../routes';
import { useTitle } from '../shell/useTitle';
import type { Attempt, Examiner, Onward } from './examiner';
import { Marked } from './Marked';
import styles from './solving.module.css';

interface Props<Mark> {
  title: string;
  /** A few words after the title. */
  note?: string;
  /** What to do. It is shown while the table is in play. */
  goal: ReactNode;
  /** Says that a try does not count, or when the position comes back. It is shown before a try and after. */
  standing?: ReactNode;
  /** The game up to the position. It is never saved. */
  record: GameRecord;
  /** Whether a move ends a try. By default, the one that ends the round. */
  endsWith?(table: Table, move: Move): boolean;
  examiner: Examiner<Mark>;
  /** Where Back goes, if the screen was opened from outside the app. */
  home: string;
  onward: Onward;
  /** Hears of each try, and of giving up, until the answer has been seen. */
  onTried(right: boolean): void;
  /** Hears that the answer was asked for. */
  onShown?(): void;
}

/** One position on the real table, with the answer hidden until you have found it or asked for it. */
export function Attempts<Mark>(props: Props<Mark>) {
  const { title, note, goal, standing, record, endsWith, examiner, home, onward, onTried, onShown } = props;
  const { job } = examiner;
  const [attempt, setAttempt] = useState<Attempt<Mark> | null>(null);
  const [seen, setSeen] = useState(false);
  useTitle(title);
  useEffect(() => job.cancel, [job]);

  async function submit(moves: Move[]) {
    setAttempt({ moves });
    const mark = await examiner.mark(moves);
    if (!mark) return;
    const right = examiner.isRight(mark);
    setAttempt({ moves, mark, revealed: right });
    if (!seen) onTried(right);
    if (right) setSeen(true);
  }

  function reveal() {
    if (!seen && !attempt?.mark) onTried(false);
    onShown?.();
    setSeen(true);
    setAttempt({ ...attempt, revealed: true });
  }

  function retry() {
    if (job.current()?.status === 'working') job.cancel();
    setAttempt(null);
  }

  const back = (
    <Button tone="bar" aria-label={t`Back`} onClick={() => goBack(home)}>
      <ArrowLeft size={18} /> <span>{t`Back`}</span>
    </Button>
  );
  if (attempt)
    return (
      <Marked
        record={record}
        examiner={examiner}
        attempt={attempt}
        standing={standing}
        back={back}
        onward={onward}
        onRetry={retry}
        onReveal={reveal}
        onMarkAgain={() => attempt.moves && void submit(attempt.moves)}
      />
    );
  return (
    <TrialTable
      record={record}
      endsWith={endsWith}
      onEnd={(moves) => void submit(moves)}
      buttons={back}
      panel={
        <div className={styles.goal}>
          <div>
            <strong>{title}</strong> {note && <small>{note}</small>}{' '}
            {standing && <em className={styles.standing}>{standing}</em>} <div>{goal}</div> <NextCall />
          </div>
          <Button onClick={reveal}>
            {t({ message: 'Show me', comment: 'A button that gives up and shows the answer.' })}
          </Button>
        </div>
      }
    />
  );
}
