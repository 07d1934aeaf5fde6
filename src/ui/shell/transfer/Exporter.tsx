import { useEffect, useEffectEvent, useState } from 'react';
import { dayOf } from '../../../store/library/days';
import { startTransfer } from '../../../store/library/transfer';
import type { LibraryFiles } from '../../../store/library/transfer.worker';
import { useSettings } from '../../../store/settings';
import { counted } from '../../../words';
import { Button, Dialog } from '../../kit';
import { download } from '../download';
import { UNREADABLE } from '../Unreadable';
import { ProgressDialog, type TransferStage } from './ProgressDialog';

function shortfallOf({ files, count, damaged, unreadable }: LibraryFiles): string | undefined {
  if (unreadable && files.length === 0) return `${UNREADABLE.text} No file was made.`;
  if (unreadable)
    return `The browser’s storage did not answer, or is blocked. The file has only the ${counted(count, 'record')} that could be read.`;
  if (damaged > 0)
    return `The export leaves out ${counted(damaged, 'damaged save')}. Download each by itself.`;
  return files.length === 0 ? 'Your library is empty, so no file was made.' : undefined;
}

/** Downloads the whole library, and speaks up only if something is left out. */
export default function Exporter({ onDone }: { onDone(): void }) {
  const [work, setWork] = useState<TransferStage>({ doing: 'Gathering' });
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
      .gather((done, total) => setWork({ doing: 'Gathering', done, total }))
      .then(
        (gathered) => deliver(gathered),
        (error: Error) => setShortfall(`${error.message} No file was made.`),
      );
    return transfer.close;
  }, []);

  if (!shortfall) return <ProgressDialog title="Exporting" work={work} onCancel={onDone} />;
  return (
    <Dialog
      title="Not everything was exported"
      onClose={onDone}
      actions={<Button onClick={onDone}>OK</Button>}
    >
      <p role="alert">{shortfall}</p>
    </Dialog>
  );
}
