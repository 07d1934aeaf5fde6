import { t } from '@lingui/core/macro';
import type { CSSProperties } from 'react';
import { departmentIn, floorOf, floorVp, standsOn, type Room } from '../../../engine';
import { dollars, LOBBY_NAME } from '../../../words';
import { Icon } from '../../kit';
import { Glyphs } from '../Glyphs';
import { memoByValue } from '../memoByValue';
import { Piece } from '../Piece';
import type { PieceState, Surface } from '../surface';
import { useOffer } from '../touch/offers';
import styles from './company.module.css';
import { Drawing, Premises, premisesOf, type PremisesProps } from './Premises';

interface Heap {
  piece: PieceState;
  lying: number;
  /** A built room with no stations has the floor for two heaps. */
  roomy: boolean;
}

const Lying = memoByValue(function Lying({ piece, lying, roomy }: Heap) {
  const most = roomy ? 6 : 3;
  return (
    <Piece piece={piece} className={styles.lying} data-roomy={roomy || undefined}>
      {Array.from({ length: lying > most ? (most * 2) / 3 : lying }, (_, index) => (
        <Icon key={index} name="lying" />
      ))}
      {lying > most && <b>{`×${lying}`}</b>}
    </Piece>
  );
});

interface StationProps {
  piece: PieceState;
  cost: number;
  standing: boolean;
}

const Station = memoByValue(function Station({ piece, cost, standing }: StationProps) {
  return (
    <Piece piece={piece} className={styles.station} data-standing={standing || undefined}>
      <Icon name="employees" />
      <b>{dollars(cost)}</b>
    </Piece>
  );
});

/** What going to a room or building in it would cost, while it is on offer. */
function Price({ room }: { room: string }) {
  const price = useOffer(({ touchable }) => {
    const amount = touchable?.priceOf?.(room);
    if (!amount) return null;
    return amount.moves
      ? `${amount.moves}{moves}`
      : amount.goods
        ? `${amount.goods}{goods}`
        : t({ message: 'free', context: 'a price' });
  });
  return price && <Glyphs text={price} className={styles.price} />;
}

interface RoomProps {
  piece: PieceState;
  holds: Room['holds'];
  /** What a Department scores on this floor. */
  vp: number;
  department: PremisesProps | undefined;
  stations: StationProps[];
  heap: Heap | null;
}

export function roomProps({ table, pieceAt }: Surface, room: Room): RoomProps {
  const { cell, holds, lying } = room;
  const department = departmentIn(table, room);
  const stations = (department?.stations ?? []).map((cost, station) => ({
    piece: pieceAt(['station', cell, station]),
    cost,
    standing: standsOn(room, station),
  }));
  return {
    piece: pieceAt(['room', cell]),
    holds,
    vp: floorVp(floorOf(cell)),
    department: department && premisesOf(table, department),
    stations,
    heap:
      lying > 0
        ? { piece: pieceAt(['lying', cell]), lying, roomy: holds !== null && stations.length === 0 }
        : null,
  };
}

export const RoomView = memoByValue(function RoomView(room: RoomProps) {
  const { piece, holds, vp, department, stations, heap } = room;
  return (
    <div
      className={styles.room}
      data-holds={department ? 'department' : (holds ?? 'nothing')}
      data-lit={holds === 'hr' || stations.some(({ standing }) => standing) || undefined}
      data-heaped={heap ? true : undefined}
    >
      <Piece piece={piece} className={styles.walls} />
      <div aria-hidden className={styles.premises}>
        {department && <Premises {...department} />}
        {holds === 'lobby' && <b className={styles.sign}>{LOBBY_NAME}</b>}
      </div>
      <div className={styles.scene} style={{ '--pieces': stations.length } as CSSProperties}>
        {department && <Drawing department={department.id} />}
        <div className={styles.badges}>
          {holds === null && <Glyphs text={`${vp}{vp}`} className={styles.worth} />}
          <Price room={piece.key} />
        </div>
      </div>
      <div className={styles.floor}>
        {holds === 'hr' && (
          <span role="img" aria-label={t`The permanent employee`} className={styles.permanent}>
            <Icon name="employees" />
          </span>
        )}
        {stations.map((station, index) => (
          <Station key={index} {...station} />
        ))}
        {heap && <Lying {...heap} />}
      </div>
    </div>
  );
});
