import { useId, type ComponentProps, type ReactNode } from 'react';
import styles from './kit.module.css';

interface ChoiceProps<T extends string> {
  label: string;
  value: T;
  options: readonly { value: T; label: ReactNode; detail?: ReactNode }[];
  onChange(value: T): void;
  hideLabel?: boolean;
}

/** One of a few: a row of chips, or of cards when the options have details. */
export function Choice<T extends string>({ label, value, options, onChange, hideLabel }: ChoiceProps<T>) {
  const name = useId();
  return (
    <fieldset className={styles.choice}>
      <legend className={hideLabel ? 'visually-hidden' : undefined}>{label}</legend>
      <div data-detailed={options.some((option) => option.detail) || undefined}>
        {options.map((option) => (
          <label key={option.value}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            <b>{option.label}</b>
            {option.detail && <span>{option.detail}</span>}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Switch({
  label,
  detail,
  checked,
  onChange,
}: {
  label: string;
  detail?: ReactNode;
  checked: boolean;
  onChange(checked: boolean): void;
}) {
  return (
    <label className={styles.switch}>
      <input
        type="checkbox"
        // oxlint-disable-next-line jsx-a11y/role-has-required-aria-props -- A checkbox tells its own state.
        role="switch"
        checked={checked}
        onChange={(event) => onChange(event.target.checked)}
      />
      <b>{label}</b>
      {detail && <span>{detail}</span>}
    </label>
  );
}

export function TextField({ label, ...props }: { label: string } & ComponentProps<'input'>) {
  return (
    <label className={styles.text}>
      <b>{label}</b>
      <input type="text" {...props} />
    </label>
  );
}
