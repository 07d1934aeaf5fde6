import { t } from '@lingui/core/macro';
import type { BoxFigures } from '../../engine';
import { changeBox } from '../../store/box/box';
import { changeBetween } from '../../store/box/facts';
import { Card } from '../kit';
import BoxChoice from './BoxChoice';
import styles from './box.module.css';
import { useBox } from './useBox';

/** A card for the screens that start a game. The box keeps the choice, where `newFigures` finds it. */
export default function NewGameBox() {
  const box = useBox();
  if (box === undefined) return null;
  const lay = (figures?: BoxFigures) => box && void changeBox(() => changeBetween(box, { ...box, figures }));
  return (
    <Card title={t`Your box`} className={styles.wholeRow}>
      <BoxChoice figures={box?.figures} onChange={lay} />
    </Card>
  );
}
