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
      <h3>Ask Firefox to keep them</h3>
      <p>
        Firefox will ask whether this site may store data in persistent storage. That only keeps your games on
        this device. Nothing is sent anywhere.
      </p>
      <Button tone="primary" disabled={granted} onClick={() => requestPersistence().then(setGranted)}>
        Ask Firefox
      </Button>
      <p role="status">
        {granted !== undefined &&
          (granted ? 'Firefox will keep your games.' : 'Firefox did not agree, so export them.')}
      </p>
    </>
  );
}

function Install() {
  const { install } = useInstall();
  return (
    <>
      <h3>Install the app</h3>
      {install ? (
        <>
          <p>The browser keeps an installed app’s games.</p>
          <Button tone="primary" onClick={install}>
            Install Carnegie Solo
          </Button>
        </>
      ) : (
        <p>
          Choose “Add to Home Screen”, “Add to Dock” or “Install” in the browser’s menu. An app installed from
          Safari starts with an empty library: export yours here, and open the file there.
        </p>
      )}
    </>
  );
}

export default function SafekeepingDialog({ onClose }: { onClose(): void }) {
  const exportedAt = useSettings((settings) => settings.exportedAt);
  return (
    <Dialog title="Keep your games safe" onClose={onClose}>
      <div className={styles.stack}>
        <p>
          Your games are only in this browser. It may clear them when its disk runs low, and Safari does after
          seven days without a visit.
        </p>
        {persistencePrompts() ? <AskFirefox /> : <Install />}
        <h3>Keep a copy</h3>
        <p role="status">{backupWords(exportedAt)}</p>
        <Button onClick={exportLibrary}>Export the library</Button>
      </div>
    </Dialog>
  );
}
