import { callWords } from '../../../words/table';
import { useNextCall } from '../andrew/forecast';
import { useSurface } from '../surface';
import styles from './details.module.css';

/** What Andrew will choose next, for a panel that stays. It shows only where the panel hides the story of the round. */
export function NextCall() {
  const call = useNextCall(useSurface().table);
  return call && <span className={styles.nextCall}>{callWords(call)}</span>;
}
