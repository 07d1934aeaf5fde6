import { useSettings } from '../../store/settings';
import { type Statistics } from '../../store/library/stats';
import { DIFFICULTY_NAMES } from '../../words';
import { Card, LinkButton } from '../kit';
import { ROUTES } from '../routes';
import styles from '../shell/screens.module.css';

export function MoveUpNotice({ stats: { moveUp } }: { stats: Statistics }) {
  const set = useSettings((settings) => settings.set);
  if (!moveUp) return null;
  return (
    <Card className={styles.strip}>
      <p>
        <b>Time to move up.</b> You have won {moveUp.wins} of your last {moveUp.of} games at{' '}
        {DIFFICULTY_NAMES[moveUp.from]}.
      </p>
      <LinkButton tone="primary" href={ROUTES.newGame} onClick={() => set({ difficulty: moveUp.to })}>
        Try {DIFFICULTY_NAMES[moveUp.to]}
      </LinkButton>
    </Card>
  );
}
