import { andrewsNextCard, editionOf, seenCards, type AndrewCard, type View } from '../../../engine';
import { backWords, cardLines } from '../../../words/table';
import { ActionCard } from './ActionCard';
import styles from './browser.module.css';

const DECKS = { normal: 'Normal cards', advanced: 'Advanced cards' } as const;

/** All 40 cards: first those that could turn next, then the rest of each deck, marking those seen. */
export function CardBrowser({ view }: { view: View }) {
  const edition = editionOf(view);
  const seen = seenCards(view);
  const next = andrewsNextCard(view);
  const fitting = next?.cards ?? [];

  const list = (cards: readonly AndrewCard[]) => (
    <ul className={styles.browser}>
      {cards.map((card) => {
        const mark = seen.includes(card.id) ? 'seen' : fitting.includes(card) ? 'fits' : undefined;
        return (
          <li key={card.id} data-mark={mark}>
            <span role="img" aria-label={cardLines(view, card).join(' ')}>
              <ActionCard edition={edition} card={card} />
            </span>
            <b>{mark === 'seen' ? `Seen in round ${seen.indexOf(card.id) + 1}` : mark && 'Fits the back'}</b>
          </li>
        );
      })}
    </ul>
  );

  return (
    <div role="group" aria-label="Cards" tabIndex={0}>
      {next && (
        <section>
          <h3>What he could hold in round {next.round}</h3>
          <p>
            The back of the card that turns next shows {backWords(next.back)}, which fits {fitting.length} of
            those not yet seen.
          </p>
          {list(fitting)}
        </section>
      )}
      {(['normal', 'advanced'] as const).map((deck) => {
        const inDeck = edition.cards.filter((card) => card.deck === deck);
        return (
          <section key={deck}>
            <h3>
              {DECKS[deck]}: {edition.difficulty[view.difficulty][deck]} dealt,{' '}
              {inDeck.filter(({ id }) => seen.includes(id)).length} seen
            </h3>
            {list(inDeck.filter((card) => !fitting.includes(card)))}
          </section>
        );
      })}
    </div>
  );
}
