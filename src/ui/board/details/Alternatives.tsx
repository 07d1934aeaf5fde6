import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import {
  isNothing,
  must,
  previewMove,
  scoreTable,
  tabIncome,
  type Move,
  type Preview,
  type Table,
} from '../../../engine';
import { moveWords, PROJECT_NAMES, REGION_NAMES, signed } from '../../../words';
import { previewNotes, scoreChangeWords } from '../../../words/table';
import { AmountView, Disk, Icon } from '../../kit';
import { Terms } from '../touch/Terms';
import styles from './details.module.css';

const SHORT_PROJECT_NAMES = {
  ...PROJECT_NAMES,
  public: t({ message: 'Public', comment: 'Public Infrastructure, in one word.' }),
};

/** What tells a move from the others that the same piece offers. */
function Label({ table, move }: { table: Table; move: Move }) {
  if (move.type === 'buildProject')
    return (
      <>
        <Icon name={move.project} /> {SHORT_PROJECT_NAMES[move.project]}
      </>
    );
  if (move.type === 'work' && (move.mission ?? move.region))
    return (
      <>
        {move.mission && <Icon name="mission" />} {REGION_NAMES[must(move.mission ?? move.region, 'region')]}
      </>
    );
  return moveWords(table, move);
}

function Alternative({ table, move, preview }: { table: Table; move: Move; preview: Preview }) {
  const [before, after] = [scoreTable(table), scoreTable(preview.after)];
  const income = move.type === 'buildProject' ? tabIncome(preview.after, move.project) : {};
  return (
    <li>
      <b>
        <Label table={table} move={move} />
      </b>
      <span>
        <Terms preview={preview} />
      </span>
      <span>
        {(['you', 'andrew'] as const).map((side) => {
          const change = after[side].total - before[side].total;
          return (
            change !== 0 && (
              <b key={side} role="img" aria-label={scoreChangeWords(side, change)}>
                <Disk holder={side} icon="vp" /> {signed(change)}{' '}
              </b>
            )
          );
        })}
      </span>
      {!isNothing(income) && (
        <span>
          <Trans>
            income <AmountView amount={income} />
          </Trans>
        </span>
      )}
    </li>
  );
}

/** The moves that one piece offers, side by side. What is true of them all is said once. */
export function Alternatives({ table, moves }: { table: Table; moves: readonly Move[] }) {
  const options = moves.flatMap((move) => {
    const preview = previewMove(table, move);
    return preview ? { move, preview } : [];
  });
  const [first = [], ...others] = options.map(({ preview }) => previewNotes(table, preview));
  const shared = first.filter((note) => others.every((notes) => notes.includes(note)));
  return (
    <>
      {shared.length > 0 && <p className={styles.outcome}>{shared.join(' ')}</p>}
      <ul aria-label={t`Your choices here`} className={styles.alternatives}>
        {options.map((option, index) => (
          <Alternative key={index} table={table} {...option} />
        ))}
      </ul>
    </>
  );
}
