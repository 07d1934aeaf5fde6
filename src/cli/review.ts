import { reviewGame, type Gap, type Review, type RoundReview } from '../coach';
import { lessonOf, recoveredIn } from '../coach/lessons/mistakes';
import type { Table } from '../engine';
import { replayChecked, type GameRecord } from '../records';
import { accept } from '../records/result';
import { roundName } from '../words';
import { blameWords, luckWords, mistakeWords, roundVerdictWords } from '../words/coach/review';
import { adviceText } from '../words/practice/lessons';
import type { Command } from './command';
import { answerEach, fail } from './files';
import { readCoachFlags } from './coach-flags';

const tenths = (vp: number): number => Number(vp.toFixed(1));
const gapFields = ({ cost, noise }: Gap) => ({ cost: tenths(cost), noise: tenths(noise) });

const roundFields = (review: RoundReview) => ({
  round: review.round,
  ...gapFields(review),
  verdict: review.verdict,
  luck: tenths(review.luck),
  outlook: review.outlook,
  blame: review.blame.map((share) => ({
    ...share.decision,
    move: review.from + share.at,
    ...gapFields(share),
  })),
  coach: review.coach,
});

/** One for each mistake. Its `fix` is the whole round, from the round's first move. */
const lessonFields = (record: GameRecord, { rounds }: Review) =>
  rounds.flatMap(({ round, from, mistake }) => {
    if (!mistake) return [];
    const start = replayChecked({ ...record, moves: record.moves.slice(0, mistake.from) }).state;
    return {
      round,
      text: adviceText(start, lessonOf(start, mistake)),
      recovers: tenths(recoveredIn(mistake)),
      fix: [...record.moves.slice(from, mistake.from), ...mistake.better],
    };
  });

/** Luck smaller than this is not worth a line. */
const NOTABLE_LUCK = 4;

function reviewText(file: string, table: Table, { rounds }: Review): string {
  const lines = rounds.flatMap((review) => [
    `${roundName(review.round).padEnd(10)}${roundVerdictWords(review)}`,
    ...[
      ...(review.verdict === 'mistake' ? review.blame : []).filter(({ cost }) => cost >= 1).map(blameWords),
      mistakeWords(table, review) ?? [],
      ...(Math.abs(review.luck) >= NOTABLE_LUCK ? [luckWords(review)] : []),
    ]
      .flat()
      .map((line) => `${' '.repeat(12)}${line}`),
  ]);
  return [`${file}:`, ...(lines.length > 0 ? lines : ['No round has been completed yet.']), ''].join('\n');
}

export const review: Command = {
  usage: 'FILE… [--effort N] [--json]',
  summary:
    "Grades each completed round of each game record against the coach's, and says which decisions cost most.",
  run(args) {
    const { files, effort, json } = readCoachFlags(args);
    return answerEach(files, json, (input, file) => {
      if (input.kind !== 'game') return fail('This is a score sheet. A review needs a game record.');
      const found = reviewGame(input.game.record, { effort });
      return accept({
        fields: { rounds: found.rounds.map(roundFields), lessons: lessonFields(input.game.record, found) },
        text: reviewText(file, input.game.state, found),
      });
    });
  },
};
