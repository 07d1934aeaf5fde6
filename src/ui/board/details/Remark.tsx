import { andrewsLine } from '../../../words/andrewLines';
import { useSurface } from '../surface';
import styles from './details.module.css';

/** What Andrew says to you at a big moment. Most rounds have none. */
export default function Remark() {
  const { table, recent, voice } = useSurface();
  const line = voice.who === 'you' && andrewsLine(table, recent);
  return line && <q className={styles.remark}>{line}</q>;
}
