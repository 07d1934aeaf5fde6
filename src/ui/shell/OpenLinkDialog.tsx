import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { Button, Dialog, TextField } from '../kit';
import { go } from '../routes';
import { routeInLink } from './links';
import styles from './shell.module.css';

export default function OpenLinkDialog({ onClose }: { onClose(): void }) {
  const [text, setText] = useState('');
  const [refused, setRefused] = useState(false);
  return (
    <Dialog title={t`Open a link`} onClose={onClose}>
      <form
        className={styles.stack}
        onSubmit={async (event) => {
          event.preventDefault();
          const route = await routeInLink(text);
          if (route) go(route);
          else setRefused(true);
        }}
      >
        <p>{t`Paste a link to a deal or a finished game, from any copy of Carnegie Solo.`}</p>
        <TextField
          label={t({ message: 'Link', context: 'a web address' })}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        {refused && (
          <p role="alert">{t`That is not a link to a deal or a game: it has no “#/deal/” or “#/shared/”.`}</p>
        )}
        <Button type="submit" tone="primary">
          {t({ message: 'Open', context: 'a button' })}
        </Button>
      </form>
    </Dialog>
  );
}
