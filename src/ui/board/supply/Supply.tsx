import { memo } from 'react';
import { ACTIONS, departmentOf, distinctTiles, editionOf, type DepartmentFigures } from '../../../engine';
import { tilesListed } from '../../../words';
import { Drawing, Premises } from '../company/Premises';
import { memoByValue } from '../memoByValue';
import { Piece } from '../Piece';
import { useSurface, type PieceState } from '../surface';
import styles from './supply.module.css';

interface TileProps {
  piece: PieceState;
  department: DepartmentFigures;
  copies: number;
  reserved: boolean;
}

const Tile = memoByValue(function Tile({ piece, department, copies, reserved }: TileProps) {
  const tiles = copies + Number(reserved);
  const { id, stations } = department;
  return (
    <Piece
      piece={piece}
      className={styles.tile}
      data-pair={tiles > 1 || undefined}
      data-reserved={reserved || undefined}
    >
      <Drawing department={id} />
      <Premises department={department} />
      {tiles > 1 && <span className={styles.copies}>{tiles}</span>}
      <span className={styles.foot}>
        <span>
          {stations.map((cost, index) => (
            <b key={index}>${cost}</b>
          ))}
        </span>
        <span>{reserved ? 'Yours' : `No. ${id}`}</span>
      </span>
    </Piece>
  );
});

/** The Department tiles on offer, by type and then in the order that Andrew takes them. Your reserved one comes first. */
export const Supply = memo(function Supply() {
  const { table, pieceAt } = useSurface();
  const { reserved } = table.you;
  const rank = (id: number) => ACTIONS.indexOf(departmentOf(editionOf(table), id).type);
  const tiles = distinctTiles(table)
    .filter((id) => id !== reserved)
    .sort((a, b) => rank(a) - rank(b));
  const taken = table.andrew.departments;
  return (
    <section aria-label="Supply" className={styles.supply}>
      {[...(reserved === null ? [] : [reserved]), ...tiles].map((id) => (
        <Tile
          key={id}
          piece={pieceAt(['tile', id])}
          department={departmentOf(editionOf(table), id)}
          copies={table.supply.filter((tile) => tile === id).length}
          reserved={id === reserved}
        />
      ))}
      {tiles.length === 0 && <p>The supply is empty.</p>}
      {taken.length > 0 && <p>Andrew has taken {tilesListed(taken)}.</p>}
    </section>
  );
});
