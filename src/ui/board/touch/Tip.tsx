import { useEffect, useLayoutEffect, useRef } from 'react';
import { keyOf, saleNeeded, type Move } from '../../../engine';
import { moveWords } from '../../../words';
import { describePiece, pieceName } from '../../../words/table';
import { Button, useHelp } from '../../kit';
import { useSurface } from '../surface';
import { Consequences } from './Consequences';
import { inspect, useInspection, type Inspected } from './inspection';
import styles from './tip.module.css';

const MARGIN = 8;
const MOST_MOVES = 4;
const TIP_ID = 'piece-tip';

function place(tip: HTMLElement, piece: HTMLElement): void {
  const { left, top, bottom, width } = piece.getBoundingClientRect();
  const above = top - tip.offsetHeight - MARGIN;
  const within = (value: number, most: number) => `${Math.max(MARGIN, Math.min(value, most - MARGIN))}px`;
  tip.style.left = within(left + width / 2 - tip.offsetWidth / 2, innerWidth - tip.offsetWidth);
  tip.style.top = within(above > MARGIN ? above : bottom + MARGIN, innerHeight - tip.offsetHeight);
}

function ShownTip({ target, element, pinned }: Inspected) {
  const { table, touchable } = useSurface();
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!element.isConnected) inspect(null);
    else if (ref.current) place(ref.current, element);
  });
  useEffect(() => {
    const dismiss = (event: Event) => !ref.current?.contains(event.target as Node) && inspect(null);
    addEventListener('pointerdown', dismiss);
    addEventListener('wheel', dismiss, { passive: true });
    element.setAttribute('aria-describedby', TIP_ID);
    return () => {
      removeEventListener('pointerdown', dismiss);
      removeEventListener('wheel', dismiss);
      element.removeAttribute('aria-describedby');
    };
  }, [element]);

  const key = keyOf(target);
  const { lines, topic } = describePiece(table, target);
  useEffect(() => useInspection.setState({ topic }), [topic]);
  // Moves that differ only in who makes them read the same, and are shown once.
  const moves = new Map<string, Move>(
    (touchable?.movesAt?.(key) ?? []).toReversed().map((move) => [moveWords(table, move), move]),
  );
  const why = !touchable?.statusOf(key) && touchable?.whyNot?.(target);

  return (
    <div
      ref={ref}
      id={TIP_ID}
      role={pinned ? 'status' : 'tooltip'}
      data-pinned={pinned || undefined}
      className={styles.tip}
    >
      <strong>{pieceName(table, target)}</strong>
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
      {moves.size <= MOST_MOVES &&
        target[0] !== 'goods' &&
        [...moves].reverse().map(([words, move]) => (
          <p key={words} className={styles.outcome}>
            <b>
              {words}
              {saleNeeded(table, move) ? `, after selling ${saleNeeded(table, move)} goods` : ''}.
            </b>{' '}
            <Consequences table={table} move={move} />
          </p>
        ))}
      {why && <p className={styles.why}>{why}</p>}
      {pinned && (
        <Button
          onClick={() => {
            inspect(null);
            useHelp.getState().show(topic);
          }}
        >
          Read the rule
        </Button>
      )}
    </div>
  );
}

/** The full words for the piece under the pointer, the focus or a tap. Draw one inside each `BoardSurface`. */
export function Tip() {
  const inspected = useInspection((inspection) => inspection.inspected);
  useEffect(() => () => inspect(null), []);
  return inspected && <ShownTip key={keyOf(inspected.target)} {...inspected} />;
}
