import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import {
  andrewsNextCard,
  editionOf,
  seenCards,
  type AndrewCard,
  type NextCard,
  type View,
} from '../../../engine';
import { backWords, cardLines } from '../../../words/table';
import { ActionCard } from './ActionCard';
import styles from './browser.module.css';

const deckTitle = (deck: AndrewCard['deck'], dealt: number, seen: number): string =>
  deck === 'normal'
    ? t`Normal cards: ${dealt} dealt, ${seen} seen`
    : t`Advanced cards: ${dealt} dealt, ${seen} seen`;

function Fitting({ next: { round, back: shown, cards }, children }: { next: NextCard; children: ReactNode }) {
  const [back, count] = [backWords(shown), cards.length];
  return (
    <section>
      <h3>{t`What he could hold in round ${round}`}</h3>
      <p>{t`The back of the card that turns next shows ${back}, which fits ${plural(count, { other: '# of those not yet seen' })}.`}</p>
      {children}
    </section>
  );
}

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
        const round = seen.indexOf(card.id) + 1;
        return (
          <li key={card.id} data-mark={mark}>
            <span role="img" aria-label={cardLines(view, card).join(' ')}>
              <ActionCard edition={edition} card={card} />
            </span>
            <b>{mark === 'seen' ? t`Seen in round ${round}` : mark && t`Fits the back`}</b>
          </li>
        );
      })}
    </ul>
  );

  return (
    <div role="group" aria-label={t`Cards`} tabIndex={0}>
      {next && <Fitting next={next}>{list(fitting)}</Fitting>}
      {(['normal', 'advanced'] as const).map((deck) => {
        const inDeck = edition.cards.filter((card) => card.deck === deck);
        return (
          <section key={deck}>
            <h3>
              {deckTitle(
                deck,
                edition.difficulty[view.difficulty][deck],
                inDeck.filter(({ id }) => seen.includes(id)).length,
              )}
            </h3>
            {list(inDeck.filter((card) => !fitting.includes(card)))}
          </section>
        );
      })}
    </div>
  );
}
