import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { reopenGuide } from '../../store/game/trail';
import { listLibrary } from '../../store/library/entries';
import type { GameRow } from '../../store/library/rows';
import { createGame } from '../../store/library/starting';
import { Button } from '../kit';
import { redirect, ROUTES } from '../routes';
import { Loading } from '../shell/Loading';
import { Notice } from '../shell/Notice';
import { useOnce } from '../shell/useOnce';
import { GUIDE_SEED } from './lessons';

async function begunGame(): Promise<GameRow | undefined> {
  return (await listLibrary()).rows.find(
    (row): row is GameRow =>
      row.kind === 'game' && row.result === 'playing' && !row.guest && row.assisted.includes('guide'),
  );
}

function resume(id: string): void {
  reopenGuide(id);
  redirect(ROUTES.game(id));
}

async function begin(): Promise<void> {
  const rules = { difficulty: 'beginner', pool: 'base', options: {} } as const;
  resume(await createGame({ ...rules, seed: GUIDE_SEED, nameTags: ['guided'], assisted: ['guide'] }));
}

/** Starts the guided game. If one is under way, it asks whether to go on with that. */
export function LearnScreen() {
  const [begun, setBegun] = useState<GameRow>();
  useOnce(async () => {
    const game = await begunGame();
    if (!game) await begin();
    else if (game.moves === 0) resume(game.id);
    else setBegun(game);
  });
  if (!begun) return <Loading />;

  const { id, round } = begun;
  const text =
    round === 0
      ? t`Your guided game is in its setup. If you start again, it stays in the library.`
      : t`Your guided game has reached round ${round}. If you start again, it stays in the library.`;
  function startAgain() {
    setBegun(undefined);
    void begin();
  }
  return (
    <Notice title={t`Learn to play`} text={text}>
      <Button tone="primary" onClick={startAgain}>
        {t`Start again from lesson 1`}
      </Button>
      <Button onClick={() => resume(id)}>{t`Go on with that game`}</Button>
    </Notice>
  );
}
