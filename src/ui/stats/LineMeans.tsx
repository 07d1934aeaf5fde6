import { YOUR_LINES } from '../../engine';
import type { Tally } from '../../store/library/stats';
import { LINE_NAMES } from '../../words';
import { Card } from '../kit';
import styles from './stats.module.css';

/** Your mean in each scoring line, for each level that has a finished game. */
export function LineMeans({ tallies }: { tallies: { name: string; tally: Tally }[] }) {
  const columns = tallies.flatMap(({ name, tally }) =>
    tally.scores ? { name, lines: tally.scores.lines } : [],
  );
  if (columns.length === 0) return null;
  const most = Math.max(1, ...columns.flatMap(({ lines }) => Object.values(lines)));
  return (
    <Card title="Where your points come from" className={styles.means}>
      <table>
        <thead>
          <tr>
            <th scope="col">Mean VP</th>
            {columns.map(({ name }) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {YOUR_LINES.map((line) => (
            <tr key={line}>
              <th scope="row">{LINE_NAMES[line]}</th>
              {columns.map(({ name, lines }) => (
                <td key={name}>
                  <div>
                    <span>{lines[line].toFixed(1)}</span>
                    <i style={{ scale: `${lines[line] / most} 1` }} />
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
