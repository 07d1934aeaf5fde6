/** Pictures of the components, drawn from an edition's figures. */
import type { ReactNode } from 'react';
import {
  isNothing,
  SIDES,
  type DepartmentFigures,
  type Project,
  type TabSpace,
  type TrackSpace,
} from '../../engine';
import { LEVEL_NAMES } from '../../words';
import { DISKS, SYMBOLS, type Picture } from '../../words/reference';
import { AmountView, cx, Disk, Icon } from '../kit';
import { ROUTES } from '../routes';
import { closeIfHere } from './closeIfHere';
import styles from './figures.module.css';

function Space({ cost, assumed, children }: { cost: number; assumed?: boolean; children: ReactNode }) {
  return (
    <li className={styles.space} data-assumed={assumed || undefined}>
      <span className={styles.cost}>{cost ? <AmountView amount={{ study: cost }} /> : 'Start'}</span>
      <span className={styles.yield}>{children}</span>
      {assumed && (
        <a onClick={closeIfHere} href={ROUTES.box} title="Enter the figure from your own box">
          assumed
        </a>
      )}
    </li>
  );
}

function TabStrip({
  project,
  side,
  spaces,
}: {
  project: Project;
  side: string;
  spaces: readonly TabSpace[];
}) {
  return (
    <div className={styles.strip}>
      <b>Side {side}</b>
      <ol>
        {spaces.map(({ cost, assumed, project: builds, income = {}, orMoney, vp, donationCap }, index) => (
          <Space key={index} cost={cost} assumed={Boolean(assumed)}>
            {builds && (
              <>
                <Disk holder="you" icon={project} />
                <span className="visually-hidden">A project, paying {isNothing(income) && 'nothing'}</span>
              </>
            )}
            <AmountView amount={{ ...income, vp: vp ?? income.vp }} />
            {orMoney && <span>or ${orMoney}</span>}
            {donationCap && <b>Limit +{donationCap}</b>}
          </Space>
        ))}
      </ol>
    </div>
  );
}

function TrackStrip({ spaces }: { spaces: readonly TrackSpace[] }) {
  return (
    <div className={cx(styles.strip, styles.track)}>
      <ol>
        {spaces.map(({ cost, level, income, bonus }, index) => (
          <Space key={index} cost={cost}>
            <span className={styles.level}>
              <Icon name={level} /> {LEVEL_NAMES[level]}
            </span>
            <AmountView amount={income} />
            {bonus && (
              <span>
                Bonus <AmountView amount={bonus} />
              </span>
            )}
          </Space>
        ))}
      </ol>
    </div>
  );
}

function Stations({ stations }: Pick<DepartmentFigures, 'stations'>) {
  return (
    <p className={styles.stations}>
      {stations.length === 0 ? 'No station' : stations.length === 1 ? 'Station' : 'Stations'}
      {stations.map((cost, index) => (
        <b key={index}>${cost}</b>
      ))}
    </p>
  );
}

function VpCardsFigure({ values }: { values: readonly number[] }) {
  return (
    <ol className={styles.vpCards} aria-label="His VP cards, from left to right">
      {values.map((vp) => (
        <li key={vp}>
          <b>{vp}</b> VP
        </li>
      ))}
    </ol>
  );
}

function Legend() {
  return (
    <ul className={styles.legend}>
      {Object.entries(SYMBOLS).map(([icon, name]) => (
        <li key={icon}>
          <Icon name={icon as keyof typeof SYMBOLS} /> {name}
        </li>
      ))}
      {Object.entries(DISKS).map(([holder, name]) => (
        <li key={holder}>
          <Disk holder={holder as keyof typeof DISKS} /> {name}
        </li>
      ))}
    </ul>
  );
}

function Shortcuts({ rows }: { rows: string[][] }) {
  return (
    <dl className={styles.shortcuts}>
      {rows.map(([does, ...keys]) => (
        <div key={does}>
          <dt>{does}</dt>
          <dd>
            {keys.map((key, index) => (
              <span key={key}>
                {index > 0 && ' or '}
                <kbd>{key}</kbd>
              </span>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function PictureView({ picture }: { picture: Picture }) {
  switch (picture.of) {
    case 'symbols':
      return <Legend />;
    case 'stations':
      return <Stations stations={picture.stations} />;
    case 'vpCards':
      return <VpCardsFigure values={picture.values} />;
    case 'tab':
      return SIDES.map((side) => (
        <TabStrip key={side} project={picture.project} side={side} spaces={picture.sides[side]} />
      ));
    case 'track':
      return <TrackStrip spaces={picture.spaces} />;
    case 'shortcuts':
      return <Shortcuts rows={picture.rows} />;
  }
}
