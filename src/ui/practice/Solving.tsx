import { t } from '@lingui/core/macro';
import type { ComponentProps } from 'react';
import { samePlay, type Exercise, type Mark } from '../../coach/puzzles/marking';
import type { Move, Table } from '../../engine';
import { markingJob, markTry } from '../../store/practice/grading';
import { goalWords, markWords, shownWords } from '../../words/practice/exercise';
import { lessonWords, PUZZLE_SIDES, sidesOf } from '../../words/practice/lessons';
import { YOU } from '../../words/voice';
import { Attempts } from './Attempts';
import type { Examiner, Play } from './examiner';

const isChoice = (_: Table, { type }: Move) => type === 'chooseAction';

function examinerOf(exercise: Exercise): Examiner<Mark> {
  const { kind, start, answer, wrong, lesson } = exercise;
  const retrying = kind === 'retry';
  return {
    job: markingJob,
    mark: (moves) => markTry(exercise, moves),
    isRight: ({ result }) => result !== 'failed',
    verdict: ({ mark }) => (mark ? markWords(exercise, mark) : shownWords(exercise)),
    plays({ moves, mark, revealed }) {
      const own = mark?.lesson?.insight || kind !== 'action' ? mark?.lesson : undefined;
      const [ownCause] = own ? lessonWords(start, own, sidesOf(YOU)) : [];
      const tried: Play[] = moves ? [{ name: t`Your try`, start, moves, comment: <p>{ownCause}</p> }] : [];
      if (!revealed) return tried;
      const [cause, instead] = lessonWords(start, lesson, retrying ? sidesOf(YOU) : PUZZLE_SIDES);
      const comment = (
        <p>
          {cause} <b>{instead}</b>
        </p>
      );
      const differs = moves && !samePlay(exercise, moves, answer) && !samePlay(exercise, moves, wrong);
      return [
        { name: retrying ? t`The coach’s` : t`The answer`, start, moves: answer, other: wrong, comment },
        { name: retrying ? t`In the game` : t`Tempting`, start, moves: wrong, other: answer, comment },
        ...(differs ? tried.map((play) => ({ ...play, other: answer })) : []),
      ];
    },
  };
}

type Props = Omit<ComponentProps<typeof Attempts>, 'goal' | 'endsWith' | 'examiner'> & { exercise: Exercise };

export const Solving = ({ exercise, ...props }: Props) => (
  <Attempts
    {...props}
    goal={goalWords(exercise)}
    endsWith={exercise.kind === 'action' ? isChoice : undefined}
    examiner={examinerOf(exercise)}
  />
);
