import { useState } from 'react';
import type { GameRecord } from '../../../records';
import { isLocked, useGame } from '../../../store/game/inPlay';
import { DIFFICULTY_NAMES, POOL_NAMES } from '../../../words';
import { Button, Confirm, LinkButton, useHelp } from '../../kit';
import { ROUTES } from '../../routes';
import { GameActions } from '../../shell/GameActions';
import { SettingsFields } from '../../shell/SettingsFields';
import styles from './dialogs.module.css';

export default function Menu({ record, onClose }: { record: GameRecord; onClose(): void }) {
  const [resigning, setResigning] = useState(false);
  const guideLeft = useGame((game) => game.guideLeft);
  const canResign = useGame((game) => !isLocked(game) && game.view?.step !== 'over');
  return (
    <div className={styles.stack}>
      <p className={styles.facts}>
        {record.name && <b>{record.name}</b>}
        {DIFFICULTY_NAMES[record.difficulty]} · {POOL_NAMES[record.pool]}
        {record.options.andrewSkipsTwins && ' · Andrew skips twin tiles'}
        {record.options.newBeginning && ' · A New Beginning'}
        {record.figures && ' · Own figures'}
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
        {guideLeft && canResign && (
          <Button
            onClick={() => {
              onClose();
              useGame.setState({ guideLeft: false });
            }}
          >
            Back to the guide
          </Button>
        )}
      </div>
      <SettingsFields />
      <GameActions record={record} />
      {canResign && (
        <div className={styles.row}>
          <Button tone="danger" onClick={() => setResigning(true)}>
            Resign
          </Button>
        </div>
      )}
      {resigning && (
        <Confirm
          title="Resign this game?"
          yes="Yes, resign"
          no="Play on"
          danger
          onYes={() => {
            useGame.getState().resign();
            onClose();
          }}
          onNo={() => setResigning(false)}
        >
          It ends for good, and counts as a loss.
        </Confirm>
      )}
    </div>
  );
}
