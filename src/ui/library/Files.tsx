import { t } from '@lingui/core/macro';
import { Download, Sheet, ShieldAlert } from 'lucide-react';
import { useState } from 'react';
import type { Listing } from '../../store/library/entries';
import { useSettings } from '../../store/settings';
import { Button } from '../kit';
import { exportResults } from '../shell/exports';
import { OpenFile } from '../shell/OpenFile';
import { exportLibrary } from '../shell/opening';
import { backupWords } from '../shell/rowWords';
import { SafekeepingDialog, useAtRisk } from '../shell/Safekeeping';
import styles from './library.module.css';

/** The ways in and out of the library, and how safe it is. */
export function Files({ listing }: { listing?: Listing }) {
  const { rows = [], unreadable = false } = listing ?? {};
  const exportedAt = useSettings((settings) => settings.exportedAt);
  const [explaining, setExplaining] = useState(false);
  const atRisk = useAtRisk(explaining);
  return (
    <>
      <div className={styles.files}>
        <OpenFile />
        <Button onClick={exportLibrary}>
          <Download size={16} />
          {t`Export the library`}
        </Button>
        <Button disabled={rows.length === 0 || unreadable} onClick={() => exportResults(rows)}>
          <Sheet size={16} />
          {t`Results as CSV`}
        </Button>
      </div>
      {rows.length > 0 && (
        <div className={styles.backup}>
          <p>{backupWords(exportedAt)}</p>
          {atRisk && (
            <Button tone="quiet" onClick={() => setExplaining(true)}>
              <ShieldAlert size={16} />
              {t`Keep it safe`}
            </Button>
          )}
        </div>
      )}
      {explaining && <SafekeepingDialog onClose={() => setExplaining(false)} />}
    </>
  );
}
