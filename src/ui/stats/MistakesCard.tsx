import { plural, t } from '@lingui/core/macro';
import { isTheme } from '../../coach/lessons/themes';
import { mistakesIn } from '../../store/library/reviewed';
import type { Row } from '../../store/library/rows';
import { summaries } from '../../store/library/summaries';
import { THEME_LINES, THEME_NAMES } from '../../words/practice/themes';
import { Card, LinkButton } from '../kit';
import { CostBars } from '../ladder/CostBars';
import { ROUTES } from '../routes';
import { useCollection } from '../shell/useLibrary';
import styles from './stats.module.css';

const mean = (values: number[]): number =>
  Math.round(values.reduce((sum, value) => sum + value, 0) / values.length);

/** With fewer games than this, a change between the halves is mostly luck. */
const LEAST_FOR_TREND = 6;

function trendWords(losses: number[]): string {
  const games = losses.length;
  if (games < LEAST_FOR_TREND) {
    const vp = mean(losses);
    return plural(games, {
      1: `Mistakes cost you ${vp} VP in your one reviewed game.`,
      other: `Mistakes cost you ${vp} VP a game in your # reviewed games.`,
    });
  }
  const half = Math.floor(games / 2);
  const [vp, vpBefore] = [mean(losses.slice(-half)), mean(losses.slice(-2 * half, -half))];
  return plural(half, {
    other: `Mistakes cost you ${vp} VP a game in your last # reviewed games, and ${vpBefore} in the # before.`,
  });
}

function Commonest({ theme, games, of: reviewed }: { theme: string; games: number; of: number }) {
  if (!isTheme(theme)) return null;
  return (
    <div className={styles.lesson}>
      <p>
        {plural(reviewed, {
          one: `Your commonest lesson, in ${games} of # game`,
          other: `Your commonest lesson, in ${games} of # games`,
        })}
      </p>
      <h3>{THEME_NAMES[theme]}</h3>
      <p>{THEME_LINES[theme]}</p>
      <LinkButton tone="primary" href={ROUTES.puzzles(theme)}>
        {t`Practise it`}
      </LinkButton>
    </div>
  );
}

/** What the reviews of your latest games add up to, at every level and with help or without. */
export function MistakesCard({ rows }: { rows: readonly Row[] }) {
  const kept = useCollection(summaries);
  if (!kept) return null;
  const found = mistakesIn(rows, kept);
  const losses = found.losses.map(({ loss }) => Math.round(loss));
  return (
    <Card title={t`What mistakes cost you`} className={styles.mistakes}>
      {losses.length === 0 ? (
        <p>
          {t`Finish a game and let the coach review it. What your mistakes cost will show here, game by game.`}
        </p>
      ) : (
        <CostBars costs={losses} caption={trendWords(losses)} />
      )}
      {found.commonest && <Commonest {...found.commonest} of={losses.length} />}
    </Card>
  );
}
