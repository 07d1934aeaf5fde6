import { t } from '@lingui/core/macro';
import { memo, useMemo } from 'react';
import {
  ACTIONS,
  andrewGain,
  backsOf,
  eventAt,
  eventsReached,
  ROW_LENGTH,
  type Action,
  type TimelineEvent,
} from '../../../engine';
import { ACTION_NAMES, REGION_NAMES } from '../../../words';
import { gainShorthand } from '../../../words/table';
import { cx, Icon } from '../../kit';
import { CalledDisk } from '../andrew/CalledDisk';
import { calledFor, useNextCall, type Called } from '../andrew/forecast';
import { memoByValue } from '../memoByValue';
import { Part } from '../Part';
import { Piece } from '../Piece';
import { useSurface, type PieceState } from '../surface';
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
  called,
}: RowProps) {
  const timeOf = (index: number) => {
    if (index >= reached) return index === reached ? 'next' : 'later';
    return index === reached - 1 && underWay ? 'now' : 'past';
  };

  return (
    <Piece piece={piece} className={styles.row} data-current={current || undefined}>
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
          {income && REGION_NAMES[income]}
          {donation && <Icon name="donation" />}
          {called[index] && <CalledDisk called={called[index]} className={styles.called} />}
        </span>
      ))}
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

/** A `slim` one is only for reading, so on a small screen its rows give up their names and their room for a finger. */
export const Timeline = memo(function Timeline({ slim }: { slim?: boolean }) {
  const { table, pieceAt } = useSurface();
  const next = useNextCall();
  const gains = useMemo(() => {
    const back = table.step === 'choice' && backsOf(table).current;
    return back ? ACTIONS.map((action) => gainShorthand(andrewGain(table, back, action))) : [];
  }, [table]);
  return (
    <Part name={t`Timeline`} className={cx(styles.timeline, slim && styles.slim)}>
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
          called={SPACES.map((index) =>
            calledFor(next, (call) => call.row === action && call.index === index),
          )}
        />
      ))}
    </Part>
  );
});
