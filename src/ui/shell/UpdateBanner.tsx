import { t } from '@lingui/core/macro';
import { useEffect } from 'react';
import { useUnsaved } from '../../store/library/database';
import { Button } from '../kit';
import { Banner } from './Banner';
import styles from './shell.module.css';
import { acceptUpdate, useUpdates } from './updates';

const READY_SHOWN_MS = 5000;

const dismiss = () => useUpdates.setState({ news: undefined });

export function UpdateBanner() {
  const { news } = useUpdates();
  // A reload would lose what only this tab's memory has.
  const unsaved = useUnsaved(({ ids }) => ids.length > 0);

  useEffect(() => {
    if (news !== 'readyOffline') return;
    const timer = setTimeout(dismiss, READY_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [news]);

  if (news === 'readyOffline')
    return (
      <p role="status" className={styles.passing}>
        {t`Ready to play offline.`}
      </p>
    );
  if (!news || unsaved) return null;
  return (
    <Banner text={t`A new version is ready. Your games are kept, and carry on where they are.`}>
      <Button onClick={acceptUpdate}>{t`Update now`}</Button>
      <Button onClick={dismiss}>{t({ message: 'Later', comment: 'A button: not now.' })}</Button>
    </Banner>
  );
}
