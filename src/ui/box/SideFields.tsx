import { t } from '@lingui/core/macro';
import type { TabSpace } from '../../engine';
import { FIGURE_LIMITS } from '../../records';
import { Choice, Icon } from '../kit';
import { NumberField } from '../pad/NumberField';
import styles from './box.module.css';

const KINDS = [
  { value: 'project', label: t`Project` },
  { value: 'vp', label: t`VP` },
  { value: 'donationCap', label: t`Donation limit` },
] as const;

const INCOMES = [
  ['money', t`Money`, t`Money as income`],
  ['goods', t`Goods`, t`Goods as income`],
  ['vp', t`VP`, t`VP as income`],
  ['employees', t`Employees`, t`Employees as income`],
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
    label: t({ message: `Space ${number}: ${name}`, comment: 'A space of a tab, and the name of a field.' }),
    shown: name,
    value,
    min: optional ? 0 : 1,
    max: FIGURE_LIMITS.figure,
    required: !optional,
    beside: optional ? false : undefined,
    onChange: (value?: number) => onChange({ ...space, ...set(value) }),
  });
  return (
    <div role="group" aria-label={t`Space ${number}`} data-space={number} className={styles.spaceFields}>
      <h3>{t`Space ${number}`}</h3>
      <Choice
        hideLabel
        label={t`What space ${number} holds`}
        value={space.kind}
        options={KINDS}
        onChange={(kind) => onChange({ ...space, kind })}
      />
      <NumberField {...figure(t`Study to enter`, space.cost, (cost) => ({ cost }))} />
      {space.kind === 'vp' && <NumberField {...figure(t`VP`, space.vp, (vp) => ({ vp }))} />}
      {space.kind === 'donationCap' && (
        <NumberField {...figure(t`Limit raised by`, space.donationCap, (donationCap) => ({ donationCap }))} />
      )}
      {space.kind === 'project' && (
        <div className={styles.incomes}>
          <b>{t`Its income`}</b>
          {INCOMES.map(([kind, name, label]) => (
            <NumberField
              key={kind}
              {...figure(
                label,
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
          <NumberField
            {...figure(
              t({ message: 'Or else $', comment: 'Money that may be taken in place of the income.' }),
              space.orMoney,
              (orMoney) => ({ orMoney }),
              true,
            )}
          />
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
