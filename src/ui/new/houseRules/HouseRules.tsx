import { plural, t } from '@lingui/core/macro';
import { Fragment, type ReactNode } from 'react';
import {
  CELLS,
  DONATIONS,
  LATEST_EDITION,
  PROJECTS,
  SIDES,
  TWIST_LIMITS,
  type Cell,
  TWISTS,
  type Twist,
  type Twists,
} from '../../../engine';
import { readTwists } from '../../../records';
import { cellTitle, cityName, departmentName, donationName, PROJECT_NAMES, signed } from '../../../words';
import { HOUSE_RULES, HOUSE_RULES_NOTE, houseRulesOf, TWIST_NAMES } from '../../../words/twists';
import { Button, Card, Switch } from '../../kit';
import { HouseRuleList } from '../../kit/HouseRuleList';
import screen from '../new.module.css';
import { fieldFault, PRINTED, printedNumber, twistsIn, type Draft, type NumberTwist } from './draft';
import { ListInput, NumberInput, Removable, Rule, Select } from './fields';
import styles from './houseRules.module.css';

const GAME = { edition: LATEST_EDITION };
const CITIES = PRINTED.cities.toSorted((a, b) => a.name.localeCompare(b.name)).map(({ id }) => id);
const TILES = PRINTED.departments.flatMap(({ id }) => (typeof id === 'number' ? id : []));
const EMPTY_CELLS = CELLS.filter((cell) => !PRINTED.company.some((room) => room.cell === cell));

interface Props {
  draft: Draft;
  onChange(draft: Draft): void;
}

const NUMBER_DETAILS: Record<NumberTwist, (least: string, most: number) => string> = {
  andrewTile: (least, most) => t`His VP for each tile, from ${least} to ${most}.`,
  money: (least, most) => t`Dollars added to your start, from ${least} to ${most}.`,
  goods: (least, most) => t`Goods added to your start, from ${least} to ${most}.`,
  donationSurcharge: (least, most) => t`Dollars more for each of yours, from ${least} to ${most}.`,
};

function NumberRule({ twist, draft, onChange }: Props & { twist: NumberTwist }) {
  const { least, most } = TWIST_LIMITS[twist];
  const fault = fieldFault(draft, twist);
  return (
    <Rule
      name={TWIST_NAMES[twist]}
      detail={NUMBER_DETAILS[twist](signed(least, 'negative'), most)}
      fault={fault}
    >
      <NumberInput
        label={TWIST_NAMES[twist]}
        value={draft[twist]}
        printed={printedNumber(twist)}
        negative={least < 0}
        invalid={fault !== undefined}
        onChange={(text) => onChange({ ...draft, [twist]: text })}
      />
    </Rule>
  );
}

function CardsRule({ draft, onChange }: Props) {
  const { least, most } = TWIST_LIMITS.andrewCards;
  const typed = PRINTED.vpCards.map((_, card) => draft.andrewCards?.[card] ?? '');
  const fault = fieldFault(draft, 'andrewCards');
  return (
    <Rule
      name={TWIST_NAMES.andrewCards}
      detail={t`Each from ${least} to ${most}, lowest first.`}
      fault={fault}
    >
      {PRINTED.vpCards.map((printed, card) => (
        <NumberInput
          key={card}
          label={t`In place of his ${printed} VP card`}
          value={typed[card]}
          printed={printed}
          invalid={fault !== undefined}
          onChange={(text) => onChange({ ...draft, andrewCards: typed.with(card, text) })}
        />
      ))}
    </Rule>
  );
}

function DepartmentsRule({ draft, onChange }: Props) {
  const { most } = TWIST_LIMITS.departments;
  const built = draft.departments ?? [];
  const set = (departments: Twists['departments']) => onChange({ ...draft, departments });
  const freeCells = (own?: Cell) =>
    EMPTY_CELLS.filter((cell) => cell === own || !built.some((tile) => tile.cell === cell));
  const [firstFree] = freeCells();
  return (
    <Rule name={TWIST_NAMES.departments} detail={t`Up to ${most} stand in your Company, unstaffed.`}>
      {built.map(({ id, cell }, index) => {
        const department = departmentName(id);
        return (
          <Fragment key={id}>
            <Removable name={department} onRemove={() => set(built.toSpliced(index, 1))} />
            <Select
              label={t`The room of ${department}`}
              options={freeCells(cell)}
              nameOf={cellTitle}
              value={cell}
              onChange={(chosen = cell) => set(built.with(index, { id, cell: chosen }))}
            />
          </Fragment>
        );
      })}
      {built.length < most && firstFree && (
        <Select<number>
          label={t`Add a Department`}
          blank={t`Add a Department`}
          options={TILES.filter((id) => !built.some((tile) => tile.id === id))}
          nameOf={departmentName}
          onChange={(id) => id && set([...built, { id, cell: firstFree }])}
        />
      )}
    </Rule>
  );
}

function SidesRule({ draft, onChange }: Props) {
  return (
    <Rule name={TWIST_NAMES.sides} detail={t`A tab with a fixed side must be played on it.`}>
      {PROJECTS.map((id) => {
        const project = PROJECT_NAMES[id];
        return (
          <Select
            key={id}
            label={t`The side of ${project}`}
            blank={t({ message: `${project}: either`, comment: 'A tab may be played on either side.' })}
            options={SIDES}
            nameOf={(side) => t`${project}: side ${side}`}
            value={draft.sides?.[id]}
            onChange={(side) => onChange({ ...draft, sides: { ...draft.sides, [id]: side } })}
          />
        );
      })}
    </Rule>
  );
}

function CitiesRule({ twist, draft, onChange }: Props & { twist: 'closedCities' | 'andrewOpening' }) {
  const { most } = TWIST_LIMITS[twist];
  const closing = twist === 'closedCities';
  return (
    <Rule
      name={TWIST_NAMES[twist]}
      detail={
        closing
          ? t`Neutral disks fill up to ${most} cities.`
          : t`He starts with up to ${most} disks. A city may be named twice.`
      }
    >
      <ListInput
        label={closing ? t`Close a city` : t`Add a disk of his`}
        options={CITIES}
        nameOf={(city) => cityName(GAME, city)}
        chosen={draft[twist]}
        most={most}
        repeats={!closing}
        onChange={(cities) => onChange({ ...draft, [twist]: cities })}
      />
    </Rule>
  );
}

function DonationsRule({ draft, onChange }: Props) {
  const { most } = TWIST_LIMITS.closedDonations;
  return (
    <Rule name={TWIST_NAMES.closedDonations} detail={t`Neutral disks close up to ${most} donations.`}>
      <ListInput
        label={t`Close a donation`}
        options={DONATIONS}
        nameOf={(donation) => donationName(GAME, donation)}
        chosen={draft.closedDonations}
        most={most}
        onChange={(closedDonations) => onChange({ ...draft, closedDonations })}
      />
    </Rule>
  );
}

const NetworkRule = ({ draft, onChange }: Props) => (
  <Switch
    label={TWIST_NAMES.andrewNetwork}
    detail={t`He scores his best network, as you do.`}
    checked={draft.andrewNetwork === true}
    onChange={(on) => onChange({ ...draft, andrewNetwork: on || undefined })}
  />
);

/** In the order in which they are shown. */
const FIELDS: Record<Twist, (props: Props) => ReactNode> = {
  andrewCards: (props) => <CardsRule {...props} />,
  andrewTile: (props) => <NumberRule twist="andrewTile" {...props} />,
  andrewNetwork: (props) => <NetworkRule {...props} />,
  money: (props) => <NumberRule twist="money" {...props} />,
  goods: (props) => <NumberRule twist="goods" {...props} />,
  donationSurcharge: (props) => <NumberRule twist="donationSurcharge" {...props} />,
  andrewOpening: (props) => <CitiesRule twist="andrewOpening" {...props} />,
  closedCities: (props) => <CitiesRule twist="closedCities" {...props} />,
  closedDonations: (props) => <DonationsRule {...props} />,
  departments: (props) => <DepartmentsRule {...props} />,
  sides: (props) => <SidesRule {...props} />,
};

/** A player's own house rules, folded away. They are not remembered, so the printed game is always the default. */
export function HouseRules({ among = TWISTS, ...props }: Props & { among?: readonly Twist[] }) {
  const { draft, onChange } = props;
  const read = readTwists(twistsIn(draft), GAME);
  const game = read.ok ? { ...GAME, twists: read.value } : GAME;
  const count = houseRulesOf(game).length;
  return (
    <Card className={screen.whole}>
      <details className={screen.fold}>
        <summary>
          {HOUSE_RULES}
          <span>
            {read.ok
              ? plural(count, { 0: 'None is on', one: '# is on', other: '# are on' })
              : t`One needs mending`}
          </span>
        </summary>
        <div>
          <p className={screen.note}>
            {HOUSE_RULES_NOTE} {t`A game with any of them is counted apart, and earns no level’s medals.`}
          </p>
          <div className={styles.rules}>
            {(Object.keys(FIELDS) as Twist[])
              .filter((twist) => among.includes(twist))
              .map((twist) => (
                <Fragment key={twist}>{FIELDS[twist](props)}</Fragment>
              ))}
          </div>
          <HouseRuleList bare game={game} />
          {(count > 0 || !read.ok) && (
            <p>
              <Button onClick={() => onChange({})}>{t`Back to the printed game`}</Button>
            </p>
          )}
        </div>
      </details>
    </Card>
  );
}
