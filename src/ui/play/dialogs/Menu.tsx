import { t } from '@lingui/core/macro';
import { useState } from 'react';
import type { GameRecord } from '../../../records';
import { isLocked, useGame } from '../../../store/game/inPlay';
import { POOL_NAMES } from '../../../words';
import { shownName } from '../../../words/players';
import { Button, Confirm, LinkButton, useHelp } from '../../kit';
import { HouseRuleList } from '../../kit/HouseRuleList';
import { ROUTES } from '../../routes';
import { GameActions } from '../../shell/GameActions';
import { rungName } from '../../shell/rowWords';
import { SettingsFields } from '../../shell/SettingsFields';
import styles from './dialogs.module.css';

export default function Menu({ record, onClose }: { record: GameRecord; onClose(): void }) {
  const [resigning, setResigning] = useState(false);
  const guideLeft = useGame((game) => game.guideLeft);
  const canResign = useGame((game) => !isLocked(game) && game.view?.step !== 'over');
  const name = shownName(record);
  const facts = [
    rungName(record.rank ?? record.difficulty),
    POOL_NAMES[record.pool],
    record.options.andrewSkipsTwins && t`Andrew skips twin tiles`,
    record.options.newBeginning && t`A New Beginning`,
    record.figures && t`Own figures`,
    record.assisted?.length &&
      t({ message: 'assisted', comment: 'A game in which hints or rewinds were used.' }),
  ];
  return (
    <div className={styles.stack}>
      <p className={styles.facts}>
        {name && <b>{name}</b>}
        {facts.filter(Boolean).join(' · ')}
      </p>
      <HouseRuleList game={record} />
      <div className={styles.row}>
        <LinkButton href={ROUTES.home}>{t`Home`}</LinkButton>
        <LinkButton href={ROUTES.newGame}>{t`New game`}</LinkButton>
        <LinkButton href={ROUTES.library}>{t`Library`}</LinkButton>
        <Button
          onClick={() => {
            onClose();
            useHelp.getState().show();
          }}
        >
          {t`Rules`}
        </Button>
        {record.id && <LinkButton href={ROUTES.replay(record.id)}>{t`Replay so far`}</LinkButton>}
        {guideLeft && canResign && (
          <Button
            onClick={() => {
              onClose();
              useGame.setState({ guideLeft: false });
            }}
          >
            {t`Back to the guide`}
          </Button>
        )}
      </div>
      <SettingsFields />
      <GameActions record={record} />
      {canResign && (
        <div className={styles.row}>
          <Button tone="danger" onClick={() => setResigning(true)}>
            {t`Resign`}
          </Button>
        </div>
      )}
      {resigning && (
        <Confirm
          title={t`Resign this game?`}
          yes={t`Yes, resign`}
          no={t`Play on`}
          danger
          onYes={() => {
            useGame.getState().resign();
            onClose();
          }}
          onNo={() => setResigning(false)}
        >
          {t`It ends for good, and counts as a loss.`}
        </Confirm>
      )}
    </div>
  );
}
