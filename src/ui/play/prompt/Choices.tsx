import type { ReactNode } from 'react';
import {
  isNothing,
  keyOf,
  previewMove,
  tabIncome,
  type Move,
  type Offered,
  type Table,
} from '../../../engine';
import { PROJECT_NAMES, REGION_NAMES } from '../../../words';
import { incomeAhead } from '../../../words/table';
import { Terms, useSurface } from '../../board';
import { AmountView, Button, Icon } from '../../kit';
import { lastInput } from '../../kit/lastInput';
import type { Play } from '../usePlay';
import styles from './prompt.module.css';

const TERMS = { printed: 'Printed cost', premium: 'Premium', flat: 'Flat rate' };

function terms(table: Table, move: Move): ReactNode {
  const preview = previewMove(table, move);
  return (
    preview && (isNothing(preview.cost) && isNothing(preview.gain) ? 'nothing' : <Terms preview={preview} />)
  );
}

/** The label of a choice that the prompt offers; none for one that is made on the board alone. */
function labelOf(table: Table, { target, moves: [move] }: Offered, started: boolean): ReactNode {
  if (!move) return null;
  switch (target[0]) {
    case 'offer':
      return move.type === 'work' && move.mission ? (
        <>
          <Icon name="mission" />
          Mission {terms(table, move)}
        </>
      ) : (
        <>Stay {terms(table, move)}</>
      );
    case 'count':
      if (move.type === 'sellGoods') return <AmountView amount={{ goods: target[1] }} />;
      return move.type === 'takeIncome' ? (
        <>
          Bring back {target[1]} {terms(table, move)}
        </>
      ) : (
        terms(table, move)
      );
    case 'project':
      return (
        <>
          <Icon name={target[1]} />
          {PROJECT_NAMES[target[1]]} {terms(table, move)}
        </>
      );
    case 'cash':
      return (
        <>
          {PROJECT_NAMES[target[1]]} <AmountView amount={tabIncome(table, target[1], target[2])} sign="+" />
        </>
      );
    case 'terms':
      return (
        <>
          {TERMS[target[1]]} {terms(table, move)}
        </>
      );
    case 'travel':
      return target[1] === 'jump' ? 'Jump, free' : <>Walk {terms(table, move)}</>;
    case 'mission':
      // The Mission areas are a long way from the Company, and on another pane of a phone.
      return (
        started && (
          <>
            {'mission' in move && <Icon name="mission" />}
            {REGION_NAMES[target[1]]}
          </>
        )
      );
    default:
      return null;
  }
}

export function Choices({ play: { next, picks, touchable, touch } }: { play: Play }) {
  const { table, highlighted } = useSurface();
  const buttons = [...next.values()].flatMap((offered) => {
    const { target } = offered;
    const key = keyOf(target);
    const label = labelOf(table, offered, picks.length > 0);
    return label ? (
      <Button
        key={key}
        data-option
        data-target={key}
        data-status={touchable.statusOf(key)}
        data-highlighted={highlighted.has(key) || undefined}
        title={
          target[0] === 'mission' && offered.moves.some((move) => 'mission' in move)
            ? incomeAhead(table, target[1])
            : undefined
        }
        onClick={() => touch(target, lastInput() === 'touch')}
      >
        {label}
      </Button>
    ) : (
      []
    );
  });
  return (
    buttons.length > 0 && (
      <div role="group" aria-label="Choices" className={styles.options}>
        {buttons}
      </div>
    )
  );
}
