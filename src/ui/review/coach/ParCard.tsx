import { useMemo } from 'react';
import type { Par } from '../../../coach';
import { scoreTable } from '../../../engine';
import { newRecord, type GameRecord } from '../../../records';
import { askPar, jobAbout, useCoach } from '../../../store/coach';
import { framesOf, lastFrame } from '../../../store/game/frames';
import { keepGame } from '../../../store/library/starting';
import { signed } from '../../../words';
import { COACH } from '../../../words/players';
import { Button, Card } from '../../kit';
import { ROUTES } from '../../routes';
import styles from '../../coach/coach.module.css';
import { useOpener } from './useOpener';
import { Working } from '../../coach/Working';

function verdictWords(gap: number): string {
  if (gap === 0) return 'You matched par.';
  return gap > 0 ? `You beat par by ${gap} VP.` : `You were ${-gap} VP short of par.`;
}

function Result({ record, par }: { record: GameRecord; par: Par }) {
  const { open, busy, failure } = useOpener();
  const state = useMemo(() => lastFrame(framesOf(record)).state, [record]);
  const { you, andrew } = scoreTable(state);
  const finished = state.step === 'over';
  const rows = [
    { name: finished ? 'You' : 'You, so far', score: you.total, his: andrew.total },
    { name: 'The coach', score: par.you, his: par.andrew },
  ];
  const notes = { name: 'The coach’s game', seed: record.seed, assisted: ['hint' as const] };
  return (
    <>
      {finished && (
        <p className={styles.move} role="status">
          {verdictWords(you.total - par.you)}
        </p>
      )}
      <table className={styles.par}>
        <thead>
          <tr>
            <th scope="col">Player</th>
            <th scope="col">Score</th>
            <th scope="col">Andrew</th>
            <th scope="col">Lead</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, score, his }) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{score}</td>
              <td>{his}</td>
              <td>{signed(score - his)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Button
        disabled={busy}
        onClick={() => void open(() => keepGame(newRecord(record, notes, par.moves), COACH), ROUTES.replay)}
      >
        Replay the coach’s game
      </Button>
      {failure && <p role="alert">{failure}</p>}
    </>
  );
}

export function ParCard({ record }: { record: GameRecord }) {
  const job = jobAbout(
    useCoach((coach) => coach.par),
    record,
  );
  const ask = () => void askPar(record);
  return (
    <Card title="Par" className={styles.card}>
      <p className={styles.soft}>
        The coach plays the same deal, and sees no more of Andrew’s cards than you did.
      </p>
      {!job ? (
        <Button onClick={ask}>Find par</Button>
      ) : job.status === 'done' ? (
        <Result record={record} par={job.result} />
      ) : (
        <Working kind="par" job={job} label="The coach is playing…" onRetry={ask} />
      )}
    </Card>
  );
}
