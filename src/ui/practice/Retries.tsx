import { t } from '@lingui/core/macro';
import { useEffect, useState } from 'react';
import type { Mistake } from '../../coach/lessons/mistakes';
import { must } from '../../engine';
import { readGame, type GameRecord } from '../../records';
import { positionsOf, readMistake } from '../../store/practice/reading';
import { dueRetries, keptMistakes, settleMistake, type KeptMistake } from '../../store/practice/retries';
import { useReviewed } from '../../store/practice/reviews';
import { retryRoute } from '../review/coach/themes';
import { useReview } from '../review/coach/useReview';
import { goBack, rewrite, ROUTES } from '../routes';
import { Loading } from '../shell/Loading';
import { Notice } from '../shell/Notice';
import { Spoiler } from '../shell/Spoiler';
import { Unopened } from '../shell/Unopened';
import { useEntry } from '../shell/useEntry';
import { useToday } from '../shell/useToday';
import { unsaved } from './puzzles';
import { Retry } from './retry/Retry';

const NoRetry = () => (
  <Notice
    title={t`Nothing to retry here`}
    text={t`Open the game’s review, and choose “Find a better turn” on one of its lessons.`}
  />
);

/** A game's mistakes, the costliest first, from the one in `round` on and round to those before it. */
function GameRetries({ record, round }: { record: GameRecord; round: number }) {
  const { reviewed, rounds, reviewing } = useReview(record);
  const [done, setDone] = useState<number[]>([]);
  const [current, setCurrent] = useState(round);
  // The finished review replaces the rounds that came in one by one, and must not restart the table.
  const [held, setHeld] = useState<{ round: number; mistake: Mistake }>();
  const found = rounds.find((each) => each.round === current)?.mistake;
  if (found && held?.round !== current) setHeld({ round: current, mistake: found });
  useEffect(() => rewrite(retryRoute(record, current)), [record, current]);
  if (!held) return reviewed && !reviewing ? <NoRetry /> : <Loading />;

  const home = record.id ? ROUTES.review(record.id) : ROUTES.library;
  const [next] = rounds
    .filter((each) => each.mistake && each.round !== current && !done.includes(each.round))
    .sort((a, b) => b.cost - a.cost);
  function advance() {
    setDone([...done, current]);
    setCurrent(must(next, 'mistake').round);
  }
  const onward = next ? { label: t`Next`, go: advance } : { label: t`Finish`, go: () => goBack(home) };
  return <Retry key={held.round} game={record} mistake={held.mistake} justRead home={home} onward={onward} />;
}

function KeptGameRetries({ id, round }: { id: string; round: number }) {
  const opened = useEntry(id);
  if (opened?.status !== 'open') return <Unopened opened={opened} />;
  if (opened.entry.kind !== 'game') return <NoRetry />;
  const { record } = opened.entry.game;
  return (
    <Spoiler record={record}>
      <GameRetries record={record} round={round} />
    </Spoiler>
  );
}

/** With no id, it is the game from a link whose review was last open. */
export function ReviewRetries({ id, round }: { id?: string; round: number }) {
  const [linked] = useState(() => useReviewed.getState().reviewed?.record);
  if (id) return <KeptGameRetries id={id} round={round} />;
  return linked ? <GameRetries record={linked} round={round} /> : <NoRetry />;
}

function openMistake(kept: KeptMistake | undefined) {
  const game = readGame(kept?.game);
  const mistake = game.ok && readMistake(positionsOf(game.value.record), kept?.mistake);
  return mistake ? { game: game.value.record, mistake } : undefined;
}

async function mistakesDue(today: string) {
  const all = await keptMistakes.all();
  return (await dueRetries(today)).flatMap((key) => {
    const opened = openMistake(all.get(key));
    // One that does not fit its game could never be got right, and would stay due for ever.
    if (!opened) settleMistake(key).catch(unsaved);
    return opened ?? [];
  });
}

/** The mistakes that have come back today. */
export function DueRetries() {
  const [due, setDue] = useState<Awaited<ReturnType<typeof mistakesDue>> | Error>();
  const [index, setIndex] = useState(0);
  const today = useToday();
  // A new day fills an empty list, but takes no one out of the middle of a try.
  const listedOn = Array.isArray(due) && due.length > 0 ? undefined : today;
  useEffect(() => void (listedOn && mistakesDue(listedOn).then(setDue, setDue)), [listedOn]);
  if (!due) return <Loading />;
  if (due instanceof Error) return <Notice title={t`Your mistakes could not be read`} text={due.message} />;
  const current = due[index];
  if (!current)
    return (
      <Notice
        title={t`Nothing is due today`}
        text={t`The lessons of each game that you finish come back here a day later.`}
      />
    );
  const home = ROUTES.puzzles();
  const last = index === due.length - 1;
  const onward = last
    ? { label: t`Finish`, go: () => goBack(home) }
    : { label: t`Next`, go: () => setIndex(index + 1) };
  const [number, count] = [index + 1, due.length];
  const note = t`From a game of yours · ${number} of ${count}`;
  return <Retry key={index} {...current} note={note} home={home} onward={onward} />;
}
