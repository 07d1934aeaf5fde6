import { plural, t } from '@lingui/core/macro';
import { useEffect, useState } from 'react';
import { THEMES } from '../../coach/lessons/themes';
import { DRILLS, type Drill } from '../../coach/puzzles/drills';
import { puzzleOfDay, puzzlesOf } from '../../coach/puzzles/order';
import { PUZZLE_KINDS, type PuzzleKind } from '../../coach/puzzles/puzzle';
import { HARDNESSES } from '../../coach/puzzles/rating';
import { DAY_MS } from '../../store/library/days';
import { dailyRun, drillRecords, puzzleResults, solvedDays } from '../../store/practice/progress';
import { dueRetries, keptMistakes } from '../../store/practice/retries';
import {
  DRILL_WORDS,
  HARDNESS_NAMES,
  KIND_LINES,
  KIND_NAMES,
  ratingWords,
} from '../../words/practice/exercise';
import { THEME_LINES, THEME_NAMES } from '../../words/practice/themes';
import { Icon, LinkButton, type IconName } from '../kit';
import { THEME_ICONS } from '../review/coach/themes';
import { ROUTES } from '../routes';
import { Page } from '../shell/Page';
import { useCollection } from '../shell/useLibrary';
import { useToday } from '../shell/useToday';
import styles from './hall.module.css';
import { PUZZLES, ratingFrom, unsaved } from './puzzles';

const KIND_ICONS: Record<PuzzleKind, IconName> = {
  action: 'any',
  turn: 'department',
  opening: 'housing',
  finish: 'vp',
  ending: 'railroad',
};
const DRILL_ICONS: Record<Drill, IconName> = { network: 'link', slide: 'slide' };

interface TileProps {
  href: string;
  icon: IconName;
  name: string;
  line: string;
  tally: string;
  share?: number;
}

const Tile = ({ href, icon, name, line, tally, share }: TileProps) => (
  <li>
    <a href={href} className={styles.tile} data-complete={share === 1 || undefined}>
      <Icon name={share === 1 ? 'check' : icon} />
      <b>{name}</b> <span>{line}</span>{' '}
      <small>
        {share !== undefined && <i style={{ backgroundSize: `${share * 100}% 100%` }} />}
        {tally}
      </small>
    </a>
  </li>
);

const Ticket = ({ href, name, line, done }: { href: string; name: string; line: string; done?: boolean }) => (
  <a href={href} className={styles.ticket}>
    <span>
      <b>{name}</b> {line}
    </span>
    <Icon name={done ? 'check' : 'arrow'} />
  </a>
);

const recordWords = (run = 0) => (run > 0 ? t`Your best run is ${run}` : t`As many as you like`);

/** Today's practice, and every puzzle by kind and by theme, with how far you have come. */
export function PuzzleHall() {
  const results = useCollection(puzzleResults);
  const days = useCollection(solvedDays);
  const mistakes = useCollection(keptMistakes);
  const records = useCollection(drillRecords);
  const today = useToday();
  const [due, setDue] = useState(0);
  useEffect(() => void dueRetries(today).then(({ length }) => setDue(length), unsaved), [today, mistakes]);
  const run = days ? dailyRun(days, today) : 0;
  const coming = [...(mistakes?.values() ?? [])].filter((kept) => kept.due !== null).length;
  const daily = puzzleOfDay(PUZZLES, Date.parse(today) / DAY_MS);
  const dailyLine = [
    days?.has(today) ? t({ message: 'Solved', comment: 'Of today’s puzzle.' }) : KIND_NAMES[daily.kind],
    run > 1 && plural(run, { other: '# days running' }),
  ];

  function progress(group: string) {
    const all = puzzlesOf(PUZZLES, group);
    const [solved, total] = [all.filter(({ id }) => results?.get(id)?.solved).length, all.length];
    return { href: ROUTES.puzzles(group), tally: t`${solved} of ${total}`, share: solved / total };
  }
  const [solved, total] = [PUZZLES.filter(({ id }) => results?.get(id)?.solved).length, PUZZLES.length];

  return (
    <Page title={t`Puzzles`}>
      <div className={styles.hall}>
        <div className={styles.hero}>
          <h1>{t`Puzzles`}</h1>
          <p>
            {t`A turn or a few from a real game, chosen to suit you.`}{' '}
            <b>{results && ratingWords(ratingFrom(results))}</b>
          </p>
          <div>
            <Ticket
              href={ROUTES.dailyPuzzle}
              name={t`Puzzle of the day`}
              line={dailyLine.filter(Boolean).join(' · ')}
              done={days?.has(today)}
            />
            {due > 0 && (
              <Ticket
                href={ROUTES.puzzles('mistakes')}
                name={t`Put it right`}
                line={plural(due, {
                  one: '# mistake of yours, back today',
                  other: '# mistakes of yours, back today',
                })}
              />
            )}
            <Ticket
              href={ROUTES.puzzles('all')}
              name={t`The next puzzle`}
              line={t`${solved} of ${total} solved`}
            />
          </div>
          {due === 0 && coming > 0 && (
            <p>
              {plural(coming, {
                one: '# mistake from your own games will come back here.',
                other: '# mistakes from your own games will come back here.',
              })}
            </p>
          )}
        </div>

        <h2>{t`By kind`}</h2>
        <ul>
          {PUZZLE_KINDS.map((kind) => (
            <Tile
              key={kind}
              {...progress(kind)}
              icon={KIND_ICONS[kind]}
              name={KIND_NAMES[kind]}
              line={KIND_LINES[kind]}
            />
          ))}
        </ul>
        <nav aria-label={t`By difficulty`}>
          {HARDNESSES.map((hardness) => (
            <LinkButton key={hardness} href={ROUTES.puzzles(hardness)}>
              {HARDNESS_NAMES[hardness]} <small>{progress(hardness).tally}</small>
            </LinkButton>
          ))}
        </nav>

        <h2>{t`By theme`}</h2>
        <ul>
          {THEMES.map((theme) => (
            <Tile
              key={theme}
              {...progress(theme)}
              icon={THEME_ICONS[theme]}
              name={THEME_NAMES[theme]}
              line={THEME_LINES[theme]}
            />
          ))}
        </ul>

        <h2>{t`Drills`}</h2>
        <ul>
          {DRILLS.map((drill) => (
            <Tile
              key={drill}
              {...DRILL_WORDS[drill]}
              href={ROUTES.puzzles('drill', drill)}
              icon={DRILL_ICONS[drill]}
              tally={recordWords(records?.get(drill))}
            />
          ))}
        </ul>
      </div>
    </Page>
  );
}
