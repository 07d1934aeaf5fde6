import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { useStore } from 'zustand';
import { editionOf } from '../../../engine';
import type { Trial } from '../../../store/game/trial';
import { cardLines } from '../../../words/table';
import { ActionCard } from '../../board';
import { Dialog } from '../../kit';
import styles from './trial.module.css';

/** Says what a trial is, and offers another card while a stand-in lies face up. */
export function TrialNote({ trial }: { trial: Trial }) {
  const view = useStore(trial.game, (game) => game.view);
  const [picking, setPicking] = useState(false);
  if (!view) return null;
  if (view.round < trial.standInsFrom || !view.andrew.card)
    return <p className={styles.note}>{t`A trial: nothing here counts, and his cards are stand-ins.`}</p>;

  const cards = trial.alternatives();
  return (
    <>
      <p className={styles.note}>
        {t`His card is a stand-in.`}{' '}
        {cards.length > 0 && (
          <>
            <button type="button" onClick={() => trial.swapCard()}>
              {t({ message: 'Draw another', comment: 'A card.' })}
            </button>{' '}
            <button type="button" onClick={() => setPicking(true)}>
              {t({ message: 'Pick one', comment: 'A card.' })}
            </button>
          </>
        )}
      </p>
      {picking && (
        <Dialog wide title={t`Pick a card that he could hold`} onClose={() => setPicking(false)}>
          <div className={styles.cards}>
            {cards.map((card) => (
              <button
                key={card.id}
                type="button"
                aria-label={[`${card.id}.`, ...cardLines(view, card)].join(' ')}
                onClick={() => {
                  setPicking(false);
                  trial.swapCard(card.id);
                }}
              >
                <ActionCard edition={editionOf(view)} card={card} />
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
