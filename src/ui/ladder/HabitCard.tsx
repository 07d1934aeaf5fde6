import { plural, select, t } from '@lingui/core/macro';
import { HABIT_THEMES } from '../../coach/story/habits';
import { costliestHabit, type CostlyHabit } from '../../store/library/reviewed';
import type { Row } from '../../store/library/rows';
import type { Summaries } from '../../store/library/summaries';
import { HABIT_ADVICE, HABIT_NAMES } from '../../words/storyHabits';
import { Card, LinkButton } from '../kit';
import { ROUTES } from '../routes';
import { CostBars } from './CostBars';
import styles from './habit.module.css';

function trendWords({ costs, mean, trend }: CostlyHabit): string {
  if (!trend) {
    const [games, vp] = [costs.length, mean];
    const cost = plural(games, {
      1: `It cost you about ${vp} VP in your last reviewed game.`,
      other: `It cost you about ${vp} VP a game in your last # reviewed games.`,
    });
    return `${cost} ${t`A few more games will show whether it is shrinking.`}`;
  }
  const { direction, games, before: vpBefore, now: vp } = trend;
  const verdict = select(direction, {
    shrinking: 'It is shrinking.',
    growing: 'It is growing.',
    other: 'It is not shrinking yet.',
  });
  const costsNow = plural(games, {
    other: `It cost you about ${vpBefore} VP a game in the first # of these games, and ${vp} in the last #.`,
  });
  return `${verdict} ${costsNow}`;
}

/** The habit that costs you most against par, over your latest games. */
export function HabitCard({ rows, kept }: { rows: readonly Row[]; kept: Summaries }) {
  const costliest = costliestHabit(rows, kept);
  if (!costliest) return null;
  const { habit, costs } = costliest;
  return (
    <Card title={t`The habit that costs you most`} className={styles.habit}>
      <div>
        <h3>{HABIT_NAMES[habit]}</h3>
        <p>{HABIT_ADVICE[habit]}</p>
        <LinkButton tone="primary" href={ROUTES.puzzles(HABIT_THEMES[habit])}>
          {t`Practise it`}
        </LinkButton>
      </div>
      <CostBars
        costs={costs}
        caption={
          costs.includes(0)
            ? `${trendWords(costliest)} ${t`A game whose review does not name it counts as 0.`}`
            : trendWords(costliest)
        }
      />
    </Card>
  );
}
