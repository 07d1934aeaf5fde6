import { t } from '@lingui/core/macro';
import { type Statistics } from '../../store/library/stats';
import { Card, LinkButton } from '../kit';
import { chooseRung } from '../ladder/chooseRung';
import { ROUTES } from '../routes';
import { rungName } from '../shell/rowWords';
import styles from '../shell/screens.module.css';

export function MoveUpNotice({ stats: { moveUp } }: { stats: Statistics }) {
  if (!moveUp) return null;
  const { wins, of: games } = moveUp;
  const [level, nextLevel] = [rungName(moveUp.from), rungName(moveUp.to)];
  return (
    <Card className={styles.strip}>
      <p>
        <b>{t`Time to move up.`}</b> {t`You have won ${wins} of your last ${games} games at ${level}.`}
      </p>
      <LinkButton tone="primary" href={ROUTES.newGame} onClick={() => chooseRung(moveUp.to)}>
        {t`Try ${nextLevel}`}
      </LinkButton>
    </Card>
  );
}
