import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { persistencePrompts, requestPersistence } from '../../store/library/persistence';
import { useSettings } from '../../store/settings';
import { Button, Dialog } from '../kit';
import { useInstall } from './install';
import { exportLibrary } from './opening';
import { backupWords } from './rowWords';
import styles from './shell.module.css';

function AskFirefox() {
  const [granted, setGranted] = useState<boolean>();
  return (
    <>
      <h3>{t`Ask Firefox to keep them`}</h3>
      <p>
        {t`Firefox will ask whether this site may store data in persistent storage. That only keeps your games on this device. Nothing is sent anywhere.`}
      </p>
      <Button tone="primary" disabled={granted} onClick={() => requestPersistence().then(setGranted)}>
        {t`Ask Firefox`}
      </Button>
      <p role="status">
        {granted !== undefined &&
          (granted ? t`Firefox will keep your games.` : t`Firefox did not agree, so export them.`)}
      </p>
    </>
  );
}

function Install() {
  const { install } = useInstall();
  return (
    <>
      <h3>{t`Install the app`}</h3>
      {install ? (
        <>
          <p>{t`The browser keeps an installed app’s games.`}</p>
          <Button tone="primary" onClick={install}>
            {t`Install Carnegie Solo`}
          </Button>
        </>
      ) : (
        <p>
          {t`Choose “Add to Home Screen”, “Add to Dock” or “Install” in the browser’s menu. An app installed from Safari starts with an empty library: export yours here, and open the file there.`}
        </p>
      )}
    </>
  );
}

export default function SafekeepingDialog({ onClose }: { onClose(): void }) {
  const exportedAt = useSettings((settings) => settings.exportedAt);
  return (
    <Dialog title={t`Keep your games safe`} onClose={onClose}>
      <div className={styles.stack}>
        <p>
          {t`Your games are only in this browser. It may clear them when its disk runs low, and Safari does after seven days without a visit.`}
        </p>
        {persistencePrompts() ? <AskFirefox /> : <Install />}
        <h3>{t`Keep a copy`}</h3>
        <p role="status">{backupWords(exportedAt)}</p>
        <Button onClick={exportLibrary}>{t`Export the library`}</Button>
      </div>
    </Dialog>
  );
}
