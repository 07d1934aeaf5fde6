import { t } from '@lingui/core/macro';
import { useMemo, useState, type ReactNode } from 'react';
import { roundsOf } from '../../coach/puzzles/rounds';
import { must } from '../../engine';
import type { GameRecord } from '../../records';
import { framesOf } from '../../store/game/frames';
import { roundName } from '../../words';
import { Board, panesHolding, Standings, usePanes } from '../board';
import { Button, Icon } from '../kit';
import { drawTurn, firstDifference } from '../review/turns/drawn';
import { TurnList } from '../review/turns/TurnList';
import turnStyles from '../review/turns/turns.module.css';
import { TurnSwitch } from '../review/turns/TurnSwitch';
import type { Attempt, Examiner, Onward, Play } from './examiner';
import styles from './solving.module.css';

interface Props<Mark> {
  record: GameRecord;
  examiner: Examiner<Mark>;
  attempt: Attempt<Mark>;
  standing?: ReactNode;
  back: ReactNode;
  onward: Onward;
  onRetry(): void;
  onReveal(): void;
  onMarkAgain(): void;
}

const focus = (element: HTMLElement | null) => element?.focus({ preventScroll: true });

/** One round of a play, drawn, with the rounds that there are to choose from. */
function useRoundOf({ start, moves, other }: Play, wanted: number | undefined) {
  return useMemo(() => {
    const rounds = roundsOf(start, moves);
    const shown = rounds.find((each) => each.start.round === wanted) ?? must(rounds[0], 'round');
    // Two plays are in the same position only in their first round.
    const shared = other && shown === rounds[0] ? roundsOf(start, other)[0]?.moves : undefined;
    return {
      numbers: rounds.map((each) => each.start.round),
      round: shown.start.round,
      drawn: drawTurn(shown.start, shown.moves, shared),
    };
  }, [start, moves, other, wanted]);
}

/** A try on the board with its mark. Once the answer is out, one press sets it beside the other plays. */
export function Marked<Mark>({ record, examiner, attempt, standing, back, onward, ...on }: Props<Mark>) {
  const { mark, revealed } = attempt;
  const job = examiner.job.use();
  const plays = examiner.plays(attempt);
  const [chosenPlay, setChosenPlay] = useState<string>();
  const [chosenRound, setChosenRound] = useState<number>();
  const play = plays.find(({ name }) => name === chosenPlay) ?? must(plays[0], 'play');
  const { numbers, round, drawn } = useRoundOf(play, chosenRound ?? play.round);
  const frames = useMemo(() => framesOf(record), [record]);
  const panes = usePanes(panesHolding(firstDifference(drawn)), `${play.name} ${round}`);

  const panel = (
    <div className={turnStyles.comment}>
      {play.comment}
      <TurnList label={play.name} turn={drawn} panes={panes} />
    </div>
  );

  const waiting = !mark && !revealed;
  const failure = waiting && job?.status === 'failed' ? job.message : undefined;
  const right = mark && examiner.isRight(mark);
  function reveal() {
    setChosenPlay(undefined);
    setChosenRound(undefined);
    on.onReveal();
  }
  const footer = (
    <footer className={styles.marked} data-result={mark && (right ? 'passed' : 'failed')}>
      <p ref={focus} role="status" tabIndex={-1}>
        {mark && <Icon name={right ? 'check' : 'cross'} />}
        {!waiting
          ? examiner.verdict(attempt)
          : failure === undefined
            ? t`The coach is playing on from your turn…`
            : t`The coach had to stop. ${failure}`}
      </p>
      {standing && !waiting && <em className={styles.standing}>{standing}</em>}
      {plays.length > 1 && (
        <TurnSwitch
          turns={plays.map(({ name }) => ({ key: name, name }))}
          shown={play.name}
          onShow={setChosenPlay}
        />
      )}
      {numbers.length > 1 && (
        <div role="group" aria-label={t`The round on the board`} className={turnStyles.switch}>
          {numbers.map((number) => (
            <button
              key={number}
              type="button"
              aria-pressed={number === round}
              onClick={() => setChosenRound(number)}
            >
              {roundName(number)}
            </button>
          ))}
        </div>
      )}
      <div className={styles.buttons}>
        {failure !== undefined && (
          <Button tone="primary" onClick={on.onMarkAgain}>
            {t`Mark it again`}
          </Button>
        )}
        <Button tone={revealed || waiting ? 'bar' : 'primary'} onClick={on.onRetry}>
          {t({ message: 'Retry', comment: 'A button: play the same position again.' })}
        </Button>
        {!revealed && !waiting && (
          <Button tone="bar" onClick={reveal}>
            {t`Show me`}
          </Button>
        )}
        <Button tone={revealed ? 'primary' : 'bar'} onClick={onward.go}>
          {onward.label}
        </Button>
      </div>
    </footer>
  );

  return (
    <div className={turnStyles.study}>
      <Board
        table={drawn.table}
        recent={drawn.events}
        marks={drawn.marks}
        frames={frames}
        animate={false}
        panes={{ ...panes, wanted: [] }}
        header={<Standings>{back}</Standings>}
        footer={footer}
        panel={panel}
      />
    </div>
  );
}
