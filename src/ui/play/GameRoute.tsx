import { t } from '@lingui/core/macro';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useGame } from '../../store/game/inPlay';
import { openSession, type Session } from '../../store/game/session';
import type { Opened } from '../../store/library/entries';
import { Button } from '../kit';
import { Banner } from '../shell/Banner';
import { useOpenRecord } from '../shell/openRecord';
import styles from '../shell/shell.module.css';
import { Unopened } from '../shell/Unopened';

/** Opens a game of the library, and saves each change to it. */
export function GameRoute({ id, children }: { id: string; children: ReactNode }) {
  const [opened, setOpened] = useState<Opened>();
  const session = useRef<Session>(null);
  const loaded = useGame((game) => game.record?.id === id);
  const readOnly = useGame((game) => game.readOnly);
  useEffect(() => {
    const stop = useGame.subscribe(({ record }) => useOpenRecord.setState({ record }));
    return () => {
      stop();
      useOpenRecord.setState({ record: null });
    };
  }, []);
  useEffect(() => {
    session.current = openSession(id, setOpened);
    return session.current.close;
  }, [id]);

  if (!loaded || opened?.status !== 'open') return <Unopened opened={opened} />;
  return (
    <div className={styles.column}>
      {readOnly && (
        <Banner text={t`This game is open in another tab, so here you can only watch.`}>
          <Button onClick={() => session.current?.takeOver()}>{t`Play here instead`}</Button>
        </Banner>
      )}
      <div className={styles.slot}>{children}</div>
    </div>
  );
}
