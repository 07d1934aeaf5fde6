import { BIN_DAYS, listBin, type BinRow } from '../../store/library/bin';
import { onChange } from '../../store/library/database';
import { counted } from '../../words';
import { Button } from '../kit';
import { rowTitle } from '../shell/rowWords';
import { useLive } from '../shell/useLibrary';
import { factsOf } from './EntryLine';
import styles from './library.module.css';

export function Bin({ onRestore }: { onRestore(binned: BinRow): void }) {
  const binned = useLive(listBin, onChange) ?? [];
  if (binned.length === 0) return null;
  const line = (each: BinRow) => {
    const { ticket, row, daysLeft } = each;
    const title = row ? rowTitle(row) : 'Damaged save';
    return (
      <li key={ticket}>
        <div className={styles.about}>
          <h2>{title}</h2>
          <p>{[...(row ? factsOf(row) : []), `${counted(daysLeft, 'day')} left`].join(' · ')}</p>
        </div>
        <Button aria-label={`Restore ${title}`} onClick={() => onRestore(each)}>
          Restore
        </Button>
      </li>
    );
  };
  return (
    <details className={styles.bin}>
      <summary>Recently deleted ({binned.length})</summary>
      <p>What you delete can be restored for {BIN_DAYS} days.</p>
      <ul aria-label="Recently deleted">{binned.map(line)}</ul>
    </details>
  );
}
