import { Minus, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { keyOf, type Target } from '../../engine';
import { BoardSurface, Tip } from '../board';
import { Button, Choice, Disk } from '../kit';
import type { Player } from '../review/highlights';
import styles from './pad.module.css';
import type { Pad } from './usePad';

interface CountProps {
  label: string;
  /** Drawn before the control, in place of the label. */
  shown?: ReactNode;
  value: number;
  min?: number;
  max: number;
  onChange(value: number): void;
}

/** A whole number, to type or to step. */
export function Count({ label, shown = label, value, min = 0, max, onChange }: CountProps) {
  // What is being typed, which may not be a number yet.
  const [typed, setTyped] = useState<string>();
  function set(wanted: number) {
    const next = Math.max(min, Math.min(max, wanted));
    if (next !== value) onChange(next);
  }
  function type(text: string) {
    if (!(min < 0 ? /^-?\d*$/ : /^\d*$/).test(text)) return;
    const number = Number(text) || 0;
    setTyped(number < min || number > max ? undefined : text);
    set(number);
  }
  function step(by: number) {
    setTyped(undefined);
    set(value + by);
  }
  return (
    <div className={styles.count}>
      {shown && <span aria-hidden>{shown}</span>}
      <Button aria-label={`${label}: less`} aria-disabled={value <= min} onClick={() => step(-1)}>
        <Minus size={16} />
      </Button>
      <input
        aria-label={label}
        inputMode={min < 0 ? 'text' : 'numeric'}
        autoComplete="off"
        value={typed !== undefined && (Number(typed) || 0) === value ? typed : value}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => type(target.value)}
        onBlur={() => setTyped(undefined)}
      />
      <Button aria-label={`${label}: more`} aria-disabled={value >= max} onClick={() => step(1)}>
        <Plus size={16} />
      </Button>
    </div>
  );
}

const WHOSE = (['you', 'andrew'] as const).map((value) => ({
  value,
  label: (
    <>
      <Disk holder={value} /> {value === 'you' ? 'Your disks' : 'Andrew’s disks'}
    </>
  ),
}));

/** Whose disk a tap places. */
export function useWhose(): [Player, ReactNode] {
  const [player, setPlayer] = useState<Player>('you');
  return [
    player,
    <div key="whose" className={styles.whose}>
      <Choice<Player> hideLabel label="Whose disks" value={player} options={WHOSE} onChange={setPlayer} />
    </div>,
  ];
}

interface TappableProps<K> {
  pad: Pad;
  kind: K;
  /** Which of the pieces of that kind take a tap. All do, unless this says otherwise. */
  only?(key: string): boolean;
  onTap(target: Extract<Target, [K, ...unknown[]]>): void;
  children: ReactNode;
}

/** Parts of the table on which one kind of piece can be tapped. */
export function Tappable<K extends Target[0]>({ pad, kind, only, onTap, children }: TappableProps<K>) {
  const statusOf = (key: string) =>
    key.startsWith(`${kind}:`) && (only?.(key) ?? true) ? 'legal' : undefined;
  const touch = (target: Target) => statusOf(keyOf(target)) && onTap(target as Parameters<typeof onTap>[0]);
  return (
    <BoardSurface table={pad.table} touchable={{ statusOf }} onTouch={touch}>
      <div className={styles.parts}>{children}</div>
      <Tip />
    </BoardSurface>
  );
}
