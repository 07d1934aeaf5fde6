import { t } from '@lingui/core/macro';
import { useEffect, useMemo, useState } from 'react';
import type { Exercise } from '../../coach/puzzles/marking';
import { nextPuzzle, puzzleOfDay, puzzlesOf } from '../../coach/puzzles/order';
import { lastRoundOf, openPuzzle, type Puzzle } from '../../coach/puzzles/puzzle';
import { hardnessOf } from '../../coach/puzzles/rating';
import { must, type Move, type Table } from '../../engine';
import { newRecord } from '../../records';
import { endsRound } from '../../store/game/plan';
import { DAY_MS } from '../../store/library/days';
import {
  countsAgainOn,
  firstTryOf,
  noteAnswerSeen,
  notePuzzle,
  puzzleResults,
  solvedDays,
  type PuzzleResult,
} from '../../store/practice/progress';
import { DIFFICULTY_NAMES } from '../../words';
import {
  goalWords,
  HARDNESS_NAMES,
  KIND_NAMES,
  ratingWords,
  uncountedWords,
} from '../../words/practice/exercise';
import { redirect, rewrite, ROUTES } from '../routes';
import { Loading } from '../shell/Loading';
import { useCollection } from '../shell/useLibrary';
import { useToday } from '../shell/useToday';
import { Attempts } from './Attempts';
import type { Onward } from './examiner';
import { puzzleExaminer } from './puzzleExaminer';
import { PUZZLE_GAMES, PUZZLES, ratingFrom, unsaved } from './puzzles';

/** What a try at a puzzle counts for: in words, and for the puzzle of the day. */
function useStanding(puzzle: Puzzle, daily: boolean): { words?: string; winsDay: boolean } {
  const today = useToday();
  const results = useCollection(puzzleResults);
  const days = useCollection(solvedDays);
  const [openedAt] = useState(Date.now);
  const result = results?.get(puzzle.id);
  if (!results || !result) return { winsDay: daily };

  const shownToday = result.seen !== undefined && result.seen >= today;
  const countsAgain = countsAgainOn(result, today);
  const uncounted = daily
    ? shownToday && !days?.has(today) && t`You saw the answer, so no try counts as today’s puzzle.`
    : countsAgain && uncountedWords(countsAgain);
  const others = PUZZLES.filter((other) => other !== puzzle);
  const rated =
    firstTryOf(result).at >= openedAt
      ? ratingWords(ratingFrom(results), ratingFrom(results, others))
      : t`Only a first try moves your rating.`;
  return { words: uncounted || rated, winsDay: daily && !shownToday };
}

function OnePuzzle({ puzzle, onward, day }: { puzzle: Puzzle; onward: Onward; day?: string }) {
  const { record, exercise, examiner } = useMemo(() => {
    const { setup, history, ...open } = openPuzzle(must(PUZZLE_GAMES[puzzle.game], 'game'), puzzle);
    const exercise: Exercise = { ...open, cost: puzzle.cost, noise: puzzle.noise };
    return { record: newRecord(setup, {}, history), exercise, examiner: puzzleExaminer(exercise) };
  }, [puzzle]);
  const { words, winsDay } = useStanding(puzzle, day !== undefined);
  function onTried(right: boolean) {
    notePuzzle(puzzle.id, right).catch(unsaved);
    if (right && day && winsDay) solvedDays.put(day, true).catch(unsaved);
  }
  const endsWith = (table: Table, move: Move) =>
    puzzle.kind === 'action'
      ? move.type === 'chooseAction'
      : endsRound(table, move) && table.round === lastRoundOf(puzzle.kind, puzzle.round);
  const level = DIFFICULTY_NAMES[record.difficulty];
  const notes = [
    day && t`Puzzle of the day`,
    `${HARDNESS_NAMES[hardnessOf(puzzle)]} (${puzzle.rating})`,
    t`Andrew at ${level}`,
  ];
  return (
    <Attempts
      title={KIND_NAMES[puzzle.kind]}
      note={notes.filter(Boolean).join(' · ')}
      goal={goalWords(exercise)}
      standing={words}
      record={record}
      endsWith={endsWith}
      examiner={examiner}
      home={ROUTES.puzzles()}
      onward={onward}
      onTried={onTried}
      onShown={() => void noteAnswerSeen(puzzle.id).catch(unsaved)}
    />
  );
}

export function DailyPuzzle() {
  const day = useToday();
  const onward = { label: t`More puzzles`, go: () => redirect(ROUTES.puzzles('all')) };
  return (
    <OnePuzzle key={day} puzzle={puzzleOfDay(PUZZLES, Date.parse(day) / DAY_MS)} onward={onward} day={day} />
  );
}

/** The untried come first, then those that a try can still solve, and the rest last. */
const stalenessOf = (result: PuzzleResult | undefined): number =>
  !result ? 0 : result.solved || countsAgainOn(result) ? 2 : 1;

/** The puzzles of one group, each near your rating. The address names the one on the table. */
export function PuzzleRun({ group, id }: { group: string; id?: string }) {
  const results = useCollection(puzzleResults);
  const [served, setServed] = useState(() => PUZZLES.filter((each) => each.id === id));
  const puzzle = served.at(-1);
  function serve() {
    if (!results) return;
    const staleness = (each: Puzzle) => stalenessOf(results.get(each.id));
    const next = nextPuzzle(puzzlesOf(PUZZLES, group), { rating: ratingFrom(results), staleness, served });
    setServed([...served, next]);
  }
  if (!puzzle) serve();
  useEffect(() => puzzle && rewrite(ROUTES.puzzles(group, puzzle.id)), [group, puzzle]);
  if (!puzzle) return <Loading />;
  return <OnePuzzle key={served.length} puzzle={puzzle} onward={{ label: t`Next`, go: serve }} />;
}
