import { useUnsaved } from '../../store/library/database';
import { Button } from '../kit';
import { Banner } from './Banner';
import { exportGame } from './download';
import { exportLibrary } from './opening';
import { useOpenRecord } from './openRecord';

export function UnsavedBanner() {
  const unsaved = useUnsaved(({ ids }) => ids.length > 0);
  const record = useOpenRecord((open) => (unsaved ? open.record : null));
  if (!unsaved) return null;
  const subject = record ? 'This game is' : 'Your latest games are';
  return (
    <Banner
      urgent
      text={`${subject} not being saved: the browser’s storage is full or blocked. You can play on.`}
    >
      {record ? (
        <Button onClick={() => exportGame(record)}>Export this game</Button>
      ) : (
        <Button onClick={exportLibrary}>Export the library</Button>
      )}
    </Banner>
  );
}
