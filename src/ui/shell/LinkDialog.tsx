import { t } from '@lingui/core/macro';
import { useEffect, useState } from 'react';
import type { GameRecord } from '../../records';
import { Button, Dialog, TextField } from '../kit';
import { dealLink, gameLink } from './links';
import styles from './shell.module.css';

const KINDS = {
  deal: {
    title: t`Share this deal`,
    make: dealLink,
    gives: t`This link gives a friend the same table and the same cards, and none of your moves.`,
  },
  game: {
    title: t`Share this game`,
    make: gameLink,
    gives: t`This link gives a friend the final score, explained, and every move.`,
  },
};

export default function LinkDialog(props: { record: GameRecord; kind: keyof typeof KINDS; onClose(): void }) {
  const { record, kind, onClose } = props;
  const [link, setLink] = useState('');
  const [status, setStatus] = useState('');
  useEffect(() => void KINDS[kind].make(record).then(setLink), [kind, record]);

  async function copy() {
    try {
      await navigator.clipboard.writeText(link);
      setStatus(t`Copied.`);
    } catch {
      setStatus(t`The browser would not copy it. Select the link, and copy it yourself.`);
    }
  }

  const actions = (
    <Button tone="primary" disabled={!link} onClick={copy}>
      {t`Copy the link`}
    </Button>
  );
  return (
    <Dialog title={KINDS[kind].title} onClose={onClose} actions={actions}>
      <div className={styles.stack}>
        <p>
          {KINDS[kind].gives}{' '}
          {t`If they run their own copy of Carnegie Solo, they paste it into “Open a link” there.`}
        </p>
        <TextField
          label={t({ message: 'Link', context: 'a web address' })}
          readOnly
          value={link}
          onFocus={({ target }) => target.select()}
        />
        <p role="status">{status}</p>
      </div>
    </Dialog>
  );
}
