import { DIFFICULTIES } from '../../engine';
import { dailiesOf } from './dailies';
import { dayOf } from './days';
import { MEDALS, rungIn, type Medal } from './ladder';
import { isOfCampaign, type Row } from './rows';
import { rungAbove, type RungId } from './rungs';
import { isPlayedOut, latestRung, moveUpFrom, type MoveUp } from './stats';
import { summaryOfRow, type Summaries } from './summaries';

interface Standing {
  /** Mistakes from your own games that are due to be tried again. */
  due: number;
  dailySolved: boolean;
  /** The game whose result is on the screen, with its review. */
  shown?: string;
}

export type NextStep =
  | { step: 'mistakes'; due: number }
  | ({ step: 'moveUp' } & MoveUp)
  | { step: 'review' | 'finishDaily'; id: string }
  | { step: 'daily'; streak: number }
  | { step: 'puzzle' }
  | { step: 'medal'; rung: RungId; medal: Medal }
  | { step: 'play'; rung: RungId };

/** The one thing most worth doing now: learn from the last game, then what today offers, then the next medal. */
export function nextStep(
  rows: readonly Row[],
  summaries: Summaries,
  standing: Standing,
  today = dayOf(),
): NextStep {
  const ended = rows.flatMap((row) =>
    row.kind === 'game' && !row.guest && row.result !== 'playing' ? row : [],
  );
  const [latest] = ended;
  const unreviewed = latest && isPlayedOut(latest) && summaryOfRow(latest, summaries).loss === undefined;
  if (unreviewed && !isOfCampaign(latest) && latest.id !== standing.shown)
    return { step: 'review', id: latest.id };
  if (standing.due > 0) return { step: 'mistakes', due: standing.due };
  const moveUp = moveUpFrom(rows);
  if (moveUp) return { step: 'moveUp', ...moveUp };
  if (latest) {
    const { games, streak } = dailiesOf(rows, today);
    const todays = games.get(today);
    if (!todays) return { step: 'daily', streak };
    if (todays.result === 'playing') return { step: 'finishDaily', id: todays.id };
    if (!standing.dailySolved) return { step: 'puzzle' };
  }
  const rung = latestRung(ended) ?? DIFFICULTIES[0];
  const { medals } = rungIn(rows, summaries, rung);
  const medal = MEDALS.find((each) => !medals.includes(each));
  return medal ? { step: 'medal', rung, medal } : { step: 'play', rung: rungAbove(rung) ?? rung };
}
