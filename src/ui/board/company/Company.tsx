import { plural, t } from '@lingui/core/macro';
import { Fragment, memo, type CSSProperties } from 'react';
import { columnOf, departmentIn, floorOf, floorVp, type Cell, type Room, type Table } from '../../../engine';
import { cx } from '../../kit';
import { Glyphs } from '../Glyphs';
import { RuleLink } from '../Part';
import { useSurface } from '../surface';
import styles from './company.module.css';
import { roomProps, RoomView } from './RoomView';

const TOP_DOWN = [3, 2, 1, 0];
const LEFT_TO_RIGHT = [0, 1, 2, 3];

const floorWorth = (vp: number) => t`${vp} VP for each Department built on this floor`;

/** An empty floor or column is folded to a strip, which can still be touched. Someone lying there half opens it. */
const shareOf = ({ holds, lying }: Room): number => (holds !== null ? 1 : lying > 0 ? 0.5 : 0);

/** The grid's tracks for the floors or the columns, with how many shares they have and how many are folded. */
function folding(rooms: readonly Room[], order: number[], lineOf: (cell: Cell) => number, open: string) {
  const shares = order.map((line) =>
    Math.max(...rooms.filter(({ cell }) => lineOf(cell) === line).map(shareOf)),
  );
  return {
    tracks: shares.map((share) => (share === 1 ? open : share > 0 ? 'var(--half)' : 'var(--fold)')).join(' '),
    shares: shares.reduce((sum, share) => sum + share),
    folded: shares.filter((share) => share === 0).length,
  };
}

/** Such a room may need a second row for its stations and whoever lies there. */
const isBusy = (table: Table, room: Room): boolean =>
  (departmentIn(table, room)?.stations.length ?? 0) + Math.sign(room.lying) > 2;

function planOf(table: Table) {
  const rooms = table.you.company;
  const busyFloors = new Set(rooms.filter((room) => isBusy(table, room)).map(({ cell }) => floorOf(cell)));
  const floors = folding(rooms, TOP_DOWN, floorOf, 'minmax(min-content,auto)');
  const columns = folding(rooms, LEFT_TO_RIGHT, columnOf, 'minmax(0,1fr)');
  const style = {
    '--floors': floors.tracks,
    '--floor-shares': floors.shares,
    '--folded-floors': floors.folded,
    '--busy-share': busyFloors.size / floors.shares,
    '--columns': columns.tracks,
    '--column-shares': columns.shares,
    '--folded-columns': columns.folded,
  } as CSSProperties;
  return { style, 'data-open-floors': Math.ceil(floors.shares) };
}

/** Your Company, as a building in section. */
export const Company = memo(function Company({ className }: { className?: string }) {
  const surface = useSurface();
  const { company, recruits, disks } = surface.table.you;
  return (
    <section aria-label={t`Company`} className={cx(styles.company, className)}>
      <div className={styles.roof}>
        <span>
          {!surface.table.source && `${plural(recruits, { other: '# to hire' })} · `}
          {plural(disks, { one: '# disk', other: '# disks' })}
        </span>
        <h2>{t`Your Company`}</h2>
        <RuleLink topic="company" />
      </div>
      <div className={styles.building} {...planOf(surface.table)}>
        {TOP_DOWN.map((floor) => (
          <Fragment key={floor}>
            <span role="img" aria-label={floorWorth(floorVp(floor))} className={styles.plaque}>
              <Glyphs text={`${floorVp(floor)}{vp}`} />
            </span>
            {company
              .filter(({ cell }) => floorOf(cell) === floor)
              .map((room) => (
                <RoomView key={room.cell} {...roomProps(surface, room)} />
              ))}
          </Fragment>
        ))}
      </div>
    </section>
  );
});
