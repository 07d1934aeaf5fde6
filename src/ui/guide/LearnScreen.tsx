import { createGame } from '../../store/library/starting';
import { redirect, ROUTES } from '../routes';
import { Loading } from '../shell/Loading';
import { useOnce } from '../shell/useOnce';
import { GUIDE_SEED } from './lessons';

/** Starts the guided game, and goes to it. */
export function LearnScreen() {
  useOnce(async () => {
    const rules = { difficulty: 'beginner', pool: 'base', options: {} } as const;
    redirect(
      ROUTES.game(await createGame({ ...rules, seed: GUIDE_SEED, name: 'Guided game', assisted: ['guide'] })),
    );
  });
  return <Loading />;
}
