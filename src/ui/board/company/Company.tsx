import { plural, t } from '@lingui/core/macro';
import { Fragment, type CSSProperties } from 'react';
import { columnOf, departmentIn, floorOf, floorVp, type Cell, type Room, type Table } from '../../../engine';
import { cx } from '../../kit';
import { Glyphs } from '../Glyphs';
import { memoByReading } from '../memo';
import { RuleLink } from '../Part';
import type { Surface } from '../surface';
import styles from './company.module.css';
import { RoomView } from './RoomView';
import { useTightness } from './useTightness';

const TOP_DOWN = [3, 2, 1, 0];
const LEFT_TO_RIGHT = [0, 1, 2, 3];

const floorWorth = (vp: number) => t`${vp} VP for each Department built on this floor`;

/** A floor or column with nothing built is folded to a strip, whose rooms can still be touched and walked into. */
function folding(rooms: readonly Room[], order: number[], lineOf: (cell: Cell) => number, openTrack: string) {
  const built = order.map((line) => rooms.some(({ cell, holds }) => lineOf(cell) === line && holds !== null));
  return {
    tracks: built.map((open) => (open ? openTrack : 'var(--fold)')).join(' '),
    open: built.filter(Boolean).length,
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
    '--open-floors': floors.open,
    '--columns': columns.tracks,
    '--open-columns': columns.open,
  } as CSSProperties;
  return { style, busyShare: busyFloors.size / floors.open };
}

interface Props {
  surface: Surface;
  className?: string;
}

const inTheCompany = ({ surface: { table } }: Props) => [
  table.you.company,
  table.you.recruits,
  table.you.disks,
];

/** Your Company, as a building in section. */
export const CompanyPart = memoByReading(inTheCompany, function CompanyPart({ surface, className }) {
  const { style, busyShare } = planOf(surface.table);
  const { company, recruits, disks } = surface.table.you;
  const building = useTightness(company.map(({ holds, lying }) => `${holds} ${lying}`).join());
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
      <div ref={building} className={styles.building} style={style}>
        {TOP_DOWN.map((floor) => (
          <Fragment key={floor}>
            <span role="img" aria-label={floorWorth(floorVp(floor))} className={styles.plaque}>
              <Glyphs text={`${floorVp(floor)}{vp}`} />
            </span>
            {company
              .filter(({ cell }) => floorOf(cell) === floor)
              .map((room) => (
                <RoomView
                  key={room.cell}
                  surface={surface}
                  room={room}
                  busyShare={isBusy(surface.table, room) ? busyShare : undefined}
                />
              ))}
          </Fragment>
        ))}
      </div>
    </section>
  );
});
