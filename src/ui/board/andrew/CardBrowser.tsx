import { cardsFitting, editionOf, seenCards, type AndrewCard, type View } from '../../../engine';
import { backWords, cardLines } from '../../../words/table';
import { ActionCard } from './ActionCard';
import styles from './browser.module.css';

const DECKS = { normal: 'Normal cards', advanced: 'Advanced cards' } as const;

/** All 40 cards, marking those seen and those that could lie under the back that turns next. */
export function CardBrowser({ view }: { view: View }) {
  const { cards, difficulty } = editionOf(view);
  const seen = seenCards(view);
  const back = view.step === 'choice' ? view.backs.current : view.backs.next;
  const fitting = back ? cardsFitting(view, back) : [];
  const markOf = (card: AndrewCard) =>
    seen.includes(card.id) ? 'seen' : fitting.includes(card) ? 'fits' : undefined;

  return (
    <div role="group" aria-label="Cards" tabIndex={0}>
      {back && (
        <p>
          The back of the card that turns next shows {backWords(back)}, which fits {fitting.length} of those
          not yet seen.
        </p>
      )}
      {(['normal', 'advanced'] as const).map((deck) => {
        const inDeck = cards.filter((card) => card.deck === deck);
        return (
          <section key={deck}>
            <h3>
              {DECKS[deck]}: {difficulty[view.difficulty][deck]} dealt,{' '}
              {inDeck.filter(({ id }) => seen.includes(id)).length} seen
            </h3>
            <ul className={styles.browser}>
              {inDeck.map((card) => (
                <li key={card.id} data-mark={markOf(card)}>
                  <span role="img" aria-label={cardLines(view, card).join(' ')}>
                    <ActionCard edition={editionOf(view)} card={card} />
                  </span>
                  <b>
                    {markOf(card) === 'seen'
                      ? `Seen in round ${seen.indexOf(card.id) + 1}`
                      : markOf(card) && 'Fits the back'}
                  </b>
                </li>
              ))}
            </ul>
          </section>
        );
      })}
    </div>
  );
}
