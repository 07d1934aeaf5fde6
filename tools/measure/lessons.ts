/** Reviews weakly played games, and grades each lesson's fix afresh against the turn that was played. */
import { countFlag } from '../../src/cli/flags';
import { gapBetween, gradeTurn, reviewGame } from '../../src/coach';
import { leadingLessons, lessonsIn, reviewedRound, type RoundLesson } from '../../src/coach/lessons/mistakes';
import { replayChecked } from '../../src/records';
import { mean, printRow, shareWords } from './statistics';
import { weakGame } from './weak';

const games = countFlag('games', process.argv[2] ?? '30', 1);
const prefix = process.argv[3] ?? 'unseen-lessons';
/** The seed picks the sampled decks, so these are not those on which the lesson was found. */
const afresh = { seed: 'other decks' };

const results: (RoundLesson & { recovered: number; leads: boolean })[] = [];
for (let game = 0; game < games; game++) {
  const record = weakGame(`${prefix}-${game}`);
  const before = (move: number) => replayChecked({ ...record, moves: record.moves.slice(0, move) }).state;
  const lessons = lessonsIn(reviewGame(record).rounds.map(reviewedRound), before);
  const leading = leadingLessons(lessons).map(({ round }) => round);
  for (const lesson of lessons) {
    const { from, yours, better } = lesson.mistake;
    const start = before(from);
    const recovered =
      lesson.kind === 'action'
        ? gradeTurn(start, yours, afresh).cost - gradeTurn(start, better, afresh).cost
        : gapBetween(start, better, yours, afresh).cost;
    results.push({ ...lesson, recovered, leads: leading.includes(lesson.round) });
  }
  console.error(`${game + 1} games: ${shareWords(results.map(paid))}`);
}

function paid({ recovered, recovers }: (typeof results)[number]): boolean {
  return recovered >= recovers / 2;
}

function report(name: string, some: typeof results): void {
  const [claimed, recovered] = [
    mean(some.map((each) => each.recovers)),
    mean(some.map((each) => each.recovered)),
  ];
  printRow(name, shareWords(some.map(paid)), claimed.toFixed(1), recovered.toFixed(1));
}

report('All', results);
report(
  'The three that lead a review',
  results.filter(({ leads }) => leads),
);
for (const kind of ['changes', 'action', 'plan'])
  report(
    kind,
    results.filter((each) => each.kind === kind),
  );
report(
  'In the setup',
  results.filter(({ round }) => round === 0),
);
const sizes = results.flatMap(({ kind, changes }) => (kind === 'changes' ? changes.length : []));
console.log(`Changes in a short fix: ${mean(sizes).toFixed(1)}`);
console.log(`With a detector's reason: ${shareWords(results.map(({ insight }) => insight !== null))}`);
