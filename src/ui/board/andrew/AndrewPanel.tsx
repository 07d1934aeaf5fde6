import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { use } from 'react';
import {
  backsOf,
  cardOf,
  cardsUnder,
  chooserOf,
  editionOf,
  ROUNDS,
  type Action,
  type CardBack,
  type CardId,
  type Edition,
  type GameEvent,
} from '../../../engine';
import { ACTION_NAMES } from '../../../words';
import { backWords } from '../../../words/table';
import { cx, useHelp } from '../../kit';
import { memoByReading, memoByValue } from '../memo';
import { Part, RuleLink } from '../Part';
import { Piece } from '../Piece';
import type { PieceState, Surface } from '../surface';
import { ActionCard, CardBackView } from './ActionCard';
import styles from './andrew.module.css';
import { Portrait } from './Portrait';
import { StandInsContext } from './standIns';

function playedRows(recent: readonly GameEvent[]): (Action | 'donation')[] {
  const chosen = recent.find((event) => event.type === 'actionChosen');
  return chosen ? [chosen.action, ...(chosen.donation ? (['donation'] as const) : [])] : [];
}

interface CardProps {
  piece: PieceState;
  edition: Edition;
  card: CardId | null;
  current: CardBack | null;
  played: (Action | 'donation')[];
  standIn: boolean;
}

const CurrentCard = memoByValue(function CurrentCard({
  piece,
  edition,
  card,
  current,
  played,
  standIn,
}: CardProps) {
  if (card) {
    return (
      <Piece piece={piece} className={styles.card}>
        <ActionCard key={card} edition={edition} card={cardOf(edition, card)} played={played} />
        {standIn && (
          <b className={styles.standIn}>
            {t({ message: 'Stand-in', comment: 'Stamped on a card that is not Andrew’s real one.' })}
          </b>
        )}
      </Piece>
    );
  }
  if (!current) {
    return (
      <div className={styles.empty}>
        <Trans>
          <b>Andrew</b> draws his first card in round&nbsp;1
        </Trans>
      </div>
    );
  }
  const back = backWords(current);
  return (
    <Piece piece={piece} className={styles.card} aria-label={t`Andrew's card, face down: ${back}`}>
      <CardBackView back={current} className={styles.bigBack} />
      <b className={styles.backName}>{current === 'unknown' ? t`Advanced card` : ACTION_NAMES[current]}</b>
    </Piece>
  );
});

const Pile = memoByValue(function Pile({
  piece,
  vp,
  cards,
}: {
  piece: PieceState;
  vp: number;
  cards: number;
}) {
  return (
    <Piece piece={piece} className={styles.pile}>
      <b>{vp}</b>
      <span>{cards ? `×${cards}` : '–'}</span>
    </Piece>
  );
});

const Deck = memoByValue(function Deck({
  piece,
  next,
  left,
}: {
  piece: PieceState;
  next: CardBack;
  left: number;
}) {
  const back = backWords(next);
  return (
    <Piece
      piece={piece}
      className={styles.deck}
      aria-label={t`Andrew's next card: ${back}. ${plural(left, { other: '# left' })}`}
    >
      <CardBackView back={next} />
    </Piece>
  );
});

/** His five VP cards, the cards filed under each, and this round's card sliding along them. */
export function Piles({ surface: { table, pieceAt } }: { surface: Surface }) {
  const { card, slide } = table.andrew;
  return (
    <div className={styles.piles}>
      {editionOf(table).vpCards.map((vp, pile) => (
        <Pile key={pile} piece={pieceAt(['pile', pile])} vp={vp} cards={cardsUnder(table, pile)} />
      ))}
      {card && <span data-slider className={styles.slider} style={{ translate: `${slide * 100}%` }} />}
    </div>
  );
}

interface Props {
  surface: Surface;
  /** His card lies face down, and needs no more room than his deck. */
  compact?: boolean;
  onBrowse?(): void;
}

const hisSide = ({ surface: { table, recent } }: Props) => [
  table.andrew,
  table.round,
  table.step === 'over',
  backsOf(table),
  playedRows(recent),
];

export const AndrewPanel = memoByReading(hisSide, function AndrewPanel({ surface, compact, onBrowse }) {
  const standIns = use(StandInsContext);
  const { table, recent, pieceAt } = surface;
  const { current, next } = backsOf(table);
  const [tiles, disks] = [table.andrew.departments.length, table.andrew.disks];
  const chooser = chooserOf(Math.max(1, table.round));
  return (
    <Part name={t`Andrew`} className={cx(styles.andrew, compact && styles.compact)}>
      <CurrentCard
        piece={pieceAt(['card'])}
        edition={editionOf(table)}
        card={table.andrew.card}
        current={current}
        played={playedRows(recent)}
        standIn={standIns !== null && table.round >= standIns.fromRound}
      />
      <div className={styles.side}>
        <div className={styles.top}>
          <Portrait className={styles.portrait} />
          {next && <Deck piece={pieceAt(['deck'])} next={next} left={ROUNDS - table.round} />}
          <div className={styles.facts}>
            {table.step !== 'over' && (
              <span className={styles.locomotive} data-chooser={chooser}>
                {chooser === 'you' ? t`Your choice` : t`His choice`}
              </span>
            )}
            <span className={styles.links}>
              {onBrowse && (
                <button type="button" onClick={onBrowse}>
                  {t`Cards`}
                </button>
              )}
              {compact ? (
                <button type="button" onClick={() => useHelp.getState().show('timeline')}>
                  {t({
                    message: 'End rule',
                    comment: 'Opens the rule for a Timeline row that has had its End.',
                  })}
                </button>
              ) : (
                <RuleLink topic="andrew" />
              )}
            </span>
            <span>{plural(tiles, { one: '# tile', other: '# tiles' })}</span>
            <span>{plural(disks, { one: '# disk', other: '# disks' })}</span>
          </div>
        </div>
        <Piles surface={surface} />
      </div>
    </Part>
  );
});
