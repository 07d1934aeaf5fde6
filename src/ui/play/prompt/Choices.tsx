import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import {
  isNothing,
  keyOf,
  previewMove,
  incomeChance,
  must,
  tabPayment,
  type Amount,
  type Move,
  type MoveOf,
  type Offered,
  type Table,
} from '../../../engine';
import { amountWords, PROJECT_NAMES, REGION_NAMES } from '../../../words';
import { incomeChanceTag, incomeChanceWords } from '../../../words/table';
import { Terms, useSurface } from '../../board';
import { AmountView, Button, cx, Icon } from '../../kit';
import { lastInput } from '../../kit/lastInput';
import type { Play } from '../usePlay';
import styles from './prompt.module.css';

const TERMS = {
  printed: t`Printed cost`,
  premium: t({ message: 'Premium', comment: 'Payroll Management’s dearer rate, which gains VP.' }),
  flat: t`Flat rate`,
};

const paid = (amount: Amount): ReactNode =>
  isNothing(amount) ? amountWords({}) : <AmountView amount={amount} sign="+" />;

function terms(table: Table, move: Move): ReactNode {
  const preview = previewMove(table, move);
  return (
    preview &&
    (isNothing(preview.cost) && isNothing(preview.gain) ? amountWords({}) : <Terms preview={preview} />)
  );
}

/** Above this many, the counts to bring back lose their words, so that all fit on a phone. */
const MOST_IN_WORDS = 2;

function Homecoming({ table, move }: { table: Table; move: MoveOf<'takeIncome'> }) {
  const inWords = table.you.missions[must(table.turn.income, 'income')] <= MOST_IN_WORDS;
  return (
    <span className={styles.homecoming}>
      <span className={cx(!inWords && 'visually-hidden')}>
        {t({ message: 'Bring back', comment: 'On a button, before a number of employees.' })}
      </span>{' '}
      {move.employees}
      <span className={styles.pays}>
        : {inWords ? amountWords(previewMove(table, move)?.gain ?? {}) : terms(table, move)}
      </span>
    </span>
  );
}

/** What a region pays a Department that counts your projects there: all in money, or all in its reward. */
function RegionPay({ table, moves }: { table: Table; moves: readonly Move[] }) {
  const [first, last] = [moves[0], moves.at(-1)];
  if (!first || !last) return null;
  const [allMoney, allReward] = [terms(table, first), terms(table, last)];
  return last === first ? (
    allMoney
  ) : (
    <Trans>
      {allMoney} or {allReward}
    </Trans>
  );
}

/** The label of a choice that the prompt offers; none for one that is made on the board alone. */
function labelOf(table: Table, { target, moves }: Offered, started: boolean): ReactNode {
  const [move] = moves;
  if (!move) return null;
  switch (target[0]) {
    case 'offer':
      return move.type === 'work' && move.mission ? (
        <>
          <Icon name="mission" />
          {t({ message: 'Mission', comment: 'A button: the employee leaves on one.' })} {terms(table, move)}
        </>
      ) : (
        <>
          {t({ message: 'Stay', comment: 'A button: the employee works with no Mission.' })}{' '}
          {terms(table, move)}
        </>
      );
    case 'count':
      if (move.type === 'sellGoods') return <AmountView amount={{ goods: target[1] }} />;
      return move.type === 'takeIncome' ? <Homecoming table={table} move={move} /> : terms(table, move);
    case 'project':
      return (
        <span className={styles.stacked}>
          <span>
            <Icon name={target[1]} /> {PROJECT_NAMES[target[1]]}
          </span>{' '}
          <span>{terms(table, move)}</span>
        </span>
      );
    case 'cash':
      return (
        <>
          {PROJECT_NAMES[target[1]]} {paid(tabPayment(table, move, target[1]))}
        </>
      );
    case 'terms':
      return (
        <>
          {TERMS[target[1]]} {terms(table, move)}
        </>
      );
    case 'travel':
      return target[1] === 'jump' ? (
        t`Jump, free`
      ) : (
        <>
          {t({ message: 'Walk', comment: 'A button: the employee spends moves, and no free jump.' })}{' '}
          {terms(table, move)}
        </>
      );
    case 'mission':
      // The Mission areas are a long way from the Company, and on another pane of a phone.
      return (
        started && (
          <>
            {'mission' in move && <Icon name="mission" />}
            <span className={styles.stacked}>
              {REGION_NAMES[target[1]]}{' '}
              {'mission' in move && <small>{incomeChanceTag(incomeChance(table, target[1]))}</small>}
            </span>{' '}
            {'region' in move && <RegionPay table={table} moves={moves} />}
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
        tone={target[0] === 'count' && offered.moves[0]?.type === 'takeIncome' ? 'primary' : 'plain'}
        data-option
        data-target={key}
        data-status={touchable.statusOf(key)}
        data-highlighted={highlighted.has(key) || undefined}
        title={
          target[0] === 'mission' && offered.moves.some((move) => 'mission' in move)
            ? incomeChanceWords(table, target[1])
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
      <div role="group" aria-label={t`Choices`} className={styles.options}>
        {buttons}
      </div>
    )
  );
}
