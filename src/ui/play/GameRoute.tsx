import { useEffect, useRef, useState } from 'react';
import { useGame } from '../../store/game/inPlay';
import type { Opened } from '../../store/library/entries';
import { openSession, type Session } from '../../store/game/session';
import { Button } from '../kit';
import { Banner } from '../shell/Banner';
import styles from '../shell/shell.module.css';
import { GameScreen } from './GameScreen';
import { Unopened } from '../shell/Unopened';

export function GameRoute({ id }: { id: string }) {
  const [opened, setOpened] = useState<Opened>();
  const session = useRef<Session>(null);
  const loaded = useGame((game) => game.record?.id === id);
  const readOnly = useGame((game) => game.readOnly);
  useEffect(() => {
    session.current = openSession(id, setOpened);
    return session.current.close;
  }, [id]);

  if (!loaded || opened?.status !== 'open') return <Unopened opened={opened} />;
  return (
    <div className={styles.column}>
      {readOnly && (
        <Banner text="This game is open in another tab, so here you can only watch.">
          <Button onClick={() => session.current?.takeOver()}>Play here instead</Button>
        </Banner>
      )}
      <div className={styles.slot}>
        <GameScreen />
      </div>
    </div>
  );
}
