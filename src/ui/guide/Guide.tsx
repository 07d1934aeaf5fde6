import { t } from '@lingui/core/macro';
import { useEffect, useMemo, useState } from 'react';
import { isEquivalent } from '../../engine';
import { undoKind, useGame } from '../../store/game/inPlay';
import { Task } from '../board';
import { Button, Confirm } from '../kit';
import { point } from '../play/marks';
import { Panel } from '../play/Panel';
import styles from './guide.module.css';
import { FAREWELL, GUIDE_SEED, LESSONS, type GuideLesson } from './lessons';
import { progressOf } from './progress';

const HELD_BACK = t`Not now: the guide’s piece has a purple ring.`;

const leave = () => useGame.setState({ guideLeft: true });

/** Each move taken back can still be redone. */
function returnToLesson(): void {
  const game = useGame.getState;
  while (progressOf(game().frames).since > 0 && undoKind(game())) game().undo(true);
}

function LessonPanel({ lesson, number }: { lesson: GuideLesson; number: number }) {
  const [read, setRead] = useState(false);
  const [leaving, setLeaving] = useState(false);
  const prelude = read ? undefined : lesson.prelude;
  useEffect(() => {
    const allows = (move: GuideLesson['move']) => !prelude && isEquivalent(move, lesson.move);
    const why = prelude ? t`Press “Next” in the guide first.` : HELD_BACK;
    return point({
      moves: prelude ? [] : [lesson.move],
      about: (prelude ?? lesson).about ?? [],
      restriction: { allows, why },
    });
  }, [lesson, prelude]);

  const { title, text } = prelude ?? lesson;
  const next = prelude && (
    <Button tone="primary" data-guide-next onClick={() => setRead(true)}>{t`Next`}</Button>
  );
  return (
    <Panel
      name={t({ message: 'Guide', comment: 'The panel that teaches a first game.' })}
      close={t`Leave the guide`}
      buttons={next}
      onClose={() => setLeaving(true)}
    >
      <div aria-live="polite" className={styles.lesson}>
        <h2>
          {title}{' '}
          <small>
            {number}/{LESSONS.length}
          </small>
        </h2>{' '}
        <p>{text}</p>
      </div>
      {!prelude && <Task>{lesson.task}</Task>}
      {leaving && (
        <Confirm
          title={t`Leave the guide?`}
          yes={t({ message: 'Leave it', comment: 'Yes, leave the guide.' })}
          no={t({ message: 'Stay', comment: 'No, stay in the guide.' })}
          danger
          onYes={leave}
          onNo={() => setLeaving(false)}
        >{t`You can then play this game as you like. The menu has a way back.`}</Confirm>
      )}
    </Panel>
  );
}

/** The guided first game. It follows the moves made, so undo and a reload both keep its place. */
export default function Guide() {
  const frames = useGame((game) => game.frames);
  const guided = useGame((game) => game.record?.seed === GUIDE_SEED);
  const { done, since } = useMemo(() => progressOf(frames), [frames]);
  const [lesson, number] = [LESSONS[done], done + 1];
  if (!guided || (!lesson && since > 0)) return null;
  if (lesson && since === 0) return <LessonPanel key={done} lesson={lesson} number={number} />;

  const back = lesson && (
    <Button tone="primary" onClick={returnToLesson}>
      {t`Back to lesson ${number}`}
    </Button>
  );
  return (
    <Panel
      name={t({ message: 'Guide', comment: 'The panel that teaches a first game.' })}
      close={t`Close the guide`}
      buttons={back}
      onClose={leave}
    >
      <div aria-live="polite" className={styles.lesson}>
        <h2>{lesson ? t`You went your own way` : t`Over to you`}</h2>{' '}
        <p>
          {lesson ? t`The guide can carry on if it takes back the moves that you have made since.` : FAREWELL}
        </p>
      </div>
    </Panel>
  );
}
