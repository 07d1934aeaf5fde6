import { isTheme } from '../../coach/lessons/themes';
import { mistakesIn } from '../../store/library/ladder';
import type { Row } from '../../store/library/rows';
import { summaries } from '../../store/library/summaries';
import { counted } from '../../words';
import { THEME_LINES, THEME_NAMES } from '../../words/practice/themes';
import { Card, LinkButton } from '../kit';
import { ROUTES } from '../routes';
import { useCollection } from '../shell/useLibrary';
import styles from './stats.module.css';

const mean = (values: number[]): number =>
  Math.round(values.reduce((sum, value) => sum + value, 0) / values.length);

/** With fewer games than this, a change between the halves is mostly luck. */
const LEAST_FOR_TREND = 6;

function trendWords(losses: number[]): string {
  if (losses.length === 1) return `Mistakes cost you ${mean(losses)} VP in your one reviewed game.`;
  if (losses.length < LEAST_FOR_TREND)
    return `Mistakes cost you ${mean(losses)} VP a game in your ${losses.length} reviewed games.`;
  const half = losses.length >> 1;
  return `Mistakes cost you ${mean(losses.slice(-half))} VP a game in your last ${half} reviewed games, and ${mean(losses.slice(-2 * half, -half))} in the ${half} before.`;
}

function Commonest({ theme, games, of }: { theme: string; games: number; of: number }) {
  if (!isTheme(theme)) return null;
  return (
    <div className={styles.lesson}>
      <p>
        Your commonest lesson, in {games} of {counted(of, 'game')}
      </p>
      <h3>{THEME_NAMES[theme]}</h3>
      <p>{THEME_LINES[theme]}</p>
      <LinkButton tone="primary" href={ROUTES.puzzles(theme)}>
        Practise it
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
  const most = Math.max(1, ...losses);
  return (
    <Card title="What mistakes cost you" className={styles.mistakes}>
      {losses.length === 0 ? (
        <p>
          Finish a game and let the coach review it. What your mistakes cost will show here, game by game.
        </p>
      ) : (
        <figure>
          <figcaption>{trendWords(losses)}</figcaption>
          <div
            role="img"
            aria-label={`VP lost in ${counted(losses.length, 'game')}, oldest first: ${losses.join(', ')}`}
          >
            {losses.map((loss, index) => (
              <span key={index}>
                {loss}
                <i style={{ height: (90 * loss) / most }} />
              </span>
            ))}
          </div>
          <p aria-hidden>Oldest to latest</p>
        </figure>
      )}
      {found.commonest && <Commonest {...found.commonest} of={losses.length} />}
    </Card>
  );
}
