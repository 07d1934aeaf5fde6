import { t } from '@lingui/core/macro';
import { memo, useId, useMemo } from 'react';
import {
  ACTIONS,
  andrewGain,
  backsOf,
  eventAt,
  eventsReached,
  ROW_LENGTH,
  rowOffer,
  type Action,
  type NextCall,
  type TimelineEvent,
} from '../../../engine';
import { ACTION_NAMES, REGION_NAMES } from '../../../words';
import { gainShorthand, offerParts, type OfferPart } from '../../../words/table';
import { cx, Icon } from '../../kit';
import { CalledDisk } from '../andrew/CalledDisk';
import { calledFor, useNextCall, type Called } from '../andrew/forecast';
import { memoByReading, memoByValue } from '../memo';
import { Part } from '../Part';
import { Piece } from '../Piece';
import type { PieceState, Surface } from '../surface';
import { OfferLine } from './OfferLine';
import styles from './timeline.module.css';

const SPACES = Array.from({ length: ROW_LENGTH }, (_, index) => index);

interface RowProps {
  piece: PieceState;
  action: Action;
  events: TimelineEvent[];
  /** How many of its events are over or under way. */
  reached: number;
  /** This round's event is its own, and this round's action is its own. */
  underWay: boolean;
  current: boolean;
  /** What Andrew would gain on average if you chose it. */
  gain: string | undefined;
  /** What it would give you. */
  offer: OfferPart[] | undefined;
  /** For each event, whether his next choice will bring it. */
  called: (Called | undefined)[];
}

const Row = memoByValue(function Row({
  piece,
  action,
  events,
  reached,
  underWay,
  current,
  gain,
  offer,
  called,
}: RowProps) {
  const offerId = useId();
  const timeOf = (index: number) => {
    if (index >= reached) return index === reached ? 'next' : 'later';
    return index === reached - 1 && underWay ? 'now' : 'past';
  };

  return (
    <Piece
      piece={piece}
      className={styles.row}
      data-current={current || undefined}
      aria-describedby={offer && offerId}
    >
      <span className={styles.action} style={{ backgroundColor: `var(--${action})` }}>
        <Icon name={action} />
        <span>{ACTION_NAMES[action]}</span>
      </span>
      {events.map(({ income, donation }, index) => (
        <span
          key={index}
          className={styles.event}
          data-time={timeOf(index)}
          data-region={income ?? undefined}
        >
          {income && <span>{REGION_NAMES[income]}</span>}
          {donation && <Icon name="donation" />}
          {called[index] && <CalledDisk called={called[index]} className={styles.called} />}
        </span>
      ))}
      {offer && <OfferLine id={offerId} parts={offer} className={styles.offer} />}
      <span className={styles.range}>
        {gain && (
          <>
            <Icon name="andrew" />
            {gain}
          </>
        )}
      </span>
    </Piece>
  );
});

interface Props {
  surface: Surface;
  /** It is only for reading, so on a small screen its rows give up their names and their room for a finger. */
  slim?: boolean;
  /** Each row says what it would give you. */
  deciding?: boolean;
}

type RowsProps = Props & { next: NextCall | null };

/** What a row would give you, or Andrew, rests on the whole table. */
const onTheRows = ({ surface: { table }, deciding }: RowsProps) =>
  deciding || table.step === 'choice'
    ? [table]
    : [table.timeline, table.progress, table.turn.row, table.turn.action];

const Rows = memoByReading(onTheRows, function Rows({ surface: { table, pieceAt }, next, slim, deciding }) {
  const gains = useMemo(() => {
    const back = table.step === 'choice' && backsOf(table).current;
    return back ? ACTIONS.map((action) => gainShorthand(andrewGain(table, back, action))) : [];
  }, [table]);
  const offers = useMemo(
    () => (deciding ? ACTIONS.map((action) => offerParts(action, rowOffer(table, action))) : []),
    [table, deciding],
  );
  return (
    <Part
      name={t`Timeline`}
      className={cx(styles.timeline, slim && styles.slim, deciding && styles.deciding)}
    >
      {ACTIONS.map((action, row) => (
        <Row
          key={action}
          piece={pieceAt(['row', action])}
          action={action}
          events={SPACES.map((index) => eventAt(table, action, index))}
          reached={eventsReached(table, action)}
          underWay={table.turn.row === action}
          current={table.turn.action === action}
          gain={gains[row]}
          offer={offers[row]}
          called={SPACES.map((index) =>
            calledFor(next, (call) => call.row === action && call.index === index),
          )}
        />
      ))}
    </Part>
  );
});

export const TimelinePart = memo(function TimelinePart(props: Props) {
  return <Rows {...props} next={useNextCall(props.surface.table)} />;
});
