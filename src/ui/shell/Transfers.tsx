import { t } from '@lingui/core/macro';
import { lazy, Suspense, useEffect, useState } from 'react';
import { Dialog } from '../kit';
import { openFiles, useOpening } from './opening';
import { Unloaded } from './lazyPart';
import styles from './shell.module.css';

function Unavailable({ onDone }: { file?: File; onDone(): void }) {
  return (
    <Dialog title={t`Nothing was done`} onClose={onDone}>
      <Unloaded />
    </Dialog>
  );
}

const Importer = lazy(() => import('./transfer/Importer').catch(() => ({ default: Unavailable })));
const Exporter = lazy(() => import('./transfer/Exporter').catch(() => ({ default: Unavailable })));

/** Takes files dropped anywhere, opens those and picked ones one after another, and exports the library when asked. */
export function Transfers() {
  const file = useOpening(({ files }) => files[0]);
  const exporting = useOpening(({ exporting }) => exporting);
  const [turn, setTurn] = useState(0);
  const [hovering, setHovering] = useState(false);

  useEffect(() => {
    const listening = new AbortController();
    function onDrag(event: DragEvent) {
      // oxlint-disable-next-line lingui/no-unlocalized-strings -- The browser's name for a type of data.
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setHovering(event.type === 'dragover');
      if (event.type === 'drop') openFiles(event.dataTransfer.files);
    }
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      addEventListener(type, onDrag, { signal: listening.signal });
    return () => listening.abort();
  }, []);

  function next() {
    useOpening.setState(({ files }) => ({ files: files.slice(1) }));
    setTurn((count) => count + 1);
  }

  return (
    <Suspense>
      {hovering && <p className={styles.drop}>{t`Drop a game, a score sheet or a library`}</p>}
      {file && <Importer key={turn} file={file} onDone={next} />}
      {exporting && <Exporter onDone={() => useOpening.setState({ exporting: false })} />}
    </Suspense>
  );
}
