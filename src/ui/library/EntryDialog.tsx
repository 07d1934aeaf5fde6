import { useState } from 'react';
import { MAX_NAME, renameEntry, setPlayer } from '../../store/library/entries';
import type { GameRow, Row } from '../../store/library/stored';
import { problemWords } from '../../words/problems';
import { playerName } from '../../words/players';
import { Button, Dialog, LinkButton, Switch, TextField } from '../kit';
import { ROUTES } from '../routes';
import { exportEntry } from '../shell/exports';
import { GameActions } from '../shell/GameActions';
import shell from '../shell/shell.module.css';
import { UNREADABLE } from '../shell/Unreadable';
import { useEntry } from '../shell/useEntry';
import { rowTitle } from '../shell/rowWords';
import styles from './library.module.css';

function Whose({ row }: { row: GameRow }) {
  const [player, setShown] = useState(row.guest ? (row.playedBy ?? '') : null);
  function change(next: string | null) {
    setShown(next);
    void setPlayer(row.id, next);
  }
  return (
    <>
      <Switch
        label="Someone else’s game"
        detail="It goes by their name, and is in none of your statistics."
        checked={player !== null}
        onChange={(guest) => change(guest ? '' : null)}
      />
      {player !== null && (
        <TextField
          label="Played by"
          placeholder={playerName({ guest: true, name: row.name })}
          maxLength={MAX_NAME}
          value={player}
          onChange={({ target }) => change(target.value)}
        />
      )}
    </>
  );
}

export function EntryDialog({ row, onClose }: { row: Row; onClose(): void }) {
  const opened = useEntry(row.id);
  const [name, setName] = useState(row.name ?? '');
  const record =
    opened?.status === 'open' && opened.entry.kind === 'game' ? opened.entry.game.record : undefined;
  const playing = row.result === 'playing';
  return (
    <Dialog title={row.kind === 'game' ? 'This game' : 'This score sheet'} onClose={onClose}>
      <div className={shell.stack}>
        <form
          className={styles.rename}
          onSubmit={(event) => {
            event.preventDefault();
            void renameEntry(row.id, name).then(onClose);
          }}
        >
          <TextField
            label="Name"
            placeholder={rowTitle({ ...row, name: undefined })}
            maxLength={MAX_NAME}
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
          <Button type="submit" tone="primary">
            Rename
          </Button>
        </form>
        {row.kind === 'game' && <Whose row={row} />}
        {opened?.status === 'unreadable' && <p role="alert">{UNREADABLE.text}</p>}
        {opened?.status === 'damaged' && (
          <p role="alert">This save is damaged. {problemWords(opened.problem)}</p>
        )}
        {record ? (
          <>
            {/* A seed gives away the deck to anyone who deals it again. */}
            {!playing && record.seed !== undefined && <TextField label="Seed" readOnly value={record.seed} />}
            <GameActions record={record} />
            <LinkButton href={ROUTES.replay(row.id)}>Replay it move by move</LinkButton>
          </>
        ) : (
          opened &&
          opened.status !== 'unreadable' && <Button onClick={() => exportEntry(row.id)}>Export</Button>
        )}
      </div>
    </Dialog>
  );
}
