import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import {
  cityOf,
  donationRule,
  type Action,
  type AndrewCard,
  type CardBack,
  type Edition,
} from '../../../engine';
import { REGION_NAMES } from '../../../words';
import { donationShorthand } from '../../../words/table';
import { cx, Icon } from '../../kit';
import { Glyphs } from '../Glyphs';
import styles from './card.module.css';

interface Props {
  edition: Edition;
  card: AndrewCard;
  /** The rows that he has just played. */
  played?: readonly (Action | 'donation')[];
  className?: string;
}

/** The face of one of Andrew's cards: five rows, with the action that he chooses ringed. */
export function ActionCard({ edition, card, played = [], className }: Props) {
  const [spaces, slideIcon] = [card.hr, '{slide}'];
  const tileIcons = card.management.map((type) => `{${type}}`).join(' ');
  const rows: [Action | 'donation', ReactNode][] = [
    [
      'donation',
      <>
        <Glyphs text={donationShorthand(donationRule(edition, card.donation))} />
      </>,
    ],
    [
      'hr',
      <Glyphs
        key="hr"
        text={t({
          message: `Slides ${spaces} ${slideIcon}`,
          comment: 'On Andrew’s card: how far it slides.',
        })}
      />,
    ],
    [
      'management',
      <Glyphs
        key="tiles"
        text={t({ message: `Takes ${tileIcons}`, comment: 'On Andrew’s card: the tiles that he takes.' })}
      />,
    ],
    ['construction', card.construction.map((city) => cityOf(edition, city).name).join(', ')],
    ['research', `${REGION_NAMES[card.research.region]} +${card.research.steps}`],
  ];
  return (
    <span className={cx(styles.face, className)} data-face data-deck={card.deck}>
      {rows.map(([row, content]) => (
        <span key={row} className={styles.row} data-played={played.includes(row) || undefined}>
          <span
            className={styles.badge}
            data-ringed={row === card.action || undefined}
            style={row === 'donation' ? undefined : { backgroundColor: `var(--${row})` }}
          >
            <Icon name={row} />
          </span>
          <span>{content}</span>
          {row === 'donation' && <span className={styles.index}>{card.id}</span>}
        </span>
      ))}
    </span>
  );
}

export function CardBackView({ back, className }: { back: CardBack; className?: string }) {
  return (
    <span className={cx(styles.back, className)} data-deck={back === 'unknown' ? 'advanced' : 'normal'}>
      <span style={back === 'unknown' ? undefined : { backgroundColor: `var(--${back})` }}>
        {back === 'unknown' ? '?' : <Icon name={back} />}
      </span>
    </span>
  );
}
