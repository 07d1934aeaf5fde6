import { useState } from 'react';
import { createPortal } from 'react-dom';
import type { FigureSource } from '../../engine';
import { HOUSE_RULES, HOUSE_RULES_NOTE, houseRulesOf } from '../../words/twists';
import { useSurface } from '../board';
import { Dialog } from '../kit';
import styles from './houseRules.module.css';

/** Each house rule of a game, and what it changed. */
export function HouseRuleList({ game }: { game: FigureSource }) {
  return (
    <div className={styles.list}>
      <ul aria-label={HOUSE_RULES}>
        {houseRulesOf(game).map(({ twist, text }) => (
          <li key={twist}>{text}</li>
        ))}
      </ul>
      <p>{HOUSE_RULES_NOTE}</p>
    </div>
  );
}

/** Says that house rules are on, and lists them at a press. It draws nothing in the printed game. */
export function HouseRulesMark() {
  const { table } = useSurface();
  const [open, setOpen] = useState(false);
  if (!table.twists) return null;
  return (
    <>
      <button type="button" className={styles.mark} onClick={() => setOpen(true)}>
        {HOUSE_RULES}
      </button>
      {/* Outside the bar, whose colours it would inherit. */}
      {open &&
        createPortal(
          <Dialog title={HOUSE_RULES} onClose={() => setOpen(false)}>
            <HouseRuleList game={table} />
          </Dialog>,
          document.body,
        )}
    </>
  );
}
