import { useState } from 'react';
import { HOUSE_RULES, HOUSE_RULES_NOTE } from '../../words/twists';
import { useSurface } from '../board';
import { Dialog } from '../kit';
import { HouseRuleList } from '../kit/HouseRuleList';
import styles from './houseRules.module.css';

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
      {open && (
        <Dialog title={HOUSE_RULES} onClose={() => setOpen(false)}>
          <HouseRuleList bare game={table} />
          <p className={styles.note}>{HOUSE_RULES_NOTE}</p>
        </Dialog>
      )}
    </>
  );
}
