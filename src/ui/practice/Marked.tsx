import { useMemo, useState, type ReactNode } from 'react';
import { samePlay, type Exercise, type Mark } from '../../coach/puzzles/marking';
import type { Move } from '../../engine';
import type { GameRecord } from '../../records';
import { framesOf } from '../../store/game/frames';
import { markingJob } from '../../store/practice/grading';
import { markWords, shownWords } from '../../words/practice/exercise';
import { lessonWords, PUZZLE_SIDES, sidesOf } from '../../words/practice/lessons';
import { YOU } from '../../words/voice';
import { Board, BoardSurface, panesHolding, Standings, usePanes } from '../board';
import { Button, Icon } from '../kit';
import { drawTurn, firstDifference } from '../review/turns/drawn';
import { TurnList } from '../review/turns/TurnList';
import turnStyles from '../review/turns/turns.module.css';
import { TurnSwitch } from '../review/turns/TurnSwitch';
import styles from './solving.module.css';

export interface Onward {
  label: string;
  go(): void;
}

interface Props {
  record: GameRecord;
  exercise: Exercise;
  moves?: Move[];
  mark?: Mark;
  revealed?: boolean;
  standing?: string;
  back: ReactNode;
  onward: Onward;
  onRetry(): void;
  onReveal(): void;
  onMarkAgain(): void;
}

type Side = 'try' | 'answer' | 'wrong';

const focus = (element: HTMLElement | null) => element?.focus({ preventScroll: true });

/** A try on the board with its mark. Once the answer is out, one press sets it beside the try and the wrong play. */
export function Marked({ record, exercise, moves, mark, revealed, standing, back, onward, ...on }: Props) {
  const { kind, start, answer, wrong, lesson } = exercise;
  const job = markingJob.use();
  const retrying = kind === 'retry';
  const differs = moves && !samePlay(exercise, moves, answer) && !samePlay(exercise, moves, wrong);
  const turns: { key: Side; name: string; moves: Move[] }[] = [
    { key: 'answer', name: retrying ? 'The coach’s' : 'The answer', moves: answer },
    { key: 'wrong', name: retrying ? 'In the game' : 'Tempting', moves: wrong },
    ...(moves && (differs || !revealed) ? [{ key: 'try' as const, name: 'Your try', moves }] : []),
  ];
  const [chosen, setChosen] = useState<Side>('answer');
  const side = revealed ? chosen : 'try';
  const shown = turns.find(({ key }) => key === side)?.moves ?? answer;
  const other = revealed ? (side === 'answer' ? wrong : answer) : undefined;
  const drawn = useMemo(() => drawTurn(start, shown, other), [start, shown, other]);
  const frames = useMemo(() => framesOf(record), [record]);
  const panes = usePanes(panesHolding(firstDifference(drawn)), side);

  const [cause, instead] = lessonWords(start, lesson, retrying ? sidesOf(YOU) : PUZZLE_SIDES);
  // With no cause, a lesson still says which decision lost, if there was more than one.
  const own = mark?.lesson?.insight || kind !== 'action' ? mark?.lesson : undefined;
  const [ownCause] = own ? lessonWords(start, own, sidesOf(YOU)) : [];
  const panel = (
    <div className={turnStyles.comment}>
      {side === 'try' ? (
        ownCause && <p>{ownCause}</p>
      ) : (
        <p>
          {cause} <b>{instead}</b>
        </p>
      )}
      <TurnList label={turns.find(({ key }) => key === side)?.name ?? ''} turn={drawn} panes={panes} />
    </div>
  );

  const waiting = moves && !mark && !revealed;
  const right = mark && mark.result !== 'failed';
  const footer = (
    <footer className={styles.marked} data-result={mark?.result}>
      <p ref={focus} role="status" tabIndex={-1}>
        {mark && <Icon name={right ? 'check' : 'cross'} />}
        {mark
          ? markWords(exercise, mark)
          : !waiting
            ? shownWords(exercise)
            : job?.status === 'failed'
              ? `The coach had to stop. ${job.message}`
              : 'The coach is playing on from your turn…'}
      </p>
      {standing && !waiting && <em className={styles.standing}>{standing}</em>}
      {revealed && <TurnSwitch<Side> turns={turns} shown={side} onShow={setChosen} />}
      <div className={styles.buttons}>
        {waiting && job?.status === 'failed' && (
          <Button tone="primary" onClick={on.onMarkAgain}>
            Mark it again
          </Button>
        )}
        <Button tone={revealed || waiting ? 'bar' : 'primary'} onClick={on.onRetry}>
          Retry
        </Button>
        {!revealed && !waiting && (
          <Button tone="bar" onClick={on.onReveal}>
            Show me
          </Button>
        )}
        <Button tone={revealed ? 'primary' : 'bar'} onClick={onward.go}>
          {onward.label}
        </Button>
      </div>
    </footer>
  );

  return (
    <BoardSurface table={drawn.table} recent={drawn.events} marks={drawn.marks}>
      <div className={turnStyles.study}>
        <Board
          frames={frames}
          animate={false}
          panes={{ ...panes, wanted: [] }}
          header={<Standings>{back}</Standings>}
          footer={footer}
          panel={panel}
        />
      </div>
    </BoardSurface>
  );
}
