import { useCallback, type ComponentProps, type MouseEvent } from 'react';
import { markedName } from '../../words/table';
import { cx } from '../kit';
import { lastInput } from '../kit/lastInput';
import type { PieceState } from './surface';
import { inspect, leave } from './touch/inspection';
import { useOffers } from './touch/offers';
import styles from './touch/touch.module.css';

/** Anything on the table that can be touched, or asked about. */
export function Piece({ piece, className, ...props }: { piece: PieceState } & ComponentProps<'button'>) {
  const { target, key, label, highlighted, steps, dimmed, threatened } = piece;
  const offers = useOffers();
  const follow = useCallback((element: HTMLButtonElement) => offers.follow(element, key), [offers, key]);

  function press({ currentTarget: element }: MouseEvent<HTMLElement>) {
    const { touchable, onTouch } = offers.getState();
    inspect(touchable?.statusOf(key) ? null : { target, element, pinned: true });
    onTouch?.(target, lastInput() === 'touch');
  }

  return (
    <button
      ref={follow}
      type="button"
      data-target={key}
      data-highlighted={highlighted || undefined}
      data-steps={steps}
      data-dimmed={dimmed || undefined}
      data-threatened={threatened || undefined}
      aria-label={markedName(label, steps, threatened)}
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
