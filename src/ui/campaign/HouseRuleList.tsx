import type { Setup } from '../../engine';
import { HOUSE_RULES, HOUSE_RULES_NOTE, houseRulesOf } from '../../words/twists';
import styles from './campaign.module.css';

export function HouseRuleList({ setup }: { setup: Setup }) {
  const rules = houseRulesOf(setup);
  if (rules.length === 0) return null;
  return (
    <div className={styles.rules}>
      <h3>{HOUSE_RULES}</h3>
      <ul>
        {rules.map(({ twist, text }) => (
          <li key={twist}>{text}</li>
        ))}
      </ul>
      <small>{HOUSE_RULES_NOTE}</small>
    </div>
  );
}
