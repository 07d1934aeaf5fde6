import { Fragment, memo } from 'react';
import { floorOf, floorVp } from '../../../engine';
import { counted } from '../../../words';
import { cx } from '../../kit';
import { Glyphs } from '../Glyphs';
import { RuleLink } from '../Part';
import { useSurface } from '../surface';
import styles from './company.module.css';
import { roomProps, RoomView } from './RoomView';

const FLOORS = [3, 2, 1, 0];

/** Your Company, as a building in section. */
export const Company = memo(function Company({ className }: { className?: string }) {
  const surface = useSurface();
  const { company, recruits, disks } = surface.table.you;
  return (
    <section aria-label="Company" className={cx(styles.company, className)}>
      <div className={styles.roof}>
        <span>
          {!surface.table.source && `${recruits} to hire · `}
          {counted(disks, 'disk')}
        </span>
        <h2>Your Company</h2>
        <RuleLink topic="company" about="the Company" />
      </div>
      <div className={styles.building}>
        {FLOORS.map((floor) => (
          <Fragment key={floor}>
            <span
              role="img"
              aria-label={`${floorVp(floor)} VP for each Department built on this floor`}
              className={styles.plaque}
            >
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
