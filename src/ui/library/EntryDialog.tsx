import { useState } from 'react';
import { MAX_NAME, renameEntry } from '../../store/library/entries';
import type { Row } from '../../store/library/stored';
import { problemWords } from '../../words/problems';
import { Button, Dialog, LinkButton, TextField } from '../kit';
import { ROUTES } from '../routes';
import { exportEntry } from '../shell/exportLibrary';
import { GameActions } from '../shell/GameActions';
import shell from '../shell/shell.module.css';
import { useEntry } from '../shell/useLibrary';
import { rowTitle } from '../shell/rowWords';
import styles from './library.module.css';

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
          opened && <Button onClick={() => exportEntry(row.id)}>Export</Button>
        )}
      </div>
    </Dialog>
  );
}
