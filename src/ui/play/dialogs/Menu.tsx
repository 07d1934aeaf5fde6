import { useState } from 'react';
import type { GameRecord } from '../../../records';
import { isLocked, useGame } from '../../../store/game/inPlay';
import { DIFFICULTY_NAMES, POOL_NAMES } from '../../../words';
import { Button, LinkButton, useHelp } from '../../kit';
import { ROUTES } from '../../routes';
import { GameActions } from '../../shell/GameActions';
import { SettingsFields } from '../../shell/SettingsFields';
import styles from './dialogs.module.css';

export default function Menu({ record, onClose }: { record: GameRecord; onClose(): void }) {
  const [resigning, setResigning] = useState(false);
  const canResign = useGame((game) => !isLocked(game) && game.view?.step !== 'over');
  return (
    <div className={styles.stack}>
      <p>
        {record.name && <b>{record.name} · </b>}
        {DIFFICULTY_NAMES[record.difficulty]} · {POOL_NAMES[record.pool]}
        {record.options.andrewSkipsTwins && ' · Andrew skips twin tiles'}
        {record.assisted?.length ? ' · assisted' : ''}
      </p>
      <div className={styles.row}>
        <LinkButton href={ROUTES.home}>Home</LinkButton>
        <LinkButton href={ROUTES.newGame}>New game</LinkButton>
        <LinkButton href={ROUTES.library}>Library</LinkButton>
        <Button
          onClick={() => {
            onClose();
            useHelp.getState().show();
          }}
        >
          Rules
        </Button>
        {record.id && <LinkButton href={ROUTES.replay(record.id)}>Replay so far</LinkButton>}
      </div>
      <SettingsFields />
      <GameActions record={record} />
      {canResign && (
        <div className={styles.row}>
          {resigning && <p>Resigning ends this game, and counts as a loss.</p>}
          <Button
            tone="danger"
            onClick={() => {
              if (!resigning) return setResigning(true);
              useGame.getState().resign();
              onClose();
            }}
          >
            {resigning ? 'Yes, resign' : 'Resign'}
          </Button>
          {resigning && <Button onClick={() => setResigning(false)}>Play on</Button>}
        </div>
      )}
    </div>
  );
}
