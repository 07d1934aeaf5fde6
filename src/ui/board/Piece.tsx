import type { ComponentProps, MouseEvent } from 'react';
import { markedName } from '../../words/table';
import { cx } from '../kit';
import { lastInput } from '../kit/lastInput';
import { useTouch, type PieceState } from './surface';
import { inspect, leave } from './touch/inspection';
import styles from './touch/touch.module.css';

/** Anything on the table that can be touched, or asked about. */
export function Piece({ piece, className, ...props }: { piece: PieceState } & ComponentProps<'button'>) {
  const { target, key, label, status, highlighted, steps, dimmed, threatened } = piece;
  const touch = useTouch();

  function press({ currentTarget: element }: MouseEvent<HTMLElement>) {
    inspect(status ? null : { target, element, pinned: true });
    touch(target, lastInput() === 'touch');
  }

  return (
    <button
      type="button"
      data-target={key}
      data-status={status}
      data-highlighted={highlighted || undefined}
      data-steps={steps}
      data-dimmed={dimmed || undefined}
      data-threatened={threatened || undefined}
      aria-label={markedName(label, steps, threatened)}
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
