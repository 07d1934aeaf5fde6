/** A game's review and par: worked out once, in two workers, and kept with the game round by round. */
import { proxy } from 'comlink';
import { create } from 'zustand';
import type { Par, RoundReview } from '../../coach';
import {
  leadingLessons,
  reviewedRound,
  type Mistake,
  type ReviewedRound,
} from '../../coach/lessons/mistakes';
import { habitCosts, storyOf } from '../../coach/story';
import type { CoachWorker } from '../../coach/worker';
import { ROUNDS } from '../../engine';
import { newRecord, replayChecked, type GameRecord } from '../../records';
import { spawnCoach, workerJob } from '../jobs';
import { keepSummary } from '../library/summaries';
import { gameFingerprint, keptReviews, mergeReviews } from './keptReviews';
import { lessonsOf } from './lessons';
import { positionsOf, readPar, readRounds } from './reading';
import { keepMistake } from './retries';

export interface Reviewed {
  record: GameRecord;
  game: string;
  /** Those graded so far, in order. */
  rounds: readonly ReviewedRound[];
  /** No round is left to grade. */
  complete: boolean;
  par?: Par;
  /** The coach has been set to work on it, so it does not start by itself again. */
  asked?: boolean;
}

/** The game that was last opened. One that came in a link is kept nowhere else. */
export const useReviewed = create<{ reviewed: Reviewed | null }>(() => ({ reviewed: null }));

/** Storage that fails has its own banner, and a review can be made again. */
const ignore = () => undefined;

/** The first that the player made all of: a short chapter opens with moves that were made for them. */
function firstOwnRound(record: GameRecord): number {
  const lastGiven = record.takenOverAt && positionsOf(record)[record.takenOverAt - 1];
  return lastGiven ? lastGiven.round + 1 : 0;
}

/** A chapter is played for its goals, and the coach would play for the score. */
export const hasPar = ({ chapter, takenOverAt }: GameRecord): boolean =>
  chapter === undefined && takenOverAt === undefined;

/** Grades the rounds that a review still lacks, and gives them all. */
export const reviewJob = workerJob<CoachWorker, Reviewed, ReviewedRound[]>({
  spawn: spawnCoach,
  async work(coach, reviewed, report) {
    let { rounds } = reviewed;
    const firstRound = firstOwnRound(reviewed.record) + rounds.length;
    const reportRounds = () => report(((rounds.at(-1)?.round ?? firstRound - 1) + 1) / (ROUNDS + 1));
    function onRound(round: RoundReview) {
      rounds = [...rounds, reviewedRound(round)];
      reportRounds();
      arrive(reviewed, { rounds });
    }
    reportRounds();
    const rest = await coach.review(reviewed.record, proxy(ignore), proxy(onRound), firstRound);
    // The last rounds may not have come in singly yet.
    return [...rounds, ...rest.rounds.slice(rounds.length - reviewed.rounds.length).map(reviewedRound)];
  },
});

export const parJob = workerJob<CoachWorker, Reviewed, Par>({
  spawn: spawnCoach,
  work: (coach, { record }, report) => coach.par(record, report),
});

export const lossIn = (rounds: readonly ReviewedRound[]): number =>
  rounds.reduce((sum, { verdict, cost }) => sum + (verdict === 'mistake' ? cost : 0), 0);

/** The game up to a mistake, whose fingerprint is the key of its retry. */
export const gameBefore = (record: GameRecord, { from }: Mistake): GameRecord =>
  newRecord(record, {}, record.moves.slice(0, from));

async function keepPar(record: GameRecord, { you, andrew, moves }: Par): Promise<void> {
  const isPlayedOut = replayChecked(record).state.step === 'over';
  await keepSummary(record, {
    par: { you, andrew },
    ...(isPlayedOut && { habits: habitCosts(storyOf(record, moves)) }),
  });
}

/** What the ladder and the retries need of a review. */
async function keepFindings({ record, rounds, complete, par }: Reviewed): Promise<void> {
  if (record.id === undefined) return;
  if (par) await keepPar(record, par);
  if (!complete) return;
  const lessons = lessonsOf(rounds, positionsOf(record));
  await keepSummary(record, {
    loss: Math.round(lossIn(rounds)),
    lessons: lessons.flatMap(({ theme }) => theme ?? []),
  });
  if (record.guest) return;
  for (const { mistake } of leadingLessons(lessons)) {
    const before = gameBefore(record, mistake);
    await keepMistake(gameFingerprint(before), before, mistake);
  }
}

async function keepReview({ record, game, rounds, complete, par }: Reviewed): Promise<void> {
  if (record.id === undefined) return;
  const review = { game, [complete ? 'rounds' : 'firstRounds']: rounds, par };
  await keptReviews.update(record.id, (old) => ({
    // Another tab may have got further.
    ...(old && !complete ? mergeReviews(old, review, record) : review),
    par: par ?? old?.par,
  }));
}

const keep = (reviewed: Reviewed) => keepReview(reviewed).then(() => keepFindings(reviewed));

/** Takes in a piece of the coach's work, though another game may have been opened since it was asked for. */
function arrive(asked: Reviewed, piece: Partial<Reviewed>): void {
  const open = useReviewed.getState().reviewed;
  const known = open?.game === asked.game ? open : asked;
  // A round and the whole review come by different channels, in either order.
  if (piece.rounds && known.complete) return;
  const reviewed = { ...known, ...piece };
  if (known === open) useReviewed.setState({ reviewed });
  (piece.par || piece.complete ? keep : keepReview)(reviewed).catch(ignore);
}

async function readKept(record: GameRecord, game: string): Promise<Partial<Reviewed> | undefined> {
  const kept = record.id === undefined ? undefined : await keptReviews.get(record.id).catch(ignore);
  if (!kept) return undefined;
  const positions = positionsOf(record);
  const rounds = kept.game === game ? readRounds(positions, kept.rounds ?? kept.firstRounds) : undefined;
  return {
    ...(rounds && { rounds, complete: kept.rounds !== undefined }),
    par: readPar(positions, kept.par),
  };
}

/** Makes a game the one in `useReviewed`, with whatever was kept of it. It starts no work. */
export async function openReview(record: GameRecord): Promise<Reviewed> {
  const game = gameFingerprint(record);
  const kept = await readKept(record, game);
  const last = useReviewed.getState().reviewed;
  const known = last?.game === game ? last : undefined;
  const isOpen = known && known.record.id === record.id;
  if (isOpen && known.record.guest === record.guest) return known;
  const reviewed: Reviewed = isOpen
    ? { ...known, record }
    : { rounds: [], complete: false, ...known, asked: false, ...kept, record, game };
  // A game from a link has just been put in the library.
  if (known && !kept) keep(reviewed).catch(ignore);
  // It may have been reviewed as someone else's, or by a release that found no habits.
  else keepFindings(reviewed).catch(ignore);
  useReviewed.setState({ reviewed });
  return reviewed;
}

/** Works out whatever is missing, unless that is already under way. */
export function askCoach(reviewed: Reviewed): void {
  useReviewed.setState(({ reviewed: open }) =>
    open?.game === reviewed.game ? { reviewed: { ...open, asked: true } } : {},
  );
  const idle = (job: typeof reviewJob | typeof parJob) => {
    const run = job.current();
    return run?.status !== 'working' || run.input.game !== reviewed.game;
  };
  if (!reviewed.complete && idle(reviewJob))
    void reviewJob.run(reviewed).then((rounds) => rounds && arrive(reviewed, { rounds, complete: true }));
  if (hasPar(reviewed.record) && !reviewed.par && idle(parJob))
    void parJob.run(reviewed).then((par) => par && arrive(reviewed, { par }));
}

/** What has been worked out stays, and the next asking goes on from there. */
export function stopCoach(): void {
  reviewJob.cancel();
  parJob.cancel();
}

/** A finished game of your own is reviewed without being asked, once. */
export async function reviewByItself(record: GameRecord): Promise<void> {
  const reviewed = await openReview(record);
  if (!reviewed.asked && !record.guest) askCoach(reviewed);
}
