import { reopenGuide } from '../../store/game/trail';
import { listLibrary } from '../../store/library/entries';
import { createGame } from '../../store/library/starting';
import { redirect, ROUTES } from '../routes';
import { Loading } from '../shell/Loading';
import { useOnce } from '../shell/useOnce';
import { GUIDE_SEED } from './lessons';

async function guidedGame(): Promise<string> {
  const { rows } = await listLibrary();
  const begun = rows.find(
    (row) => row.kind === 'game' && row.result === 'playing' && !row.guest && row.assisted.includes('guide'),
  );
  if (begun) return begun.id;
  const rules = { difficulty: 'beginner', pool: 'base', options: {} } as const;
  return createGame({ ...rules, seed: GUIDE_SEED, nameTags: ['guided'], assisted: ['guide'] });
}

/** Goes to the guided game: the one that you have begun, or else a new one. */
export function LearnScreen() {
  useOnce(async () => {
    const id = await guidedGame();
    reopenGuide(id);
    redirect(ROUTES.game(id));
  });
  return <Loading />;
}
