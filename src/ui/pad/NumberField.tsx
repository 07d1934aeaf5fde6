import { t } from '@lingui/core/macro';
import { Minus, Plus } from 'lucide-react';
import { useEffect, useId, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { signed } from '../../words';
import { Button } from '../kit';
import styles from './number.module.css';

interface Limits {
  min?: number;
  max: number;
  /** Says why there cannot be more, in place of the bare limit. */
  tooMany?: string;
}

/** The number in some text, which is undefined if the text is blank, or why it is refused. */
function readNumber(text: string, { min = 0, max, tooMany }: Limits): { number?: number; fault?: string } {
  const digits = text.trim().replace(/^\$/, '').replace('−', '-');
  if (digits === '' || (digits === '-' && min < 0)) return {};
  if (!/^[+-]?\d+$/.test(digits)) return { fault: t`Give a whole number.` };
  const number = Number(digits) || 0;
  if (number > max) return { fault: tooMany ?? t`The most is ${max}.` };
  const least = signed(min, 'negative');
  return number < min ? { fault: t`The least is ${least}.` } : { number };
}

/** Enter goes on to the next figure, as Tab would if no button lay between. */
function toNextFigure(event: KeyboardEvent<HTMLInputElement>): void {
  if (event.key !== 'Enter') return;
  const figures = [...(event.currentTarget.form?.querySelectorAll<HTMLElement>('[data-figure]') ?? [])];
  const next = figures[figures.indexOf(event.currentTarget) + 1];
  event.preventDefault();
  if (next) next.focus();
  else event.currentTarget.blur();
}

interface Props extends Limits {
  label: string;
  /** Drawn before the control, in place of the label. */
  shown?: ReactNode;
  value: number | undefined;
  /** What stands while the field is blank. */
  placeholder?: string;
  required?: boolean;
  /** Drawn in place of the buttons that step it. */
  beside?: ReactNode;
  onChange(value: number | undefined): void;
}

/** A whole number, or none. Refused text stays as typed, with the reason, and the figure goes back to what it was. */
export function NumberField({
  label,
  shown = label,
  value,
  placeholder,
  required,
  beside,
  onChange,
  ...limits
}: Props) {
  const { min = 0, max } = limits;
  const [input, faultId] = [useRef<HTMLInputElement>(null), useId()];
  // `before` is the figure from before this text was begun, and `left` is the one that the text left standing.
  const [latest, setTyping] = useState<{ text: string; before?: number; left?: number }>();
  const typing = latest && (latest.left ?? 0) === (value ?? 0) ? latest : undefined;
  const fault = typing && readNumber(typing.text, limits).fault;
  useEffect(() => input.current?.setCustomValidity(fault ?? ''));

  function type(text: string) {
    const before = typing ? typing.before : value;
    const { number, fault } = readNumber(text, limits);
    const left = fault ? before : number;
    setTyping({ text, before, left });
    if (left !== value) onChange(left);
  }
  const stepper = (by: number, name: string, icon: ReactNode) => {
    const next = value === undefined && by > 0 ? Math.max(min, 1) : (value ?? 0) + by;
    const possible = next >= min && next <= max;
    function step() {
      setTyping(undefined);
      if (possible) onChange(next);
    }
    return (
      <Button aria-label={name} aria-disabled={!possible} onClick={step}>
        {icon}
      </Button>
    );
  };

  const figure = signed(value ?? 0, 'negative');
  return (
    <div className={styles.number}>
      {shown && <span aria-hidden>{shown}</span>}
      {beside ??
        stepper(
          -1,
          t({ message: `${label}: less`, comment: 'A button that lowers the named figure by 1.' }),
          <Minus size={16} />,
        )}
      <input
        ref={input}
        data-figure
        aria-label={label}
        aria-invalid={fault ? true : undefined}
        aria-describedby={fault && faultId}
        // A phone's number keys have no minus sign, and a few steps reach a small negative figure.
        inputMode={min < -9 ? 'text' : 'numeric'}
        enterKeyHint="next"
        autoComplete="off"
        placeholder={placeholder}
        required={required}
        value={typing?.text ?? value ?? ''}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => type(target.value)}
        onKeyDown={toNextFigure}
        onBlur={() => fault || setTyping(undefined)}
      />
      {beside === undefined &&
        stepper(
          1,
          t({ message: `${label}: more`, comment: 'A button that raises the named figure by 1.' }),
          <Plus size={16} />,
        )}
      {fault && (
        <p id={faultId} role="alert">
          {fault} {value === undefined ? t`It is not counted.` : t`It stays at ${figure}.`}
        </p>
      )}
    </div>
  );
}

/** A whole number that is 0 when it is blank. */
export const Count = ({
  onChange,
  ...props
}: Omit<Props, 'onChange'> & { onChange(value: number): void }) => (
  <NumberField {...props} onChange={(value) => onChange(value ?? 0)} />
);
