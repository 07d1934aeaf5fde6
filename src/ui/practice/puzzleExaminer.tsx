import { t } from '@lingui/core/macro';
import { lessonFrom } from '../../coach/lessons';
import { leadAfter, samePlay, type Exercise, type Mark } from '../../coach/puzzles/marking';
import type { Refutation } from '../../coach/puzzles/refutation';
import { roundsOf } from '../../coach/puzzles/rounds';
import type { Move } from '../../engine';
import { markPuzzleTry, puzzleJob } from '../../store/practice/puzzleMarking';
import { answerLeadWords, markWords, shownWords } from '../../words/practice/exercise';
import { adviceWords } from '../../words/practice/lessons';
import { refutationWords, shortfallWords } from '../../words/practice/refutation';
import type { Examiner, Play } from './examiner';
import styles from './solving.module.css';

/** Why the answer beats a play, in their first round. Over several rounds only a detector's reason is sure enough. */
function adviceAgainst({ start, answer }: Exercise, moves: Move[], cost: number) {
  const [worse, better] = [roundsOf(start, moves), roundsOf(start, answer)];
  const lesson = lessonFrom(start, worse[0]?.moves ?? [], better[0]?.moves ?? [], cost);
  return lesson.insight || better.length === 1 ? adviceWords(start, lesson) : undefined;
}

const Refuted = ({ refutation, idea }: { refutation: Refutation; idea?: string }) => (
  <div>
    <p>{refutationWords(refutation)}</p>
    <ul className={styles.shortfalls}>
      {refutation.shortfalls.map(shortfallWords).map((words) => (
        <li key={words}>{words}</li>
      ))}
    </ul>
    {idea && <b>{idea}</b>}
  </div>
);

function ownPlay(exercise: Exercise, moves: Move[], mark: Mark | undefined): Play {
  const name = t`Your try`;
  const refutation = mark?.refutation;
  if (!refutation) return { name, start: exercise.start, moves };
  const round = refutation.blamed?.round ?? refutation.lostIn ?? exercise.start.round;
  const advice = round === exercise.start.round ? adviceAgainst(exercise, moves, mark.cost) : undefined;
  const comment = <Refuted refutation={refutation} idea={advice?.idea} />;
  return { name, start: refutation.start, moves: refutation.moves, round, comment };
}

export function puzzleExaminer(exercise: Exercise): Examiner<Mark> {
  const { kind, start, answer, tempting, cost } = exercise;
  const advice = adviceAgainst(exercise, tempting, cost);
  const comment = (
    <p>
      {kind === 'ending' && answerLeadWords(leadAfter(start, answer))} <b>{advice?.idea}</b> {advice?.why}
    </p>
  );
  return {
    job: puzzleJob,
    mark: (moves) => markPuzzleTry(exercise, moves),
    isRight: ({ result }) => result !== 'failed',
    verdict: ({ mark }) => (mark ? markWords(exercise, mark) : shownWords(exercise)),
    plays({ moves, mark, revealed }) {
      const own = moves ? [ownPlay(exercise, moves, mark)] : [];
      if (!revealed) return own;
      const played = (known: Move[]) => moves !== undefined && samePlay(exercise, moves, known);
      return [
        { name: t`The answer`, start, moves: answer, other: tempting, comment },
        ...(played(tempting) ? [] : [{ name: t`Tempting`, start, moves: tempting, other: answer, comment }]),
        ...(played(answer) ? [] : own.map((play) => ({ ...play, other: answer }))),
      ];
    },
  };
}
