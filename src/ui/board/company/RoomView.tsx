import { t } from '@lingui/core/macro';
import type { CSSProperties } from 'react';
import { departmentIn, floorOf, floorVp, standsOn, type Room } from '../../../engine';
import { dollars, LOBBY_NAME } from '../../../words';
import { Icon } from '../../kit';
import { Glyphs } from '../Glyphs';
import { memoByReading, memoByValue } from '../memo';
import { Piece } from '../Piece';
import type { PieceState, Surface } from '../surface';
import { useOffer } from '../touch/offers';
import styles from './company.module.css';
import { Drawing, Premises, premisesOf } from './Premises';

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

interface Props {
  surface: Surface;
  room: Room;
  /** In a room that may need a second row of employees: the share of the open floors that have such a room. */
  busyShare: number | undefined;
}

const theRoom = ({ room }: Props) => [room];

export const RoomView = memoByReading(
  theRoom,
  function RoomView({ surface: { table, pieceAt }, room, busyShare }) {
    const { cell, holds, lying } = room;
    const department = departmentIn(table, room);
    const stations = department?.stations ?? [];
    const piece = pieceAt(['room', cell]);
    return (
      <div
        className={styles.room}
        data-holds={department ? 'department' : (holds ?? 'nothing')}
        data-lit={holds === 'hr' || room.standing !== 0 || undefined}
        data-heaped={lying > 0 || undefined}
      >
        <div className={styles.walls} />
        <Piece piece={piece} className={styles.door} />
        <div aria-hidden className={styles.premises}>
          {department && <Premises {...premisesOf(table, department)} />}
          {holds === 'lobby' && <b className={styles.sign}>{LOBBY_NAME}</b>}
        </div>
        <div className={styles.scene} style={{ '--pieces': stations.length } as CSSProperties}>
          {department && <Drawing department={department.id} className={styles.picture} />}
          <div className={styles.badges}>
            {holds === null && <Glyphs text={`${floorVp(floorOf(cell))}{vp}`} className={styles.worth} />}
            <Price room={piece.key} />
          </div>
        </div>
        <div className={styles.floor} style={{ '--busy-share': busyShare } as CSSProperties}>
          {holds === 'hr' && (
            <span role="img" aria-label={t`The permanent employee`} className={styles.permanent}>
              <Icon name="employees" />
            </span>
          )}
          {stations.map((cost, station) => (
            <Station
              key={station}
              piece={pieceAt(['station', cell, station])}
              cost={cost}
              standing={standsOn(room, station)}
            />
          ))}
          {lying > 0 && (
            <Lying
              piece={pieceAt(['lying', cell])}
              lying={lying}
              roomy={holds !== null && stations.length === 0}
            />
          )}
        </div>
      </div>
    );
  },
);
