import { t } from '@lingui/core/macro';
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
  const text = record
    ? t`This game is not being saved: the browser’s storage is full or blocked. You can play on.`
    : t`Your latest games are not being saved: the browser’s storage is full or blocked. You can play on.`;
  return (
    <Banner urgent text={text}>
      {record ? (
        <Button onClick={() => exportGame(record)}>{t`Export this game`}</Button>
      ) : (
        <Button onClick={exportLibrary}>{t`Export the library`}</Button>
      )}
    </Banner>
  );
}
