import { t } from '@lingui/core/macro';
import { useCallback, useState } from 'react';
import { TRY_SEED } from '../../records/identity';
import { onChange } from '../../store/library/database';
import { MAX_NAME, openEntry, renameEntry, setPlayer } from '../../store/library/entries';
import type { GameRow, Row } from '../../store/library/stored';
import { problemWords } from '../../words/problems';
import { playerName, shownName } from '../../words/players';
import { Button, Dialog, LinkButton, Switch, TextField } from '../kit';
import { ROUTES } from '../routes';
import { exportEntry } from '../shell/exports';
import { GameActions } from '../shell/GameActions';
import shell from '../shell/shell.module.css';
import { UNREADABLE } from '../shell/Unreadable';
import { useLive } from '../shell/useLibrary';
import { rowTitle } from '../shell/rowWords';
import styles from './library.module.css';

interface WhoseProps {
  row: GameRow;
  /** The guest's name, which may be empty, or null if the game is yours. */
  player: string | null;
  onPlayer(player: string | null): void;
}

function Whose({ row, player, onPlayer }: WhoseProps) {
  return (
    <>
      <Switch
        label={t`Someone else’s game`}
        detail={t`It goes by their name, and is in none of your statistics.`}
        checked={player !== null}
        onChange={(guest) => onPlayer(guest ? '' : null)}
      />
      {player !== null && (
        <TextField
          label={t`Played by`}
          placeholder={playerName({ ...row, guest: true, playedBy: undefined })}
          maxLength={MAX_NAME}
          value={player}
          onChange={({ target }) => onPlayer(target.value)}
        />
      )}
    </>
  );
}

/** The entry as it now is, so that what is exported or shared has every change made here or in another tab. */
function useLiveEntry(id: string) {
  const read = useCallback(() => openEntry(id), [id]);
  const watch = useCallback(
    (listener: () => void) => onChange((changed) => changed === id && listener()),
    [id],
  );
  return useLive(read, watch);
}

export function EntryDialog({ row, onClose }: { row: Row; onClose(): void }) {
  const opened = useLiveEntry(row.id);
  const oldName = shownName(row) ?? '';
  const [name, setName] = useState(oldName);
  const [player, setShownPlayer] = useState(row.kind === 'game' && row.guest ? (row.playedBy ?? '') : null);
  const record =
    opened?.status === 'open' && opened.entry.kind === 'game' ? opened.entry.game.record : undefined;
  const playing = row.result === 'playing';
  function changePlayer(next: string | null) {
    setShownPlayer(next);
    void setPlayer(row.id, next);
  }
  return (
    <Dialog title={row.kind === 'game' ? t`This game` : t`This score sheet`} onClose={onClose}>
      <div className={shell.stack}>
        <form
          className={styles.rename}
          onSubmit={(event) => {
            event.preventDefault();
            // A name that the app gave stays a code, to be worded in any language.
            if (name === oldName) onClose();
            else void renameEntry(row.id, name).then(onClose);
          }}
        >
          <TextField
            label={t`Name`}
            placeholder={rowTitle({ ...row, name: undefined, nameTags: undefined })}
            maxLength={MAX_NAME}
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
          <Button type="submit" tone="primary">
            {t`Rename`}
          </Button>
        </form>
        {row.kind === 'game' && <Whose row={row} player={player} onPlayer={changePlayer} />}
        {opened?.status === 'unreadable' && <p role="alert">{UNREADABLE.text}</p>}
        {opened?.status === 'damaged' && (
          <p role="alert">
            {t`This save is damaged.`} {problemWords(opened.problem)}
          </p>
        )}
        {record ? (
          <>
            {/* A seed gives away the deck to anyone who deals it again. That of a chapter’s try deals nothing. */}
            {!playing && record.seed !== undefined && !record.seed.startsWith(TRY_SEED) && (
              <TextField label={t`Seed`} readOnly value={record.seed} />
            )}
            <GameActions record={record} />
            <LinkButton href={ROUTES.replay(row.id)}>{t`Replay it move by move`}</LinkButton>
          </>
        ) : (
          opened &&
          opened.status !== 'unreadable' && <Button onClick={() => exportEntry(row.id)}>{t`Export`}</Button>
        )}
      </div>
    </Dialog>
  );
}
