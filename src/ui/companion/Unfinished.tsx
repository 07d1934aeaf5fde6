import { t } from '@lingui/core/macro';
import { momentWords } from '../../words';
import { Card, LinkButton } from '../kit';
import formStyles from '../new/new.module.css';
import { roundWords, rowTitle, wayInto } from '../shell/rowWords';
import { useListing } from '../shell/useLibrary';
import styles from './setup.module.css';

const MOST_SHOWN = 3;

/** The companion games that are still on the table or on the pad. One that has begun comes before a setup. */
export function Unfinished() {
  const rows = (useListing()?.rows ?? [])
    .filter(({ kind, difficulty, result }) => kind === 'sheet' && difficulty && result === 'playing')
    .filter(({ round }, index) => round !== 0 || index === 0)
    .slice(0, MOST_SHOWN)
    .sort((a, b) => Number(a.round === 0) - Number(b.round === 0));
  if (rows.length === 0) return null;
  return (
    <Card title={t`Still on your table`} className={formStyles.whole}>
      {rows.map((row, index) => (
        <div key={row.id} className={styles.unfinished}>
          <p>
            <b>{rowTitle(row)}</b> {roundWords(row)} · {momentWords(new Date(row.updatedAt))}
          </p>
          <LinkButton tone={index === 0 ? 'primary' : 'plain'} href={wayInto(row).href}>
            {t`Resume`}
          </LinkButton>
        </div>
      ))}
    </Card>
  );
}
