import { t } from '@lingui/core/macro';
import { MEASURED } from '../../coach/measured';
import { YOUR_LINES, type Difficulty } from '../../engine';
import type { Tally } from '../../store/library/stats';
import { LINE_NAMES, numberWords } from '../../words';
import { Card } from '../kit';
import styles from './stats.module.css';

export interface NamedTally {
  name: string;
  level?: Difficulty;
  tally: Tally;
}

const tenths = (vp: number): string =>
  numberWords(vp, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** Your mean in each scoring line beside the coach's, for each level that has a finished game. */
export function LineMeans({ tallies }: { tallies: NamedTally[] }) {
  const columns = tallies.flatMap(({ name, level, tally }) =>
    tally.scores ? { name, lines: tally.scores.lines, coach: level && MEASURED[level].lines } : [],
  );
  if (columns.length === 0) return null;
  const most = Math.max(
    1,
    ...columns.flatMap(({ lines, coach }) => [lines, coach ?? {}].flatMap(Object.values)),
  );
  const scoring = YOUR_LINES.filter((line) =>
    columns.some(({ lines, coach }) => lines[line] || coach?.[line]),
  );
  const share = (vp: number) => `${(100 * Math.max(0, vp)) / most}%`;
  return (
    <Card title={t`Where your points come from`} className={styles.means}>
      {columns.some(({ coach }) => coach) && (
        <p>
          {t`The bar is your mean. The mark, and the figure in brackets, is the coach’s at that level, with the base Departments and the app’s own figures.`}
        </p>
      )}
      <table>
        <thead>
          <tr>
            <th scope="col">{t`Mean VP`}</th>
            {columns.map(({ name }) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {scoring.map((line) => (
            <tr key={line}>
              <th scope="row">{LINE_NAMES[line]}</th>
              {columns.map(({ name, lines, coach }) => (
                <td key={name}>
                  <b>{tenths(lines[line])}</b> {coach && <span>({tenths(coach[line])})</span>}
                  <div>
                    <i style={{ width: share(lines[line]) }} />
                    {coach && <u style={{ left: share(coach[line]) }} />}
                  </div>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}
