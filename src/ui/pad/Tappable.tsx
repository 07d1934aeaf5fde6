import type { ReactNode } from 'react';
import { keyOf, type Table, type Target } from '../../engine';
import { BoardSurface, Tip } from '../board';
import { isSecondPress } from '../kit';
import styles from './tappable.module.css';

interface Props<K> {
  table: Table;
  kind: K;
  /** Which of the pieces of that kind take a tap. All do, unless this says otherwise. */
  only?(key: string): boolean;
  highlighted?: readonly Target[];
  onTap(target: Extract<Target, [K, ...unknown[]]>): void;
  children: ReactNode;
}

/** Parts of the table on which one kind of piece can be tapped. A double tap counts once, or it would undo itself. */
export function Tappable<K extends Target[0]>({ table, kind, only, highlighted, onTap, children }: Props<K>) {
  const statusOf = (key: string) =>
    key.startsWith(`${kind}:`) && (only?.(key) ?? true) ? 'legal' : undefined;
  const touch = (target: Target) =>
    statusOf(keyOf(target)) && !isSecondPress() && onTap(target as Parameters<typeof onTap>[0]);
  return (
    <BoardSurface table={table} highlighted={highlighted} touchable={{ statusOf }} onTouch={touch}>
      <div className={styles.parts}>{children}</div>
      <Tip />
    </BoardSurface>
  );
}
