import { plural, t } from '@lingui/core/macro';
import { BIN_DAYS, listBin, type BinRow } from '../../store/library/bin';
import { onChange } from '../../store/library/database';
import { Button } from '../kit';
import { rowTitle } from '../shell/rowWords';
import { useLive } from '../shell/useLibrary';
import { damagedTitle, factsOf } from './EntryLine';
import styles from './library.module.css';

export function Bin({ onRestore }: { onRestore(binned: BinRow): void }) {
  const binned = useLive(listBin, onChange) ?? [];
  if (binned.length === 0) return null;
  const count = binned.length;
  const line = (each: BinRow) => {
    const { id, ticket, row, daysLeft } = each;
    const title = row ? rowTitle(row) : damagedTitle(id);
    return (
      <li key={ticket}>
        <div className={styles.about}>
          <h2>{title}</h2>
          <p>
            {[
              ...(row ? factsOf(row) : []),
              plural(daysLeft, { one: '# day left', other: '# days left' }),
            ].join(' · ')}
          </p>
        </div>
        <Button aria-label={t`Restore ${title}`} onClick={() => onRestore(each)}>
          {t`Restore`}
        </Button>
      </li>
    );
  };
  return (
    <details className={styles.bin}>
      <summary>{t`Recently deleted (${count})`}</summary>
      <p>{t`What you delete can be restored for ${plural(BIN_DAYS, { one: '# day', other: '# days' })}.`}</p>
      <ul aria-label={t`Recently deleted`}>{binned.map(line)}</ul>
    </details>
  );
}
