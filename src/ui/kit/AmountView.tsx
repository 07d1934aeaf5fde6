import { memo } from 'react';
import { AMOUNT_KINDS, type Amount } from '../../engine';
import { amountWords, dollars } from '../../words/amounts';
import { cx } from './cx';
import { Icon } from './Icon';
import styles from './kit.module.css';

interface Props {
  amount: Amount;
  sign?: '+' | '−';
  className?: string;
}

/** Money, goods and the rest as figures with icons, and as words to a screen reader. */
export const AmountView = memo(function AmountView({ amount, sign, className }: Props) {
  const kinds = AMOUNT_KINDS.filter((kind) => amount[kind]);
  if (kinds.length === 0) return null;
  return (
    <span
      role="img"
      aria-label={`${sign ?? ''}${amountWords(amount)}`}
      className={cx(styles.amount, className)}
    >
      {kinds.map((kind) => (
        <span key={kind}>
          {`${sign ?? ''}${kind === 'money' ? dollars(amount.money ?? 0) : amount[kind]}`}
          {kind !== 'money' && <Icon name={kind} />}
        </span>
      ))}
    </span>
  );
});
