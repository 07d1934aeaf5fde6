import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { DONATIONS, LATEST_EDITION, type BoxFigures, type DonationId, type DonationTile } from '../../engine';
import { fingerprint } from '../../records/identity';
import { spaceOfTile, withTileLaid } from '../../store/box/corrections';
import { donationName, donationRuleWords } from '../../words/donations';
import { Icon } from '../kit';
import styles from './box.module.css';

interface Props {
  tiles: readonly DonationTile[];
  figures: BoxFigures | undefined;
  onChange(figures: BoxFigures | undefined): void;
  /** Drawn at the end of a tile's line. */
  action?(tile: DonationTile): ReactNode;
}

function onSpace(space: DonationId): string {
  const donation = donationName({ edition: LATEST_EDITION }, space);
  return t({ message: `On ${donation}`, comment: 'The donation space that a tile lies on.' });
}

/** Each tile in words, with the donation space that it lies on. */
export function TileList({ tiles, figures, onChange, action }: Props) {
  if (tiles.length === 0) return null;
  return (
    <ul aria-label={t`New Donation tiles`} className={styles.list}>
      {tiles.map((tile) => {
        const [space, name] = [spaceOfTile(figures, tile), tile.name];
        return (
          <li key={fingerprint(tile)} className={styles.tile}>
            <span>
              <b>
                <Icon name="donation" /> {name}
              </b>{' '}
              {donationRuleWords(tile)}
            </span>
            <div>
              <select
                aria-label={t({ message: `Where ${name} lies`, comment: 'A New Donation tile.' })}
                value={space ?? ''}
                onChange={({ target }) =>
                  onChange(
                    withTileLaid(
                      figures,
                      tile,
                      DONATIONS.find((id) => id === target.value),
                    ),
                  )
                }
              >
                <option value="">{t`Left in the box`}</option>
                {DONATIONS.map((id) => (
                  <option
                    key={id}
                    value={id}
                    disabled={id !== space && figures?.donations?.[id] !== undefined}
                  >
                    {onSpace(id)}
                  </option>
                ))}
              </select>
              {action?.(tile)}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
