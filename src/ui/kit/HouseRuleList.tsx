import type { FigureSource, Twist } from '../../engine';
import { HOUSE_RULES, HOUSE_RULES_NOTE, houseRulesOf } from '../../words/twists';
import { cx } from './cx';
import styles from './houseRuleList.module.css';

interface Props {
  game: FigureSource;
  /** Leaves out every other rule. */
  among?: readonly Twist[];
  /** Set in bold. */
  newest?: Twist;
  /** For a place that already says what house rules are. */
  bare?: boolean;
}

/** Each house rule of a game, and what it changed. It draws nothing for the printed game. */
export function HouseRuleList({ game, among, newest, bare }: Props) {
  const rules = houseRulesOf(game, among);
  if (rules.length === 0) return null;
  return (
    <div className={cx(styles.rules, !bare && styles.framed)}>
      {!bare && <b>{HOUSE_RULES}</b>}
      <ul aria-label={HOUSE_RULES}>
        {rules.map(({ twist, text }) => (
          <li key={twist}>{twist === newest ? <b>{text}</b> : text}</li>
        ))}
      </ul>
      {!bare && <small>{HOUSE_RULES_NOTE}</small>}
    </div>
  );
}
