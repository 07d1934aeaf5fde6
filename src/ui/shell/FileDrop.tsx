import { lazy, Suspense, useEffect, useState } from 'react';
import { Dialog } from '../kit';
import { openFiles, useOpening } from './opening';
import styles from './shell.module.css';

function Unavailable({ onDone }: { file: File; onDone(): void }) {
  return (
    <Dialog title="The file was not opened" onClose={onDone}>
      <p role="alert">The part of the app that reads files could not be fetched. Reload, and try again.</p>
    </Dialog>
  );
}

const Importer = lazy(() => import('./Importer').catch(() => ({ default: Unavailable })));

/** Takes files dropped anywhere, and opens those and picked ones one after another. */
export function FileDrop() {
  const file = useOpening(({ files }) => files[0]);
  const [turn, setTurn] = useState(0);
  const [hovering, setHovering] = useState(false);

  useEffect(() => {
    const listening = new AbortController();
    function onDrag(event: DragEvent) {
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
      {hovering && <p className={styles.drop}>Drop a game, a score sheet or a library</p>}
      {file && <Importer key={turn} file={file} onDone={next} />}
    </Suspense>
  );
}
