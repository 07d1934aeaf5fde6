import { t } from '@lingui/core/macro';
import { useEffect, useMemo, useState } from 'react';
import type { Exercise } from '../../coach/puzzles/marking';
import { nextPuzzle, puzzleOfDay, puzzlesOf } from '../../coach/puzzles/order';
import { openPuzzle, puzzleLesson, type Puzzle } from '../../coach/puzzles/puzzle';
import { must } from '../../engine';
import { newRecord } from '../../records';
import { DAY_MS } from '../../store/library/days';
import {
  countsAgainOn,
  noteAnswerSeen,
  notePuzzle,
  puzzleResults,
  solvedDays,
} from '../../store/practice/progress';
import { DIFFICULTY_NAMES } from '../../words';
import { HARDNESS_NAMES, KIND_NAMES, uncountedWords } from '../../words/practice/exercise';
import { redirect, rewrite, ROUTES } from '../routes';
import { Loading } from '../shell/Loading';
import { useCollection } from '../shell/useLibrary';
import { useToday } from '../shell/useToday';
import type { Onward } from './Marked';
import { PUZZLE_GAMES, PUZZLES, unsaved } from './puzzles';
import { Solving } from './Solving';

function OnePuzzle({ puzzle, onward, day }: { puzzle: Puzzle; onward: Onward; day?: string }) {
  const { record, exercise } = useMemo(() => {
    const open = openPuzzle(must(PUZZLE_GAMES[puzzle.game], 'game'), puzzle);
    const { kind, cost, noise } = puzzle;
    const { start, answer, tempting: wrong } = open;
    const exercise: Exercise = { kind, cost, noise, start, answer, wrong, lesson: puzzleLesson(open, cost) };
    return { record: newRecord(open.setup, {}, open.history), exercise };
  }, [puzzle]);
  const results = useCollection(puzzleResults);
  const days = useCollection(solvedDays);
  const result = results?.get(puzzle.id);
  const shownToday = day !== undefined && result?.seen !== undefined && result.seen >= day && !days?.has(day);
  function onTried(right: boolean) {
    notePuzzle(puzzle.id, right).catch(unsaved);
    if (right && day && !shownToday) solvedDays.put(day, true).catch(unsaved);
  }
  const countsAgain = countsAgainOn(result, useToday());
  const standing = day
    ? shownToday && t`You have seen the answer, so a try does not count as today’s puzzle.`
    : countsAgain && uncountedWords(countsAgain);
  const notes = [
    day && 'Puzzle of the day',
    HARDNESS_NAMES[puzzle.hardness],
    `Andrew at ${DIFFICULTY_NAMES[record.difficulty]}`,
  ];
  return (
    <Solving
      title={KIND_NAMES[puzzle.kind]}
      note={notes.filter(Boolean).join(' · ')}
      record={record}
      exercise={exercise}
      home={ROUTES.puzzles()}
      onward={onward}
      standing={standing || undefined}
      onTried={onTried}
      onShown={() => void noteAnswerSeen(puzzle.id).catch(unsaved)}
    />
  );
}

export function DailyPuzzle() {
  const day = useToday();
  const onward = { label: 'More puzzles', go: () => redirect(ROUTES.puzzles('all')) };
  return (
    <OnePuzzle key={day} puzzle={puzzleOfDay(PUZZLES, Date.parse(day) / DAY_MS)} onward={onward} day={day} />
  );
}

/** The puzzles of one group, the unsolved first. The address names the one on the table. */
export function PuzzleRun({ group, id }: { group: string; id?: string }) {
  const results = useCollection(puzzleResults);
  const puzzles = useMemo(() => puzzlesOf(PUZZLES, group), [group]);
  const [puzzle, setPuzzle] = useState(() => PUZZLES.find((each) => each.id === id));
  const following = results && nextPuzzle(puzzles, (each) => results.get(each)?.solved === true, puzzle?.id);
  if (!puzzle && following) setPuzzle(following);
  useEffect(() => puzzle && rewrite(ROUTES.puzzles(group, puzzle.id)), [group, puzzle]);
  if (!puzzle) return <Loading />;
  return (
    <OnePuzzle key={puzzle.id} puzzle={puzzle} onward={{ label: 'Next', go: () => setPuzzle(following) }} />
  );
}
