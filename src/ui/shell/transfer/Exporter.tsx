import { plural, t } from '@lingui/core/macro';
import { useEffect, useEffectEvent, useState } from 'react';
import { dayOf } from '../../../store/library/days';
import { startTransfer } from '../../../store/library/transfer';
import type { LibraryFiles } from '../../../store/library/transfer.worker';
import { useSettings } from '../../../store/settings';
import { Button, Dialog } from '../../kit';
import { download } from '../download';
import { UNREADABLE } from '../Unreadable';
import { ProgressDialog, TRANSFER_FAILED, type TransferStage } from './ProgressDialog';

const NO_FILE = t`No file was made.`;

function shortfallOf({ files, count, damaged, unreadable }: LibraryFiles): string | undefined {
  if (unreadable && files.length === 0) return `${UNREADABLE.text} ${NO_FILE}`;
  if (unreadable)
    return t`The browser’s storage did not answer, or is blocked. The file has only the ${plural(count, { one: '# record', other: '# records' })} that could be read.`;
  if (damaged > 0)
    return t`The export leaves out ${plural(damaged, { one: '# damaged save', other: '# damaged saves' })}. Download each by itself.`;
  return files.length === 0 ? t`Your library is empty, so no file was made.` : undefined;
}

/** Downloads the whole library, and speaks up only if something is left out. */
export default function Exporter({ onDone }: { onDone(): void }) {
  const [work, setWork] = useState<TransferStage>({ doing: 'gathering' });
  const [shortfall, setShortfall] = useState<string>();

  const deliver = useEffectEvent((gathered: LibraryFiles) => {
    const { files, unreadable } = gathered;
    for (const [part, file] of files.entries())
      download(`carnegie-library-${dayOf()}${files.length > 1 ? `-part-${part + 1}` : ''}.json`, file);
    if (files.length > 0 && !unreadable) useSettings.getState().set({ exportedAt: Date.now() });
    const missing = shortfallOf(gathered);
    if (missing) setShortfall(missing);
    else onDone();
  });

  useEffect(() => {
    const transfer = startTransfer();
    transfer
      .gather((done, total) => setWork({ doing: 'gathering', done, total }))
      .then(
        (gathered) => deliver(gathered),
        () => setShortfall(`${TRANSFER_FAILED} ${NO_FILE}`),
      );
    return transfer.close;
  }, []);

  if (!shortfall) return <ProgressDialog title={t`Exporting`} work={work} onCancel={onDone} />;
  return (
    <Dialog
      title={t`Not everything was exported`}
      onClose={onDone}
      actions={<Button onClick={onDone}>{t`OK`}</Button>}
    >
      <p role="alert">{shortfall}</p>
    </Dialog>
  );
}
