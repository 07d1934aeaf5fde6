import { useEffect, useLayoutEffect, useRef } from 'react';
import { saleNeeded, type Move } from '../../../engine';
import { moveWords } from '../../../words';
import { Button, useHelp } from '../../kit';
import { backsOf } from '../andrew/backs';
import { MoveConsequences, RowConsequences } from './Consequences';
import { describe } from './describe';
import { nameOf } from './names';
import { whyNot } from './whyNot';
import { inspect, useInspection, type Inspected } from './inspection';
import { useSurface } from './surface';
import { keyOf } from './targets';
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
  const surface = useSurface();
  const { table } = surface;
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
  const { lines, topic } = describe(table, target);
  useEffect(() => useInspection.setState({ topic }), [topic]);
  // Moves that differ only in who makes them read the same, and are shown once.
  const moves = new Map<string, Move>(
    (surface.movesAt?.(key) ?? []).toReversed().map((move) => [moveWords(table, move), move]),
  );
  const { choosing } = surface;
  const why =
    choosing &&
    !surface.statusOf?.(key) &&
    !choosing.begins(key) &&
    (choosing.barred ?? whyNot(table, choosing.picks, target));

  return (
    <div
      ref={ref}
      id={TIP_ID}
      role={pinned ? 'status' : 'tooltip'}
      data-pinned={pinned || undefined}
      className={styles.tip}
    >
      <strong>{nameOf(table, target)}</strong>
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
            {move.type === 'chooseAction' ? (
              <RowConsequences table={table} action={move.action} back={backsOf(table).current} />
            ) : (
              <MoveConsequences table={table} move={move} />
            )}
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

/** The full words for the piece under the pointer, the focus or a tap. Draw one inside each `SurfaceContext`. */
export function Tip() {
  const inspected = useInspection((inspection) => inspection.inspected);
  useEffect(() => () => inspect(null), []);
  return inspected && <ShownTip key={keyOf(inspected.target)} {...inspected} />;
}
