import { t } from '@lingui/core/macro';
import { editionOf, LEVELS, type Network, type FigureSource } from '../../engine';
import { LEVEL_NAMES } from '../../words';
import { heldBackWords } from '../../words/items';
import { Icon } from '../kit';
import styles from './ledger.module.css';

interface Props {
  game: FigureSource;
  network: Network | null;
  /** Without the sentence on what held the network back. */
  bare?: boolean;
}

/** The connection table, with the cell that a network scores. */
export function ConnectionTable({ game, network, bare }: Props) {
  return (
    <div className={styles.connections}>
      <table aria-label={t`Connection table`}>
        <thead>
          <tr>
            <th scope="col">{t({ message: 'Points', context: 'connection points, not VP' })}</th>
            {LEVELS.map((level) => (
              <th key={level} scope="col">
                <Icon name={level} />
                {LEVEL_NAMES[level]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {Object.entries(editionOf(game).connectionTable).map(([points, row]) => (
            <tr key={points}>
              <th scope="row">
                {points} <Icon name="link" />
              </th>
              {LEVELS.map((level) => (
                <td
                  key={level}
                  aria-current={(network?.points === Number(points) && network.level === level) || undefined}
                >
                  {row[level]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {network && !bare && <p>{heldBackWords(game, network)}</p>}
    </div>
  );
}
