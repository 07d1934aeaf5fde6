import { t } from '@lingui/core/macro';
import { lessonFrom } from '../../coach/lessons';
import { leadAfter, samePlay, type Exercise, type Mark } from '../../coach/puzzles/marking';
import type { Refutation } from '../../coach/puzzles/refutation';
import { roundsOf } from '../../coach/puzzles/rounds';
import type { Move } from '../../engine';
import { markPuzzleTry, puzzleJob } from '../../store/practice/puzzleMarking';
import { answerLeadWords, markWords, shownWords } from '../../words/practice/exercise';
import { adviceWords, type Advice } from '../../words/practice/lessons';
import { refutationWords, shortfallWords } from '../../words/practice/refutation';
import type { Examiner, Play } from './examiner';
import styles from './solving.module.css';

/** Why the answer beats a play, in their first round. Over several rounds only a detector's reason is sure enough. */
function adviceAgainst({ start, answer }: Pick<Exercise, 'start' | 'answer'>, moves: Move[], cost: number) {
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

const Reason = ({ advice, before }: { advice?: Advice; before?: string | false }) => (
  <p>
    {before} <b>{advice?.idea}</b> {advice?.why}
  </p>
);

/** A try, and where a later round of it went wrong, the coach's play of that round. */
function ownPlays(exercise: Exercise, moves: Move[], mark: Mark | undefined): { own: Play; mended?: Play } {
  const name = t`Your try`;
  const refutation = mark?.refutation;
  if (!refutation) return { own: { name, start: exercise.start, moves } };
  const { instead } = refutation;
  const { start, moves: answer } = instead ?? { start: exercise.start, moves: exercise.answer };
  const { round } = start;
  const faulty = roundsOf(exercise.start, moves).find((each) => each.start.round === round)?.moves ?? moves;
  const advice = adviceAgainst({ start, answer }, faulty, refutation.blamed?.cost ?? mark.cost);
  const comment = <Refuted refutation={refutation} idea={advice?.idea} />;
  return {
    own: { name, start: refutation.start, moves: refutation.moves, round, comment },
    mended: instead && {
      name: t({ message: 'The coach’s', comment: 'The coach’s turn, beside yours.' }),
      ...instead,
      other: faulty,
      comment: <Reason advice={advice} />,
    },
  };
}

export function puzzleExaminer(exercise: Exercise): Examiner<Mark> {
  const { kind, start, answer, tempting, cost } = exercise;
  const advice = adviceAgainst(exercise, tempting, cost);
  const comment = (
    <Reason advice={advice} before={kind === 'ending' && answerLeadWords(leadAfter(start, answer))} />
  );
  return {
    job: puzzleJob,
    mark: (moves) => markPuzzleTry(exercise, moves),
    isRight: ({ result }) => result !== 'failed',
    verdict: ({ mark }) => (mark ? markWords(exercise, mark) : shownWords(exercise)),
    plays({ moves, mark, revealed }) {
      const { own, mended } = moves ? ownPlays(exercise, moves, mark) : {};
      if (own && !revealed) return [own];
      const played = (known: Move[]) => moves !== undefined && samePlay(exercise, moves, known);
      return [
        ...(mended ? [mended] : []),
        { name: t`The answer`, start, moves: answer, other: tempting, comment },
        ...(mended || played(tempting)
          ? []
          : [{ name: t`Tempting`, start, moves: tempting, other: answer, comment }]),
        ...(own && !played(answer) ? [{ ...own, other: answer }] : []),
      ];
    },
  };
}
