import { Card, LinkButton } from '../kit';
import formStyles from '../new/new.module.css';
import { roundWords, rowTitle, timeFormat, wayInto } from '../shell/rowWords';
import { useListing } from '../shell/useLibrary';
import styles from './setup.module.css';

/** The latest companion game, if it is still on the table or on the pad. */
export function Unfinished() {
  const row = useListing()?.rows.find(({ kind, difficulty }) => kind === 'sheet' && difficulty);
  if (row?.result !== 'playing') return null;
  return (
    <Card title="Still on your table" className={formStyles.whole}>
      <div className={styles.unfinished}>
        <p>
          <b>{rowTitle(row)}</b> {roundWords(row)} · {timeFormat.format(new Date(row.updatedAt))}
        </p>
        <LinkButton tone="primary" href={wayInto(row).href}>
          Resume
        </LinkButton>
      </div>
    </Card>
  );
}
