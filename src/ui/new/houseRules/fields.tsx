import { t } from '@lingui/core/macro';
import { X } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { Button } from '../../kit';
import styles from './houseRules.module.css';

interface RuleProps {
  name: string;
  /** What the rule does, or what its field takes. */
  detail: string;
  fault?: string;
  children: ReactNode;
}

export function Rule({ name, detail, fault, children }: RuleProps) {
  const note = useId();
  return (
    <fieldset className={styles.rule} aria-describedby={note}>
      <legend>{name}</legend>
      <div>{children}</div>
      <p id={note} aria-live="polite" data-fault={fault !== undefined || undefined}>
        {fault ?? detail}
      </p>
    </fieldset>
  );
}

interface NumberProps {
  label: string;
  value?: string;
  printed: number;
  /** A phone's keypad for numbers may have no minus sign. */
  negative?: boolean;
  invalid: boolean;
  onChange(text: string): void;
}

export function NumberInput({ label, value = '', printed, negative, invalid, onChange }: NumberProps) {
  return (
    <input
      type="text"
      inputMode={negative ? 'text' : 'numeric'}
      autoComplete="off"
      aria-label={label}
      aria-invalid={invalid}
      placeholder={String(printed)}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}

interface SelectProps<T> {
  label: string;
  /** The first entry, which stands for no choice. */
  blank?: string;
  options: readonly T[];
  nameOf(option: T): string;
  value?: T;
  onChange(option: T | undefined): void;
}

export function Select<T extends string | number>({
  label,
  blank,
  options,
  nameOf,
  value,
  onChange,
}: SelectProps<T>) {
  return (
    <select
      aria-label={label}
      value={value ?? ''}
      onChange={({ target }) => onChange(options.find((option) => String(option) === target.value))}
    >
      {blank && <option value="">{blank}</option>}
      {options.map((option) => (
        <option key={option} value={option}>
          {nameOf(option)}
        </option>
      ))}
    </select>
  );
}

export function Removable({ name, onRemove }: { name: string; onRemove(): void }) {
  return (
    <Button aria-label={t`Remove ${name}`} onClick={onRemove}>
      {name} <X size={16} />
    </Button>
  );
}

interface ListProps<T> extends Pick<SelectProps<T>, 'label' | 'options' | 'nameOf'> {
  chosen?: readonly T[];
  most: number;
  repeats?: boolean;
  onChange(chosen: T[]): void;
}

/** A short list that is added to from a long one. */
export function ListInput<T extends string>(props: ListProps<T>) {
  const { label, options, nameOf, chosen = [], most, repeats, onChange } = props;
  return (
    <>
      {chosen.map((item, index) => (
        <Removable key={index} name={nameOf(item)} onRemove={() => onChange(chosen.toSpliced(index, 1))} />
      ))}
      {chosen.length < most && (
        <Select
          label={label}
          blank={label}
          options={options.filter((option) => repeats || !chosen.includes(option))}
          nameOf={nameOf}
          onChange={(item) => item && onChange([...chosen, item])}
        />
      )}
    </>
  );
}
