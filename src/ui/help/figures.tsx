/** Pictures of the components, drawn from an edition's figures. */
import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import {
  isNothing,
  SIDES,
  type DepartmentFigures,
  type Project,
  type TabSpace,
  type TrackSpace,
} from '../../engine';
import { dollars, LEVEL_NAMES } from '../../words';
import { DISKS, SYMBOLS, type Picture } from '../../words/reference';
import { AmountView, cx, Disk, Icon } from '../kit';
import { ROUTES } from '../routes';
import { closeIfHere } from './closeIfHere';
import styles from './figures.module.css';

function Space({ cost, assumed, children }: { cost: number; assumed?: boolean; children: ReactNode }) {
  return (
    <li className={styles.space} data-assumed={assumed || undefined}>
      <span className={styles.cost}>
        {cost ? (
          <AmountView amount={{ study: cost }} />
        ) : (
          t({ message: 'Start', context: 'the first space of a tab or a track' })
        )}
      </span>
      <span className={styles.yield}>{children}</span>
      {assumed && (
        <a onClick={closeIfHere} href={ROUTES.box} title={t`Enter the figure from your own box`}>
          {t({ message: 'assumed', comment: 'Marks a figure that no source showed clearly.' })}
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
      <b>{t`Side ${side}`}</b>
      <ol>
        {spaces.map(({ cost, assumed, project: builds, income = {}, orMoney, vp, donationCap }, index) => (
          <Space key={index} cost={cost} assumed={Boolean(assumed)}>
            {builds && (
              <>
                <Disk holder="you" icon={project} />
                <span className="visually-hidden">
                  {isNothing(income)
                    ? t`A project, paying nothing`
                    : t({
                        message: 'A project, paying',
                        comment: 'Read aloud before the icons of its income.',
                      })}{' '}
                </span>
              </>
            )}
            <AmountView amount={{ ...income, vp: vp ?? income.vp }} />
            {orMoney && <span>{t`or $${orMoney}`}</span>}
            {donationCap && (
              <b>{t({ message: `Limit +${donationCap}`, comment: 'On the VP of each donation.' })}</b>
            )}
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
                <Trans>
                  Bonus <AmountView amount={bonus} />
                </Trans>
              </span>
            )}
          </Space>
        ))}
      </ol>
    </div>
  );
}

function Stations({ stations }: Pick<DepartmentFigures, 'stations'>) {
  const count = stations.length;
  return (
    <p className={styles.stations}>
      {plural(count, { 0: 'No station', one: 'Station', other: 'Stations' })}
      {stations.map((cost, index) => (
        <b key={index}>{dollars(cost)}</b>
      ))}
    </p>
  );
}

function VpCardsFigure({ values }: { values: readonly number[] }) {
  return (
    <ol className={styles.vpCards} aria-label={t`His VP cards, from left to right`}>
      {values.map((vp, pile) => (
        <li key={pile}>
          <Trans>
            <b>{vp}</b> VP
          </Trans>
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
      {rows.map(([does, key, otherKey]) => (
        <div key={does}>
          <dt>{does}</dt>
          <dd>
            {otherKey ? (
              <Trans>
                <kbd>{key}</kbd> or <kbd>{otherKey}</kbd>
              </Trans>
            ) : (
              <kbd>{key}</kbd>
            )}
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
