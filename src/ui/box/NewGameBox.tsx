import { saveBox } from '../../store/box/box';
import { Card } from '../kit';
import BoxChoice from './BoxChoice';
import styles from './box.module.css';
import { useBox } from './useBox';

/** A card for the screens that start a game. The box keeps the choice, where `newFigures` finds it. */
export default function NewGameBox() {
  const box = useBox();
  if (box === undefined) return null;
  return (
    <Card title="Your box" className={styles.wholeRow}>
      <BoxChoice figures={box?.figures} onChange={(figures) => box && void saveBox({ ...box, figures })} />
    </Card>
  );
}
