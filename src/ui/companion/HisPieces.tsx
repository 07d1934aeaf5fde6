import { t } from '@lingui/core/macro';
import type { Table } from '../../engine';
import { piecesWords } from '../../words/companion';
import { Portrait } from '../board';
import { Icon } from '../kit';
import styles from './round.module.css';

/** Where Andrew's pieces should be, to check the board against. */
export const HisPieces = ({ table }: { table: Table }) => (
  <section aria-label={t`Andrew’s pieces`} className={styles.pieces}>
    <Portrait />
    <dl>
      {piecesWords(table).map(({ kind, text, detail }) => (
        <div key={kind}>
          <dt>
            <Icon name={kind} /> {text}
          </dt>
          <dd>{detail}</dd>
        </div>
      ))}
    </dl>
  </section>
);
