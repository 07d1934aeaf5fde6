import { t } from '@lingui/core/macro';
import {
  DONATION_LIMIT,
  donationRule,
  editionOf,
  EMPLOYEES,
  PROJECTS,
  typedLine,
  yourLimit,
  type Project,
} from '../../engine';
import { wantedOf, type Holding } from '../../engine/scoring/wanted';
import { MAX_AMOUNT } from '../../records';
import { MAX_TYPED } from '../../records/totals';
import { cityName, countedTitle, PROJECT_NAMES } from '../../words';
import { Button, Icon } from '../kit';
import reviewStyles from '../review/review.module.css';
import { NumberField } from './NumberField';
import styles from './pad.module.css';
import { retype } from './typing';
import type { Pad } from './usePad';

const SHORT_NAMES: Record<Project, string> = {
  ...PROJECT_NAMES,
  public: t({ message: 'Public', comment: 'Short for Public Infrastructure, on a narrow button.' }),
};

const HOLDING_FIELDS: Record<Holding, { label: string; max: number }> = {
  missions: { label: t`Employees on Missions`, max: EMPLOYEES },
  money: { label: t`Money`, max: MAX_AMOUNT },
  goods: { label: t`Goods`, max: MAX_AMOUNT },
};

function ProjectType({ pad, id }: { pad: Pad; id: string }) {
  const city = cityName(pad.sheet, id);
  const say = (project: Project) =>
    pad.edit(({ seats }) => {
      const seat = seats.find((disk) => disk.city === id && disk.untyped);
      if (!seat) return;
      seat.project = project;
      delete seat.untyped;
    });
  return (
    <div role="group" aria-label={t`Your project in ${city}`} className={styles.types}>
      <b>{t`Which project in ${city}?`}</b>
      {PROJECTS.map((project) => (
        <Button key={project} data-once aria-label={PROJECT_NAMES[project]} onClick={() => say(project)}>
          <Icon name={project} /> {SHORT_NAMES[project]}
        </Button>
      ))}
    </div>
  );
}

/** Asks for what the donations on the sheet count, where its pieces do not say. */
export function WantedFields({ pad }: { pad: Pad }) {
  const { sheet, edit } = pad;
  const { you } = sheet;
  const edition = editionOf(sheet);
  const { counts, types, holdings, limit } = wantedOf(sheet);
  if (counts.length + types.length + holdings.length === 0 && !limit) return null;
  const give = (holding: Holding, value: number | undefined) =>
    edit((page) => {
      page.sheet.you[holding] = value ?? 0;
      page.given = page.given.filter((other) => other !== holding).concat(value === undefined ? [] : holding);
    }, holding);
  return (
    <div role="group" aria-label={t`What the donations count`} className={styles.wanted}>
      <h3>{t`What the donations count`}</h3>
      <p className={reviewStyles.soft}>
        {t`Count what is yours, even for Andrew’s.`}{' '}
        {counts.some((id) => donationRule(edition, id).per === 'departments') &&
          t`Your five starting Departments count.`}{' '}
        {holdings.includes('money') &&
          typedLine(you, 'donations') !== undefined &&
          t`Give the money and goods left after your own payments.`}
      </p>
      {counts.map((donation) => (
        <NumberField
          key={donation}
          label={countedTitle(donationRule(edition, donation))}
          value={you.typed?.counts?.[donation]}
          placeholder="?"
          max={MAX_TYPED}
          onChange={(count) =>
            edit((page) => retype(page.sheet.you, { counts: { [donation]: count } }), donation)
          }
        />
      ))}
      {types.map(({ city }, index) => (
        <ProjectType key={`${city} ${index}`} pad={pad} id={city} />
      ))}
      {holdings.map((holding) => (
        <NumberField
          key={holding}
          {...HOLDING_FIELDS[holding]}
          value={pad.given.includes(holding) ? (you[holding] ?? 0) : undefined}
          placeholder="?"
          onChange={(value) => give(holding, value)}
        />
      ))}
      {limit && (
        <NumberField
          label={t`Your limit on each donation`}
          value={yourLimit(edition, you)}
          min={DONATION_LIMIT}
          max={MAX_TYPED}
          onChange={(limit) => edit((page) => retype(page.sheet.you, { limit }), 'limit')}
        />
      )}
    </div>
  );
}
