/** The fields for a table that you have laid yourself. */
import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { ACTIONS, editionOf, poolCopies, tileOf, type Action } from '../../engine';
import { dealtTable, type CompanionGame, type Layout } from '../../engine/companion/game';
import { NO_TILE } from '../../store/companion/draft';
import { ACTION_NAMES, departmentName } from '../../words';
import { Donations, MapBoard } from '../board';
import { Dialog } from '../kit';
import { Tappable } from '../pad/Tappable';
import tappableStyles from '../pad/tappable.module.css';
import { copiesIn } from './dealt';
import { ActionName, TileEvents } from './Events';
import styles from './setup.module.css';

export interface EntryProps {
  game: CompanionGame;
  onChange(change: Partial<Layout>): void;
}

const rowWords = (action: string) => t`The ${action} row`;

/** A tile has two sides and lies in one row, so choosing either side takes it from where it was. */
function InUse({ timeline, side, picking }: { timeline: string[]; side: string; picking: Action }) {
  const row = timeline.findIndex((laid) => tileOf(laid) === tileOf(side));
  const holder = ACTIONS[row];
  if (!holder || holder === picking) return null;
  const action = ACTION_NAMES[holder];
  return (
    <small>
      {timeline[row] === side
        ? t`Takes this tile from the ${action} row.`
        : t`Takes the tile from the ${action} row: this is its other side.`}
    </small>
  );
}

export function EnteredTimeline({ game, onChange }: EntryProps) {
  const [picking, setPicking] = useState<Action>();
  const { timeline } = game.layout;
  const sides = Object.entries(editionOf(game).timelineTiles).sort(([, a], [, b]) =>
    a.join().localeCompare(b.join()),
  );
  function pick(tile: string) {
    onChange({
      timeline: timeline.map((laid, row) =>
        ACTIONS[row] === picking ? tile : tileOf(laid) === tileOf(tile) ? NO_TILE : laid,
      ),
    });
    setPicking(undefined);
  }
  return (
    <>
      <ul className={styles.rows}>
        {ACTIONS.map((action, row) => (
          <li key={action}>
            <button type="button" className={styles.pick} onClick={() => setPicking(action)}>
              <ActionName action={action} />{' '}
              {timeline[row] ? <TileEvents game={game} tile={timeline[row]} /> : <i>{t`Choose its tile`}</i>}
            </button>
          </li>
        ))}
      </ul>
      {picking && (
        <Dialog title={rowWords(ACTION_NAMES[picking])} onClose={() => setPicking(undefined)}>
          <div className={styles.rows}>
            {sides.map(([tile]) => (
              <button key={tile} type="button" className={styles.pick} onClick={() => pick(tile)}>
                <TileEvents game={game} tile={tile} />
                <InUse timeline={timeline} side={tile} picking={picking} />
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}

export function EnteredSupply({ game, onChange }: EntryProps) {
  const { departments } = game.layout;
  function add(tile: number) {
    const full = copiesIn(departments, tile) >= poolCopies(game.pool, tile);
    onChange({ departments: full ? departments.filter((other) => other !== tile) : [...departments, tile] });
  }
  return (
    <div className={styles.groups}>
      {ACTIONS.map((type) => (
        <div key={type} role="group" aria-label={ACTION_NAMES[type]}>
          <ActionName action={type} />
          {editionOf(game)
            .departments.filter((tile) => tile.type === type && poolCopies(game.pool, tile.id) > 0)
            .map(({ id }) => {
              const copies = copiesIn(departments, id);
              // Not a kit button: a quick second tap is meant here, and adds the second copy.
              return (
                <button
                  key={id}
                  type="button"
                  aria-pressed={copies > 0}
                  className={styles.tile}
                  onClick={() => add(id)}
                >
                  <small>{id}</small> <span>{departmentName(id)}</span> <b>{copies > 0 && `×${copies}`}</b>
                </button>
              );
            })}
        </div>
      ))}
    </div>
  );
}

export function EnteredDonations({ game, onChange }: EntryProps) {
  const laid = game.layout.neutralDonations;
  return (
    <Tappable
      table={dealtTable(game)}
      kind="donation"
      onTap={([, tapped]) =>
        onChange({
          neutralDonations: laid.includes(tapped)
            ? laid.filter((other) => other !== tapped)
            : [...laid, tapped],
        })
      }
    >
      <Donations />
    </Tappable>
  );
}

export function EnteredMap({ game, onChange }: EntryProps) {
  const laid = game.layout.neutralCities;
  /** Neutral disks fill a city from the left, so a site stands for all up to it. */
  function fillTo(city: string, site: number) {
    const count = site < copiesIn(laid, city) ? site : site + 1;
    onChange({
      neutralCities: [
        ...laid.filter((other) => other !== city),
        ...Array.from({ length: count }, () => city),
      ],
    });
  }
  return (
    <Tappable table={dealtTable(game)} kind="site" onTap={([, city, site]) => fillTo(city, site)}>
      <MapBoard className={tappableStyles.emptyMap} />
    </Tappable>
  );
}
