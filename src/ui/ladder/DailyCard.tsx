import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import { daysAfter } from '../../store/library/days';
import { againstPar, dailiesOf, type Dailies } from '../../store/library/ladder';
import type { GameRow, Row } from '../../store/library/rows';
import type { KeptSummary } from '../../store/library/summaries';
import { counted, DIFFICULTY_NAMES, signed } from '../../words';
import { Button, Card, Icon, LinkButton } from '../kit';
import { ROUTES } from '../routes';
import { RESULT_LOOKS, roundWords, wayInto } from '../shell/rowWords';
import { useToday } from '../shell/useToday';
import styles from './daily.module.css';
import { againstParWords } from './words';

type Summaries = ReadonlyMap<string, KeptSummary>;

const dateWords = (day: string, form: Intl.DateTimeFormatOptions): string =>
  new Date(day).toLocaleDateString('en-GB', { ...form, timeZone: 'UTC' });

function resultWords(row: GameRow, summaries: Summaries): string {
  if (row.result === 'playing') return `${roundWords(row)}.`;
  const gap = againstPar(row, summaries);
  const result = `${RESULT_LOOKS[row.result].words} at ${DIFFICULTY_NAMES[row.difficulty]}`;
  if (row.result === 'resigned') return `${result}.`;
  const scored = `${result} with ${row.you.total} VP${row.assisted.length > 0 ? ', assisted' : ''}`;
  return gap === undefined ? `${scored}. Its review gives par.` : `${scored}: ${againstParWords(gap)}.`;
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
  const words = `${dateWords(day, { day: 'numeric', month: 'long' })}: ${resultWords(row, summaries)}`;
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
  const title = dateWords(month, { month: 'long', year: 'numeric' });
  return (
    <div className={styles.calendar}>
      <header>
        {turn('Earlier month', daysAfter(month, -1), earliest < month, ChevronLeft)}
        <h3 aria-live="polite">{title}</h3>
        {turn('Later month', daysAfter(month, 31), month < firstOf(today), ChevronRight)}
      </header>
      <table aria-label={title}>
        <thead>
          <tr>
            {weeks[0]?.map((day) => (
              <th key={day} scope="col">
                {dateWords(day, { weekday: 'short' })}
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
      {games.size > 0 && <p>A star is a win. The figure is your score against par.</p>}
    </div>
  );
}

export function DailyCard({ rows, summaries }: { rows: readonly Row[]; summaries: Summaries }) {
  const today = useToday();
  const { games, streak, bestStreak } = dailiesOf(rows, today);
  const todays = games.get(today);
  const way = todays ? wayInto(todays) : { verb: 'Play', href: ROUTES.daily };
  return (
    <Card title="Deal of the day" className={styles.daily}>
      <div className={styles.today}>
        <p className={styles.streak}>
          <b>{streak}</b> {streak === 1 ? 'day' : 'days'} in a row
          {bestStreak > streak && <span>Your longest: {counted(bestStreak, 'day')}</span>}
        </p>
        <p>
          {todays
            ? `Today: ${resultWords(todays, summaries)}`
            : 'Everyone gets the same deal today. How near par can you come?'}
        </p>
        <LinkButton tone={todays && todays.result !== 'playing' ? 'plain' : 'primary'} href={way.href}>
          {way.verb} today’s deal
        </LinkButton>
      </div>
      <Calendar key={today} games={games} summaries={summaries} today={today} />
    </Card>
  );
}
