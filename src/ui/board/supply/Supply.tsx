import { t } from '@lingui/core/macro';
import { memo } from 'react';
import { ACTIONS, departmentOf, distinctTiles, editionOf, type DepartmentFigures } from '../../../engine';
import { dollars, tilesListed } from '../../../words';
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
            <b key={index}>{dollars(cost)}</b>
          ))}
        </span>
        <span>
          {reserved
            ? t({ message: 'Yours', context: 'a reserved Department' })
            : t({ message: `No. ${id}`, comment: 'The number on a Department tile.' })}
        </span>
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
  const departments = tilesListed(taken);
  return (
    <section
      aria-label={t({ message: 'Supply', comment: 'The Department tiles on offer.' })}
      className={styles.supply}
    >
      {[...(reserved === null ? [] : [reserved]), ...tiles].map((id) => (
        <Tile
          key={id}
          piece={pieceAt(['tile', id])}
          department={departmentOf(editionOf(table), id)}
          copies={table.supply.filter((tile) => tile === id).length}
          reserved={id === reserved}
        />
      ))}
      {tiles.length === 0 && <p>{t`The supply is empty.`}</p>}
      {taken.length > 0 && <p>{t`Andrew has taken ${departments}.`}</p>}
    </section>
  );
});
