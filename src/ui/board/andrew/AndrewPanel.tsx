import { memo } from 'react';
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
import { ACTION_NAMES, counted } from '../../../words';
import { backWords } from '../../../words/table';
import { memoByValue } from '../memoByValue';
import { Part, RuleLink } from '../Part';
import { Piece } from '../Piece';
import { useSurface, type PieceState } from '../surface';
import { ActionCard, CardBackView } from './ActionCard';
import styles from './andrew.module.css';
import { Portrait } from './Portrait';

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
}

const CurrentCard = memoByValue(function CurrentCard({ piece, edition, card, current, played }: CardProps) {
  if (card) {
    return (
      <Piece piece={piece} className={styles.card}>
        <ActionCard key={card} edition={edition} card={cardOf(edition, card)} played={played} />
      </Piece>
    );
  }
  if (!current) {
    return (
      <div className={styles.empty}>
        <b>Andrew</b> draws his first card in round&nbsp;1
      </div>
    );
  }
  return (
    <Piece
      piece={piece}
      className={styles.card}
      aria-label={`Andrew's card, face down: ${backWords(current)}`}
    >
      <CardBackView back={current} className={styles.bigBack} />
      <b className={styles.backName}>{current === 'unknown' ? 'Advanced card' : ACTION_NAMES[current]}</b>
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
  return (
    <Piece
      piece={piece}
      className={styles.deck}
      aria-label={`Andrew's next card: ${backWords(next)}. ${left} left`}
    >
      <CardBackView back={next} />
    </Piece>
  );
});

/** His five VP cards, the cards filed under each, and this round's card sliding along them. */
export function VpCards() {
  const { table, pieceAt } = useSurface();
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

export const AndrewPanel = memo(function AndrewPanel({ onBrowse }: { onBrowse?(): void }) {
  const { table, recent, pieceAt } = useSurface();
  const { current, next } = backsOf(table);
  const chooser = chooserOf(Math.max(1, table.round));
  return (
    <Part name="Andrew" className={styles.andrew}>
      <CurrentCard
        piece={pieceAt(['card'])}
        edition={editionOf(table)}
        card={table.andrew.card}
        current={current}
        played={playedRows(recent)}
      />
      <div className={styles.side}>
        <div className={styles.top}>
          <Portrait className={styles.portrait} />
          {next && <Deck piece={pieceAt(['deck'])} next={next} left={ROUNDS - table.round} />}
          <div className={styles.facts}>
            {table.step !== 'over' && (
              <span className={styles.locomotive} data-chooser={chooser}>
                {chooser === 'you' ? 'Your choice' : 'His choice'}
              </span>
            )}
            <span className={styles.links}>
              {onBrowse && (
                <button type="button" onClick={onBrowse}>
                  Cards
                </button>
              )}
              <RuleLink topic="andrew" about="Andrew" />
            </span>
            <span>{counted(table.andrew.departments.length, 'tile')}</span>
            <span>{counted(table.andrew.disks, 'disk')}</span>
          </div>
        </div>
        <VpCards />
      </div>
    </Part>
  );
});
