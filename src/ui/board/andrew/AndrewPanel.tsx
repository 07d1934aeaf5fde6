import { cardOf, chooserOf, editionOf, ROUNDS, type Action, type GameEvent } from '../../../engine';
import { ACTION_NAMES, counted } from '../../../words';
import { Icon } from '../../kit';
import { Part, RuleLink } from '../Part';
import { cardsUnder } from '../touch/names';
import { Piece } from '../touch/Piece';
import { useSurface } from '../touch/surface';
import { ActionCard, backWords, CardBackView } from './ActionCard';
import styles from './andrew.module.css';
import { backsOf } from './backs';

function playedRows(recent: readonly GameEvent[]): (Action | 'donation')[] {
  const chosen = recent.find((event) => event.type === 'actionChosen');
  return chosen ? [chosen.action, ...(chosen.donation ? (['donation'] as const) : [])] : [];
}

function CurrentCard() {
  const { table, recent = [] } = useSurface();
  const { card } = table.andrew;
  const { current } = backsOf(table);
  if (card) {
    return (
      <Piece target={['card']} className={styles.card}>
        <ActionCard
          key={card}
          game={table}
          card={cardOf(editionOf(table), card)}
          played={playedRows(recent)}
          className={styles.turning}
        />
      </Piece>
    );
  }
  if (!current) {
    return (
      <div className={styles.portrait}>
        <Icon name="andrew" />
        <b>Andrew</b>
      </div>
    );
  }
  return (
    <Piece
      target={['card']}
      className={styles.card}
      aria-label={`Andrew's card, face down: ${backWords(current)}`}
    >
      <CardBackView back={current} className={styles.bigBack} />
      <b className={styles.backName}>{current === 'unknown' ? 'Advanced card' : ACTION_NAMES[current]}</b>
    </Piece>
  );
}

/** His five VP cards, the cards filed under each, and this round's card sliding along them. */
export function VpCards() {
  const { table } = useSurface();
  const { card, slide } = table.andrew;
  return (
    <div className={styles.piles}>
      {editionOf(table).vpCards.map((vp, pile) => (
        <Piece key={pile} target={['pile', pile]} className={styles.pile}>
          <b>{vp}</b>
          <span>{cardsUnder(table, pile) ? `×${cardsUnder(table, pile)}` : '–'}</span>
        </Piece>
      ))}
      {card && <span key={card} className={styles.slider} style={{ translate: `${slide * 100}%` }} />}
    </div>
  );
}

export function AndrewPanel({ onBrowse }: { onBrowse?(): void }) {
  const { table } = useSurface();
  const { next } = backsOf(table);
  const chooser = chooserOf(Math.max(1, table.round));
  return (
    <Part name="Andrew" className={styles.andrew}>
      <CurrentCard />
      <div className={styles.side}>
        <div className={styles.top}>
          {next && (
            <Piece
              target={['deck']}
              className={styles.deck}
              aria-label={`Andrew's next card: ${backWords(next)}. ${ROUNDS - table.round} left`}
            >
              <CardBackView back={next} />
            </Piece>
          )}
          <div className={styles.facts}>
            {table.step !== 'over' && (
              <span className={styles.locomotive} data-chooser={chooser}>
                <Icon name="railroad" />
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
            <span>
              {counted(table.andrew.departments.length, 'tile')} · {counted(table.andrew.disks, 'disk')}
            </span>
          </div>
        </div>
        <VpCards />
      </div>
    </Part>
  );
}
