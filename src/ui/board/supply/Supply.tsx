import { t } from '@lingui/core/macro';
import { type CSSProperties } from 'react';
import { ACTIONS, departmentOf, distinctTiles, editionOf } from '../../../engine';
import { departmentWords, dollars, tilesListed } from '../../../words';
import { Drawing, Premises, premisesOf, type PremisesProps } from '../company/Premises';
import { memoByReading, memoByValue } from '../memo';
import { Piece } from '../Piece';
import type { PieceState, Surface } from '../surface';
import styles from './supply.module.css';

interface TileProps {
  piece: PieceState;
  premises: PremisesProps;
  stations: readonly number[];
  /** Its effect in full. */
  effect?: string;
  copies: number;
  reserved: boolean;
}

const Tile = memoByValue(function Tile({ piece, premises, stations, effect, copies, reserved }: TileProps) {
  const tiles = copies + Number(reserved);
  const { id } = premises;
  return (
    <Piece
      piece={piece}
      className={styles.tile}
      data-pair={tiles > 1 || undefined}
      data-reserved={reserved || undefined}
    >
      <Premises {...premises} />
      {effect && <span className={styles.effect}>{effect}</span>}
      <span className={styles.scene}>
        <Drawing department={id} />
        <span className={styles.number}>
          {t({ message: `No. ${id}`, comment: 'The number on a Department tile.' })}
        </span>
      </span>
      <span className={styles.foot}>
        {stations.map((cost, index) => (
          <b key={index}>{dollars(cost)}</b>
        ))}
        {reserved && (
          <span className={styles.yours}>{t({ message: 'Yours', context: 'a reserved Department' })}</span>
        )}
        {tiles > 1 && <span className={styles.copies}>×{tiles}</span>}
      </span>
    </Piece>
  );
});

interface Props {
  surface: Surface;
  /** It has a large place, with room for each tile's effect in words. */
  spread?: boolean;
}

const theTiles = ({ surface: { table } }: Props) => [
  table.supply,
  table.you.reserved,
  table.andrew.departments,
];

/** The Department tiles on offer, by type and then in the order that Andrew takes them. Your reserved one comes first. */
export const SupplyPart = memoByReading(
  theTiles,
  function SupplyPart({ surface: { table, pieceAt }, spread }) {
    const { reserved } = table.you;
    const figuresOf = (id: number) => departmentOf(editionOf(table), id);
    const rank = (id: number) => ACTIONS.indexOf(figuresOf(id).type);
    const tiles = distinctTiles(table)
      .filter((id) => id !== reserved)
      .sort((a, b) => rank(a) - rank(b));
    const shown = reserved === null ? tiles : [reserved, ...tiles];
    const taken = table.andrew.departments;
    const departments = tilesListed(taken);
    return (
      <section
        aria-label={t({ message: 'Supply', comment: 'The Department tiles on offer.' })}
        data-spread={spread}
        className={styles.supply}
        style={
          { '--across': Math.max(3, Math.ceil(shown.length / (shown.length > 8 ? 3 : 2))) } as CSSProperties
        }
      >
        {shown.map((id) => (
          <Tile
            key={id}
            piece={pieceAt(['tile', id])}
            premises={premisesOf(table, figuresOf(id))}
            stations={figuresOf(id).stations}
            effect={spread ? departmentWords(id, table) : undefined}
            copies={table.supply.filter((tile) => tile === id).length}
            reserved={id === reserved}
          />
        ))}
        {tiles.length === 0 && <p>{t`The supply is empty.`}</p>}
        {taken.length > 0 && <p>{t`Andrew has taken ${departments}.`}</p>}
      </section>
    );
  },
);
