import type { CSSProperties } from 'react';
import styles from './pictures.module.css';

interface Props {
  label: string;
  value: number;
  /** The value in words. */
  text: string;
  max: number;
  onChange(value: number): void;
}

export function Slider({ label, value, text, max, onChange }: Props) {
  return (
    <input
      type="range"
      aria-label={label}
      aria-valuetext={text}
      max={max}
      value={value}
      className={styles.slider}
      style={{ '--filled': `${max ? (value / max) * 100 : 0}%` } as CSSProperties}
      onChange={(event) => onChange(event.target.valueAsNumber)}
    />
  );
}
