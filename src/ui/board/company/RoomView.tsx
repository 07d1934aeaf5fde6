import { departmentIn, floorOf, floorVp, isNothing, standsOn, type Room } from '../../../engine';
import { AmountView, Icon } from '../../kit';
import { Glyphs } from '../Glyphs';
import { departmentShorthand } from '../shorthand';
import { Piece } from '../touch/Piece';
import { useSurface } from '../touch/surface';
import { keyOf } from '../touch/targets';
import styles from './company.module.css';

/** A room with no stations has the floor for two heaps. */
function Lying({ room: { cell, lying }, roomy }: { room: Room; roomy: boolean }) {
  const most = roomy ? 6 : 3;
  return (
    <Piece target={['lying', cell]} className={styles.lying} data-roomy={roomy || undefined}>
      {Array.from({ length: lying > most ? (most * 2) / 3 : lying }, (_, index) => (
        <Icon key={index} name="lying" />
      ))}
      {lying > most && <b>×{lying}</b>}
    </Piece>
  );
}

export function RoomView({ room }: { room: Room }) {
  const { table, statusOf, priceOf } = useSurface();
  const { cell, holds, lying } = room;
  const department = departmentIn(table, room);
  const shorthand = department && departmentShorthand(department.id);
  const key = keyOf(['room', cell]);
  const price = priceOf?.(key);

  return (
    <div
      className={styles.room}
      data-holds={department ? 'department' : (holds ?? 'nothing')}
      data-open={statusOf?.(key) && price ? true : undefined}
    >
      <Piece target={['room', cell]} className={styles.walls}>
        {department && shorthand && (
          <>
            <b className={styles.sign} style={{ backgroundColor: `var(--${department.type})` }}>
              <Icon name={department.type} />
              {shorthand.name}
            </b>
            <Glyphs text={shorthand.effect} />
          </>
        )}
        {holds === 'lobby' && <b className={styles.sign}>Lobby</b>}
        {holds === null && (
          <span className={styles.worth}>
            <Glyphs text={`${floorVp(floorOf(cell))}{vp}`} />
          </span>
        )}
        {price && (
          <span className={styles.price}>{isNothing(price) ? 'free' : <AmountView amount={price} />}</span>
        )}
      </Piece>
      <div className={styles.floor}>
        {holds === 'hr' && (
          <span role="img" aria-label="The permanent employee" className={styles.permanent}>
            <Icon name="employees" />
          </span>
        )}
        {department?.stations.map((cost, station) => (
          <Piece
            key={station}
            target={['station', cell, station]}
            className={styles.station}
            data-standing={standsOn(room, station) || undefined}
          >
            <Icon key={String(standsOn(room, station))} name="employees" />
            <b>${cost}</b>
          </Piece>
        ))}
        {lying > 0 && <Lying room={room} roomy={!department?.stations.length} />}
      </div>
    </div>
  );
}
