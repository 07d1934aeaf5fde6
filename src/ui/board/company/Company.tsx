import { plural, t } from '@lingui/core/macro';
import { Fragment, memo } from 'react';
import { floorOf, floorVp } from '../../../engine';
import { cx } from '../../kit';
import { Glyphs } from '../Glyphs';
import { RuleLink } from '../Part';
import { useSurface } from '../surface';
import styles from './company.module.css';
import { roomProps, RoomView } from './RoomView';

const TOP_DOWN = [3, 2, 1, 0];

const floorWorth = (vp: number) => t`${vp} VP for each Department built on this floor`;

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
      <div className={styles.building}>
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
