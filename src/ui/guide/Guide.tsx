import { useEffect, useState } from 'react';
import { useGame } from '../../store/game/inPlay';
import { Button } from '../kit';
import { useMarks } from '../play/marks';
import styles from './guide.module.css';
import { FAREWELL, GUIDE_SEED, LESSONS } from './lessons';
import { lessonsDone, sameLesson } from './progress';

/** The guided first game. It follows the moves made, so undo and a reload both keep its place. */
export default function Guide() {
  const [left, setLeft] = useState(false);
  const done = useGame((game) =>
    left || game.record?.seed !== GUIDE_SEED ? null : lessonsDone(game.frames),
  );
  const lesson = done === null ? undefined : LESSONS[done];

  useEffect(() => {
    if (!lesson) return;
    const why = 'The guide has another move in mind. Leave the guide to play as you like.';
    useMarks.setState({
      moves: [lesson.move],
      restriction: { allows: (move) => sameLesson(move, lesson.move), why },
    });
    return () => useMarks.setState({ moves: [], restriction: null });
  }, [lesson]);

  if (done === null) return null;
  return (
    <section aria-label="Guide" className={styles.guide}>
      <div aria-live="polite">
        <h2>
          {lesson?.title ?? 'Over to you'}{' '}
          {lesson && (
            <small>
              {done + 1} of {LESSONS.length}
            </small>
          )}
        </h2>
        <p>
          {lesson?.text ?? FAREWELL} {lesson && <strong>{lesson.task}</strong>}
        </p>
      </div>
      <Button onClick={() => setLeft(true)}>{lesson ? 'Leave the guide' : 'Close the guide'}</Button>
    </section>
  );
}
