/** A game's review and par: worked out once, in two workers, and kept with the game. */
import { proxy } from 'comlink';
import { create } from 'zustand';
import type { Par, Review, RoundReview } from '../../coach';
import { leadingLessons, lessonsIn, reviewedRound, type ReviewedRound } from '../../coach/lessons/mistakes';
import type { CoachWorker } from '../../coach/worker';
import { must, ROUNDS } from '../../engine';
import { newRecord, type GameRecord } from '../../records';
import { fingerprint, setupFingerprint } from '../../records/identity';
import { spawnCoach, workerJob } from '../jobs';
import { gameCollection } from '../library/collections';
import { keepSummary } from '../library/summaries';
import { keepMistake } from './progress';
import { positionsOf, readPar, readRounds } from './reading';

export const reviewJob = workerJob<CoachWorker, GameRecord, Review, ReviewedRound>({
  spawn: spawnCoach,
  work: (coach, record, report) =>
    coach.review(
      record,
      proxy(() => {}),
      proxy((round: RoundReview) => report((round.round + 1) / (ROUNDS + 1), reviewedRound(round))),
    ),
});

export const parJob = workerJob<CoachWorker, GameRecord, Par>({
  spawn: spawnCoach,
  work: (coach, record, report) => coach.par(record, report),
});

export const gameFingerprint = (record: GameRecord): string =>
  fingerprint([setupFingerprint(record), record.moves]);

/** `game` is the fingerprint of what was reviewed, which an undo changes. Par belongs to the deal. */
interface KeptReview {
  game: string;
  rounds?: unknown;
  par?: unknown;
}

const keptReviews = gameCollection<KeptReview>('review', {
  version: 1,
  read: (value) =>
    typeof (Object(value) as KeptReview).game === 'string' ? (value as KeptReview) : undefined,
});

export interface Reviewed {
  record: GameRecord;
  game: string;
  rounds?: ReviewedRound[];
  par?: Par;
  /** The coach has been set to work on it, so it does not start by itself again. */
  asked?: boolean;
}

/** The game that was last opened. One that came in a link is kept nowhere else. */
export const useReviewed = create<{ reviewed: Reviewed | null }>(() => ({ reviewed: null }));

function amend(game: string, change: Partial<Reviewed>): void {
  useReviewed.setState(({ reviewed }) =>
    reviewed?.game === game ? { reviewed: { ...reviewed, ...change } } : {},
  );
}

/** Storage that fails has its own banner, and a review can be made again. */
const ignore = () => undefined;

async function keep(record: GameRecord, { rounds, par }: Pick<Reviewed, 'rounds' | 'par'>): Promise<void> {
  const game = gameFingerprint(record);
  if (record.id === undefined) return;
  await keptReviews.update(record.id, (old) => ({
    game,
    rounds: rounds ?? (old?.game === game ? old.rounds : undefined),
    par: par ?? old?.par,
  }));
  if (par) await keepSummary(record, { par: { you: par.you, andrew: par.andrew } });
  if (!rounds) return;
  const positions = positionsOf(record);
  const lessons = lessonsIn(rounds, (move) => must(positions[move], 'position'));
  await keepSummary(record, {
    loss: Math.round(lossIn(rounds)),
    lessons: lessons.flatMap(({ theme }) => theme ?? []),
  });
  if (record.guest) return;
  for (const { mistake } of leadingLessons(lessons)) {
    const before = newRecord(record, {}, record.moves.slice(0, mistake.from));
    await keepMistake(gameFingerprint(before), before, mistake);
  }
}

export const lossIn = (rounds: readonly ReviewedRound[]): number =>
  rounds.reduce((sum, { verdict, cost }) => sum + (verdict === 'mistake' ? cost : 0), 0);

/** Makes a game the one in `useReviewed`, with whatever was kept of it. It starts no work. */
export async function openReview(record: GameRecord): Promise<Reviewed> {
  const game = gameFingerprint(record);
  const kept = record.id === undefined ? undefined : await keptReviews.get(record.id).catch(ignore);
  const last = useReviewed.getState().reviewed;
  const known = last?.game === game ? last : undefined;
  if (known && known.record.id === record.id) return known;
  const positions = kept ? positionsOf(record) : [];
  const reviewed: Reviewed = {
    record,
    game,
    rounds: (kept?.game === game ? readRounds(positions, kept.rounds) : undefined) ?? known?.rounds,
    par: readPar(positions, kept?.par) ?? known?.par,
  };
  // A game from a link has just been put in the library.
  if (known && !kept) void keep(record, reviewed).catch(ignore);
  useReviewed.setState({ reviewed });
  return reviewed;
}

/** Works out whatever is missing, unless that is already under way. */
export function askCoach({ record, game, rounds, par }: Reviewed): void {
  amend(game, { asked: true });
  const idle = (job: typeof reviewJob | typeof parJob) => {
    const run = job.current();
    return run?.status !== 'working' || gameFingerprint(run.input) !== game;
  };
  const arrive = (part: Pick<Reviewed, 'rounds' | 'par'>) => {
    const latest = useReviewed.getState().reviewed;
    amend(game, part);
    return keep(latest?.game === game ? latest.record : record, part).catch(ignore);
  };
  if (!rounds && idle(reviewJob))
    void reviewJob
      .run(record)
      .then((review) => review && arrive({ rounds: review.rounds.map(reviewedRound) }));
  if (!par && idle(parJob)) void parJob.run(record).then((result) => result && arrive({ par: result }));
}

export function stopCoach(): void {
  reviewJob.cancel();
  parJob.cancel();
}

/** A finished game of your own is reviewed without being asked, once. */
export async function reviewByItself(record: GameRecord): Promise<void> {
  const reviewed = await openReview(record);
  if (!reviewed.asked && !record.guest) askCoach(reviewed);
}
