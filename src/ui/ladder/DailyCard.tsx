import { plural, select, t } from '@lingui/core/macro';
import { Plural, Trans } from '@lingui/react/macro';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import { dailiesOf, type Dailies } from '../../store/library/dailies';
import { daysAfter } from '../../store/library/days';
import { againstPar } from '../../store/library/ladder';
import type { GameRow, Row } from '../../store/library/rows';
import type { Summaries } from '../../store/library/summaries';
import { dayWords, signed } from '../../words/format';
import { Button, Card, Icon, LinkButton } from '../kit';
import { ROUTES } from '../routes';
import { levelWords, RESULT_LOOKS, roundWords, wayInto } from '../shell/rowWords';
import { useToday } from '../shell/useToday';
import styles from './daily.module.css';
import { againstParWords } from './words';

/** How a day's game stands, to follow its date and a colon. */
function resultWords(row: GameRow, summaries: Summaries): string {
  const { result } = row;
  if (result === 'playing') return `${roundWords(row)}.`;
  const [level, vp] = [levelWords(row), row.you.total];
  if (result === 'resigned') return t`Resigned at ${level}.`;
  const outcome =
    row.assisted.length > 0
      ? select(result, {
          won: `Won at ${level} with ${vp} VP, assisted`,
          lost: `Lost at ${level} with ${vp} VP, assisted`,
          other: `Shared victory at ${level} with ${vp} VP, assisted`,
        })
      : select(result, {
          won: `Won at ${level} with ${vp} VP`,
          lost: `Lost at ${level} with ${vp} VP`,
          other: `Shared victory at ${level} with ${vp} VP`,
        });
  const gap = againstPar(row, summaries);
  return gap === undefined
    ? `${outcome}. ${t`Its review gives par.`}`
    : `${outcome}: ${againstParWords(gap)}.`;
}

/** The weeks, from Monday, that hold a month. `first` is its first day. */
function weeksOf(first: string): string[][] {
  const weeks = [];
  let monday = daysAfter(first, -((new Date(first).getUTCDay() + 6) % 7));
  for (; monday.slice(0, 7) <= first.slice(0, 7); monday = daysAfter(monday, 7))
    weeks.push(Array.from({ length: 7 }, (_, day) => daysAfter(monday, day)));
  return weeks;
}

function Day({ day, row, summaries }: { day: string; row?: GameRow; summaries: Summaries }) {
  const number = Number(day.slice(8));
  if (!row) return <span>{number}</span>;
  const gap = againstPar(row, summaries);
  const words = `${dayWords(day, { day: 'numeric', month: 'long' })}: ${resultWords(row, summaries)}`;
  return (
    <a href={wayInto(row).href} aria-label={words} title={words} data-result={row.result}>
      {number}
      <b>
        <Icon name={RESULT_LOOKS[row.result].icon} />
        {gap !== undefined && signed(gap)}
      </b>
    </a>
  );
}

function Calendar({
  games,
  summaries,
  today,
}: Pick<Dailies, 'games'> & { summaries: Summaries; today: string }) {
  const firstOf = (day: string) => `${day.slice(0, 8)}01`;
  const [month, setMonth] = useState(firstOf(today));
  const [earliest = today] = games.keys();
  const weeks = weeksOf(month);
  // A button that has reached its end is not disabled outright, which would drop the focus.
  const turn = (label: string, to: string, allowed: boolean, Arrow: typeof ChevronLeft) => (
    <Button
      tone="quiet"
      aria-label={label}
      aria-disabled={!allowed}
      onClick={() => allowed && setMonth(firstOf(to))}
    >
      <Arrow size={18} />
    </Button>
  );
  const title = dayWords(month, { month: 'long', year: 'numeric' });
  return (
    <div className={styles.calendar}>
      <header>
        {turn(t`Earlier month`, daysAfter(month, -1), earliest < month, ChevronLeft)}
        <h3 aria-live="polite">{title}</h3>
        {turn(t`Later month`, daysAfter(month, 31), month < firstOf(today), ChevronRight)}
      </header>
      <table aria-label={title}>
        <thead>
          <tr>
            {weeks[0]?.map((day) => (
              <th key={day} scope="col">
                {dayWords(day, { weekday: 'short' })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr key={week[0]}>
              {week.map((day) => (
                <td key={day} aria-current={day === today ? 'date' : undefined}>
                  {firstOf(day) === month && <Day day={day} row={games.get(day)} summaries={summaries} />}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {games.size > 0 && <p>{t`A star is a win. The figure is your score against par.`}</p>}
    </div>
  );
}

function wayIntoToday(game?: GameRow): { label: string; href: string } {
  if (!game) return { label: t`Play today’s deal`, href: ROUTES.daily };
  const label = game.result === 'playing' ? t`Resume today’s deal` : t`Review today’s deal`;
  return { label, href: wayInto(game).href };
}

export function DailyCard({ rows, summaries }: { rows: readonly Row[]; summaries: Summaries }) {
  const today = useToday();
  const { games, streak, bestStreak } = dailiesOf(rows, today);
  const todays = games.get(today);
  const result = todays && resultWords(todays, summaries);
  const { label, href } = wayIntoToday(todays);
  return (
    <Card title={t`Deal of the day`} className={styles.daily}>
      <div className={styles.today}>
        <p className={styles.streak}>
          <Plural
            value={streak}
            one={
              <Trans>
                <b>{streak}</b> day in a row
              </Trans>
            }
            other={
              <Trans>
                <b>{streak}</b> days in a row
              </Trans>
            }
          />
          {bestStreak > streak && (
            <span>{plural(bestStreak, { one: 'Your longest: # day', other: 'Your longest: # days' })}</span>
          )}
        </p>
        <p>
          {result ? t`Today: ${result}` : t`Everyone gets the same deal today. How near par can you come?`}
        </p>
        <LinkButton tone={todays && todays.result !== 'playing' ? 'plain' : 'primary'} href={href}>
          {label}
        </LinkButton>
      </div>
      <Calendar key={today} games={games} summaries={summaries} today={today} />
    </Card>
  );
}
