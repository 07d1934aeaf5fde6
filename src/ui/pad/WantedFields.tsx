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
import { wantedOf } from '../../engine/scoring/wanted';
import { MAX_AMOUNT } from '../../records';
import { MAX_TYPED } from '../../records/totals';
import { capitalised, cityName, countedThing, PROJECT_NAMES } from '../../words';
import { Button, Icon } from '../kit';
import reviewStyles from '../review/review.module.css';
import { Count, NumberField } from './NumberField';
import styles from './pad.module.css';
import { retype } from './typing';
import type { Pad } from './usePad';

function ProjectType({ pad, city }: { pad: Pad; city: string }) {
  const name = cityName(pad.sheet, city);
  const say = (project: Project) =>
    pad.edit(({ seats }) => {
      const seat = seats.find((disk) => disk.city === city && disk.untyped);
      if (!seat) return;
      seat.project = project;
      delete seat.untyped;
    });
  return (
    <div role="group" aria-label={`Your project in ${name}`} className={styles.types}>
      <b>Which project in {name}?</b>
      {PROJECTS.map((project) => (
        <Button key={project} data-once aria-label={PROJECT_NAMES[project]} onClick={() => say(project)}>
          <Icon name={project} /> {PROJECT_NAMES[project].split(' ')[0]}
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
  const { counts, types, purse, missions, limit } = wantedOf(sheet);
  if (counts.length + types.length === 0 && !purse && !missions && !limit) return null;
  const holding = (field: 'money' | 'goods' | 'missions', label: string, max: number) => (
    <Count
      label={label}
      value={you[field] ?? 0}
      max={max}
      onChange={(value) => edit((page) => (page.sheet.you[field] = value), field)}
    />
  );
  return (
    <div role="group" aria-label="What the donations count" className={styles.wanted}>
      <h3>What the donations count</h3>
      <p className={reviewStyles.soft}>
        Count what is yours, even for Andrew’s.
        {counts.some((id) => donationRule(edition, id).per === 'departments') &&
          ' Your five starting Departments count.'}
        {purse &&
          typedLine(you, 'donations') !== undefined &&
          ' Give the money and goods left after your own payments.'}
      </p>
      {counts.map((donation) => (
        <NumberField
          key={donation}
          label={capitalised(countedThing(donationRule(edition, donation), 2))}
          value={you.typed?.counts?.[donation]}
          placeholder="?"
          max={MAX_TYPED}
          onChange={(count) =>
            edit((page) => retype(page.sheet.you, { counts: { [donation]: count } }), donation)
          }
        />
      ))}
      {types.map(({ city }, index) => (
        <ProjectType key={`${city} ${index}`} pad={pad} city={city} />
      ))}
      {missions && holding('missions', 'Employees on Missions', EMPLOYEES)}
      {purse && holding('money', 'Money', MAX_AMOUNT)}
      {purse && holding('goods', 'Goods', MAX_AMOUNT)}
      {limit && (
        <NumberField
          label="Your limit on each donation"
          value={yourLimit(edition, you)}
          min={DONATION_LIMIT}
          max={MAX_TYPED}
          onChange={(limit) => edit((page) => retype(page.sheet.you, { limit }), 'limit')}
        />
      )}
    </div>
  );
}
