import type { ComponentProps, MouseEvent } from 'react';
import { cx } from '../../kit';
import { nameOf } from './names';
import { inspect, leave } from './inspection';
import { lastInput } from '../../kit/lastInput';
import { useSurface } from './surface';
import { keyOf, type BoardTarget } from './targets';
import styles from './touch.module.css';

/** Anything on the table that can be touched, or asked about. */
export function Piece({ target, className, ...props }: { target: BoardTarget } & ComponentProps<'button'>) {
  const surface = useSurface();
  const key = keyOf(target);
  const status = surface.statusOf?.(key);

  function press({ currentTarget: element }: MouseEvent<HTMLElement>) {
    inspect(status ? null : { target, element, pinned: true });
    surface.touch?.(target, lastInput() === 'touch');
  }

  return (
    <button
      type="button"
      data-target={key}
      data-status={status}
      data-highlighted={surface.highlighted?.has(key) || undefined}
      aria-label={nameOf(surface.table, target)}
      aria-pressed={status === 'picked' || undefined}
      // Not `disabled`: a piece that cannot be used can still say why.
      aria-disabled={!status}
      tabIndex={status ? 0 : -1}
      className={cx(styles.piece, className)}
      onClick={press}
      onPointerEnter={({ pointerType, buttons, currentTarget: element }) =>
        pointerType === 'mouse' && !buttons && inspect({ target, element, pinned: false })
      }
      onPointerLeave={({ currentTarget }) => leave(currentTarget)}
      onFocus={({ currentTarget: element }) =>
        lastInput() === 'keyboard' && inspect({ target, element, pinned: false })
      }
      onBlur={({ currentTarget }) => leave(currentTarget)}
      {...props}
    />
  );
}
