import { cx, Disk } from '../../kit';
import styles from './called.module.css';
import type { Called } from './forecast';

/** Andrew's disk on what his next choice will bring. It is hollow, and asks, while that depends on your own. */
export function CalledDisk({ called, className }: { called: Called; className?: string }) {
  return called === 'sure' ? (
    <Disk holder="andrew" className={className} />
  ) : (
    <span aria-hidden data-maybe-called className={cx(styles.maybe, className)}>
      ?
    </span>
  );
}
