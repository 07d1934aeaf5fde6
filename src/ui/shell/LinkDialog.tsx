import { useEffect, useState } from 'react';
import type { GameRecord } from '../../records';
import { Button, Dialog, TextField } from '../kit';
import { dealLink, gameLink } from './links';
import styles from './shell.module.css';

const KINDS = {
  deal: {
    title: 'Share this deal',
    make: dealLink,
    gives: 'the same table and the same cards, and none of your moves',
  },
  game: { title: 'Share this game', make: gameLink, gives: 'the final score, explained, and every move' },
};

export default function LinkDialog(props: { record: GameRecord; kind: keyof typeof KINDS; onClose(): void }) {
  const { record, kind, onClose } = props;
  const [link, setLink] = useState('');
  const [status, setStatus] = useState('');
  useEffect(() => void KINDS[kind].make(record).then(setLink), [kind, record]);

  async function copy() {
    try {
      await navigator.clipboard.writeText(link);
      setStatus('Copied.');
    } catch {
      setStatus('The browser would not copy it. Select the link, and copy it yourself.');
    }
  }

  const actions = (
    <Button tone="primary" disabled={!link} onClick={copy}>
      Copy the link
    </Button>
  );
  return (
    <Dialog title={KINDS[kind].title} onClose={onClose} actions={actions}>
      <div className={styles.stack}>
        <p>
          This link gives a friend {KINDS[kind].gives}. If they run their own copy of Carnegie Solo, they
          paste it into “Open a link” there.
        </p>
        <TextField label="Link" readOnly value={link} onFocus={({ target }) => target.select()} />
        <p role="status">{status}</p>
      </div>
    </Dialog>
  );
}
