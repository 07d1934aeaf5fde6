import type { TabSpace } from '../../engine';
import { FIGURE_LIMITS } from '../../records';
import { Choice, Icon } from '../kit';
import { NumberField } from '../pad/NumberField';
import styles from './box.module.css';

const KINDS = [
  { value: 'project', label: 'Project' },
  { value: 'vp', label: 'VP' },
  { value: 'donationCap', label: 'Donation limit' },
] as const;

const INCOMES = [
  ['money', 'Money'],
  ['goods', 'Goods'],
  ['vp', 'VP'],
  ['employees', 'Employees'],
] as const;

/** A space as it is being entered. It keeps the figures of each kind, so that a slip of the kind loses none. */
export interface SpaceDraft extends Partial<Omit<TabSpace, 'project' | 'assumed'>> {
  kind: (typeof KINDS)[number]['value'];
}

export const draftOfSpace = ({ project, assumed, ...figures }: TabSpace): SpaceDraft => ({
  kind: project ? 'project' : figures.vp ? 'vp' : 'donationCap',
  ...figures,
});

/** A project's blank or 0 is no income of that kind. */
export function spaceOfDraft({ kind, cost = 0, income = {}, orMoney, ...rest }: SpaceDraft): TabSpace {
  if (kind !== 'project') return { cost, [kind]: rest[kind] };
  const paid = Object.fromEntries(Object.entries(income).filter(([, amount]) => amount));
  return { cost, project: true, income: paid, ...(orMoney ? { orMoney } : {}) };
}

function SpaceFields({
  number,
  space,
  onChange,
}: {
  number: number;
  space: SpaceDraft;
  onChange(space: SpaceDraft): void;
}) {
  const figure = (
    name: string,
    value: number | undefined,
    set: (value?: number) => Partial<SpaceDraft>,
    optional = false,
  ) => ({
    label: `Space ${number}: ${name}`,
    shown: name,
    value,
    min: optional ? 0 : 1,
    max: FIGURE_LIMITS.figure,
    required: !optional,
    beside: optional ? false : undefined,
    onChange: (value?: number) => onChange({ ...space, ...set(value) }),
  });
  return (
    <div role="group" aria-label={`Space ${number}`} className={styles.spaceFields}>
      <h3>Space {number}</h3>
      <Choice
        hideLabel
        label={`What space ${number} holds`}
        value={space.kind}
        options={KINDS}
        onChange={(kind) => onChange({ ...space, kind })}
      />
      <NumberField {...figure('Study to enter', space.cost, (cost) => ({ cost }))} />
      {space.kind === 'vp' && <NumberField {...figure('VP', space.vp, (vp) => ({ vp }))} />}
      {space.kind === 'donationCap' && (
        <NumberField {...figure('Limit raised by', space.donationCap, (donationCap) => ({ donationCap }))} />
      )}
      {space.kind === 'project' && (
        <div className={styles.incomes}>
          <b>Its income</b>
          {INCOMES.map(([kind, name]) => (
            <NumberField
              key={kind}
              {...figure(
                `${name} as income`,
                space.income?.[kind],
                (amount) => ({ income: { ...space.income, [kind]: amount } }),
                true,
              )}
              shown={
                <>
                  <Icon name={kind} /> {name}
                </>
              }
            />
          ))}
          <NumberField {...figure('Or else $', space.orMoney, (orMoney) => ({ orMoney }), true)} />
        </div>
      )}
    </div>
  );
}

/** Spaces 1 to 6 of one side of a tab. */
export const SideFields = ({
  spaces,
  onChange,
}: {
  spaces: SpaceDraft[];
  onChange(spaces: SpaceDraft[]): void;
}) =>
  spaces.map((space, index) => (
    <SpaceFields
      key={index}
      number={index + 1}
      space={space}
      onChange={(space) => onChange(spaces.with(index, space))}
    />
  ));
