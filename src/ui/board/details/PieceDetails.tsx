import { t } from '@lingui/core/macro';
import { useEffect, useLayoutEffect } from 'react';
import { keyOf } from '../../../engine';
import { moveWords, unbroken } from '../../../words';
import { describePiece, offerTitle, pieceName } from '../../../words/table';
import { useHelp } from '../../kit';
import { ROUTES } from '../../routes';
import { Consequences } from '../touch/Consequences';
import { inspect, useInspection, type Inspected } from '../touch/inspection';
import { useOffer } from '../touch/offers';
import { Alternatives } from './Alternatives';
import styles from './details.module.css';

const MOST_MOVES = 4;
const DETAILS_ID = 'piece-details';

/** All about one piece: what it is, what touching it would do, or why it cannot be used. */
export function PieceDetails({ target, element, pinned }: Inspected) {
  const table = useOffer((offer) => offer.table);
  const touchable = useOffer((offer) => offer.touchable);
  useLayoutEffect(() => {
    if (!element.isConnected) inspect(null);
  });
  useEffect(() => {
    const own = element.getAttribute('aria-describedby');
    element.setAttribute('aria-describedby', DETAILS_ID);
    return () =>
      own && document.getElementById(own)
        ? element.setAttribute('aria-describedby', own)
        : element.removeAttribute('aria-describedby');
  }, [element]);

  const key = keyOf(target);
  const { lines, topic, assumed } = describePiece(table, target);
  useEffect(() => useInspection.setState({ topic }), [topic]);
  // Moves that differ only in who makes them read the same, and are shown once.
  const offered = target[0] === 'goods' ? [] : (touchable?.movesAt?.(key) ?? []);
  const moves = [
    ...new Map(offered.toReversed().map((move) => [moveWords(table, move), move])).values(),
  ].reverse();
  const [only] = moves.length === 1 ? moves : [];
  const why = !touchable?.statusOf(key) && touchable?.whyNot?.(target);

  return (
    <div id={DETAILS_ID} role={pinned ? 'status' : 'tooltip'} className={styles.piece}>
      <div>
        <strong>{pieceName(table, target)}</strong>
        {why && <p className={styles.why}>{why}</p>}
        <p>
          {unbroken(lines.join(' '))}{' '}
          {pinned && assumed && (
            <>
              <a className={styles.rule} href={ROUTES.box} onClick={() => inspect(null)}>
                {t`Check it against your box`}
              </a>{' '}
            </>
          )}
          {pinned && (
            <button
              type="button"
              className={styles.rule}
              onClick={() => {
                inspect(null);
                useHelp.getState().show(topic);
              }}
            >
              {t`Read the rule`}
            </button>
          )}
        </p>
      </div>
      {only && (
        <p className={styles.outcome}>
          <b>{offerTitle(table, only)}</b> <Consequences table={table} move={only} />
        </p>
      )}
      {moves.length > 1 && moves.length <= MOST_MOVES && <Alternatives table={table} moves={moves} />}
    </div>
  );
}
