import { t } from '@lingui/core/macro';
import { Download, Gauge, Link, RotateCcw } from 'lucide-react';
import { useMemo, useState } from 'react';
import { DIFFICULTIES, type Difficulty } from '../../engine';
import type { GameRecord } from '../../records';
import { playAgain } from '../../store/library/starting';
import { isFinished, replayed } from '../../store/library/stored';
import { DIFFICULTY_NAMES } from '../../words/names';
import { Button, Dialog } from '../kit';
import { go, ROUTES } from '../routes';
import { exportGame } from './download';
import { lazyPart } from './lazyPart';
import styles from './shell.module.css';

const LinkDialog = lazyPart(() => import('./LinkDialog'));
const ResultActions = lazyPart(() => import('./ResultActions'));

/** What can be done with a game. Only a finished one has a result to share. */
export function GameActions({ record }: { record: GameRecord }) {
  const game = useMemo(() => replayed(record), [record]);
  const finished = isFinished(game);
  const [shown, setShown] = useState<'level' | 'deal' | 'game'>();
  const [starting, setStarting] = useState(false);
  const close = () => setShown(undefined);

  async function again(difficulty?: Difficulty) {
    setStarting(true);
    go(ROUTES.game(await playAgain(record, difficulty)));
  }

  return (
    <div className={styles.buttons}>
      {/* A chapter is tried again from the campaign, with a new deck. */}
      {!record.chapter && (
        <>
          <Button disabled={starting} onClick={() => again()}>
            <RotateCcw size={16} />
            {record.guest ? t`Play this deal` : t`Play this deal again`}
          </Button>
          <Button onClick={() => setShown('level')}>
            <Gauge size={16} />
            {t`Another difficulty`}
          </Button>
        </>
      )}
      <Button onClick={() => setShown('deal')}>
        <Link size={16} />
        {t`Share the deal`}
      </Button>
      {finished && (
        <Button onClick={() => setShown('game')}>
          <Link size={16} />
          {t`Share the game`}
        </Button>
      )}
      {finished && <ResultActions game={game} />}
      <Button onClick={() => exportGame(record)}>
        <Download size={16} />
        {t`Export`}
      </Button>
      {shown === 'level' && (
        <Dialog title={t`The same table, another difficulty`} onClose={close}>
          <div className={styles.stack}>
            <p>{t`The Timeline, the Departments and the neutral disks stay. Andrew gets a new deck.`}</p>
            <div className={styles.buttons}>
              {DIFFICULTIES.filter((level) => level !== record.difficulty).map((level) => (
                <Button key={level} tone="primary" disabled={starting} onClick={() => again(level)}>
                  {DIFFICULTY_NAMES[level]}
                </Button>
              ))}
            </div>
          </div>
        </Dialog>
      )}
      {(shown === 'deal' || shown === 'game') && <LinkDialog record={record} kind={shown} onClose={close} />}
    </div>
  );
}
