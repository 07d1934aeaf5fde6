import { select, t } from '@lingui/core/macro';
import { useMemo } from 'react';
import type { Par } from '../../../coach';
import { scoreTable, YOUR_LINES, type GameState, type Score } from '../../../engine';
import { replayChecked, type GameRecord } from '../../../records';
import { coachsGame, keepGame } from '../../../store/library/starting';
import { LINE_NAMES, signed } from '../../../words';
import { Button, Card } from '../../kit';
import { ROUTES } from '../../routes';
import { StoryCard } from '../story/StoryCard';
import { useVoice } from '../voice';
import styles from './coaching.module.css';
import { useOpener } from './useOpener';

const PAR = t({ message: 'Par', comment: 'The coach’s score on the same deal, as in golf.' });

type Row = [name: string, read: (score: Score) => number, sum?: true];

const ROWS: Row[] = [
  ...YOUR_LINES.map((line): Row => [LINE_NAMES[line], ({ you }) => you.lines[line]]),
  [t`Score`, ({ you }) => you.total, true],
];

/** Why par scored what it did, and your score beside it line by line. */
export function ParCard({ record, state, par }: { record: GameRecord; state: GameState; par: Par }) {
  const { open, busy, failure } = useOpener();
  const { who, Name } = useVoice();
  const game = useMemo(() => coachsGame(record, par.moves), [record, par]);
  const yours = useMemo(() => scoreTable(state), [state]);
  const coach = useMemo(() => scoreTable(replayChecked(game).state), [game]);
  const andrewAtPar = par.andrew;
  const finished = state.step === 'over';
  return (
    <Card title={finished ? t`The story of the game` : PAR} className={styles.parCard}>
      {finished && <StoryCard record={record} par={par} />}
      <p className={styles.parMeaning}>
        {t`Par is the coach’s score on the same deal. It never saw a card early, and it left Andrew ${andrewAtPar} VP.`}
      </p>
      <table className={styles.par}>
        <thead>
          <tr>
            <th scope="col">{t({ message: 'Line', context: 'of the score' })}</th>
            <th scope="col">
              {finished ? Name : select(who, { you: 'You, so far', other: `${Name}, so far` })}
            </th>
            <th scope="col">{PAR}</th>
            <th scope="col">{t({ message: 'Gap', comment: 'One score less the other.' })}</th>
          </tr>
        </thead>
        <tbody>
          {ROWS.filter(([, read, sum]) => sum || read(yours) || read(coach)).map(([name, read, sum]) => (
            <tr key={name} data-sum={sum}>
              <th scope="row">{name}</th>
              <td>{signed(read(yours), 'negative')}</td>
              <td>{signed(read(coach), 'negative')}</td>
              <td>{signed(read(yours) - read(coach))}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Button disabled={busy} onClick={() => void open(() => keepGame(game), ROUTES.replay)}>
        {t`Replay the coach’s game`}
      </Button>
      {failure && <p role="alert">{failure}</p>}
    </Card>
  );
}
