import { SCORING_TWISTS, type FigureSource } from '../../engine';
import { HOUSE_RULES, houseRulesOf } from '../../words/twists';
import styles from './review.module.css';

/** The house rules by which a score departs from the printed game's, if any does. */
export function HouseRules({ game }: { game: FigureSource }) {
  const rules = houseRulesOf(game, SCORING_TWISTS);
  if (rules.length === 0) return null;
  return (
    <section aria-label={HOUSE_RULES} className={styles.soft}>
      <b>{HOUSE_RULES}</b>
      {rules.map(({ twist, text }) => (
        <p key={twist}>{text}</p>
      ))}
    </section>
  );
}
