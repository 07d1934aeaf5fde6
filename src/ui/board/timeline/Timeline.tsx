import { useMemo } from 'react';
import { ACTIONS, andrewRange, eventAt, eventsReached, ROW_LENGTH, type Action } from '../../../engine';
import { ACTION_NAMES, rangeWords, REGION_NAMES } from '../../../words';
import { Icon } from '../../kit';
import { backsOf } from '../andrew/backs';
import { Part } from '../Part';
import { Piece } from '../touch/Piece';
import { useSurface } from '../touch/surface';
import styles from './timeline.module.css';

function Row({ action }: { action: Action }) {
  const { table } = useSurface();
  const reached = eventsReached(table, action);
  const range = useMemo(() => {
    const back = table.step === 'choice' && backsOf(table).current;
    return back && rangeWords(andrewRange(table, back, action));
  }, [table, action]);
  const timeOf = (index: number) => {
    if (index >= reached) return index === reached ? 'next' : 'later';
    return index === reached - 1 && table.turn.row === action ? 'now' : 'past';
  };

  return (
    <Piece
      target={['row', action]}
      className={styles.row}
      data-current={table.turn.action === action || undefined}
    >
      <span className={styles.action} style={{ backgroundColor: `var(--${action})` }}>
        <Icon name={action} />
        {ACTION_NAMES[action]}
      </span>
      {Array.from({ length: ROW_LENGTH }, (_, index) => {
        const { income, donation } = eventAt(table, action, index);
        return (
          <span
            key={index}
            className={styles.event}
            data-time={timeOf(index)}
            data-region={income ?? undefined}
          >
            {income && REGION_NAMES[income]}
            {donation && <Icon name="donation" />}
          </span>
        );
      })}
      <span className={styles.range}>
        {range && (
          <>
            <Icon name="andrew" />
            {range}
          </>
        )}
      </span>
    </Piece>
  );
}

export function Timeline() {
  return (
    <Part name="Timeline" className={styles.timeline}>
      {ACTIONS.map((action) => (
        <Row key={action} action={action} />
      ))}
    </Part>
  );
}
