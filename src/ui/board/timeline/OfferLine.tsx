import { unbroken } from '../../../words';
import type { OfferPart } from '../../../words/table';
import { AmountView, cx, Icon } from '../../kit';
import styles from './offer.module.css';

/** What an action would give you, and what would limit it. */
export function OfferLine({
  parts,
  id,
  className,
}: {
  parts: readonly OfferPart[];
  id?: string;
  className?: string;
}) {
  return (
    <span id={id} data-offer className={cx(styles.offer, className)}>
      {parts.map(({ icon, text, amount, idle }) => (
        <span key={icon} data-idle={idle || undefined}>
          <Icon name={icon} /> {unbroken(text)} {amount && <AmountView amount={amount} />}{' '}
        </span>
      ))}
    </span>
  );
}
