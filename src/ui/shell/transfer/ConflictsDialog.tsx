import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { Button, Choice, Dialog } from '../../kit';
import shell from '../shell.module.css';
import type { Conflict } from './conflicts';
import styles from './transfer.module.css';

interface Props {
  conflicts: Conflict[];
  /** For each conflict, whether the file's side was chosen. Closing the dialog chooses none. */
  onDone(taken: boolean[]): void;
}

const linesOf = (lines: string[]) => lines.map((line) => <span key={line}>{line}</span>);

/** Asks, all at once, about whatever a file and the library cannot both be right on. */
export function ConflictsDialog({ conflicts, onDone }: Props) {
  const [taken, setTaken] = useState(conflicts.map(() => false));
  const done = (
    <Button tone="primary" onClick={() => onDone(taken)}>
      {taken.includes(true) ? t`Use these` : t`Keep mine`}
    </Button>
  );
  return (
    <Dialog title={t`The file differs from yours`} onClose={() => onDone([])} actions={done}>
      <div className={`${shell.stack} ${styles.conflicts}`}>
        <p>{t`Choose which is right. Everything else from the file has been added.`}</p>
        {conflicts.map(({ about, yours, theirs }, index) => (
          <Choice
            key={index}
            label={about}
            value={taken[index] ? 'theirs' : 'yours'}
            options={[
              {
                value: 'yours',
                label: t({ message: 'Mine', comment: 'As against a file’s.' }),
                detail: linesOf(yours),
              },
              { value: 'theirs', label: t`The file’s`, detail: linesOf(theirs) },
            ]}
            onChange={(side) => setTaken(taken.with(index, side === 'theirs'))}
          />
        ))}
      </div>
    </Dialog>
  );
}
