import { useEffect, useMemo, type ReactNode } from 'react';
import { keyOf, type Target, type View } from '../../engine';
import { useGame } from '../../store/game/inPlay';
import { useSettings } from '../../store/settings';
import { logEntries, roundEvents } from '../../words/table';
import {
  Board,
  BoardSurface,
  bringIntoView,
  inspect,
  Motion,
  panesHolding,
  Standings,
  useInspection,
  usePanes,
} from '../board';
import { useHelp } from '../kit';
import { lastInput } from '../kit/lastInput';
import { refocus, useKeyboard } from './keyboard';
import { markedTargets } from './marked';
import { useMarks } from './marks';
import { Prompt } from './prompt/Prompt';
import { usePlay, type OnMoves, type Play, type Restriction } from './usePlay';

function showHelp(): void {
  const { inspected, topic } = useInspection.getState();
  inspect(null);
  useHelp.getState().show(inspected ? topic : undefined);
}

/** The parts to bring forward: that of the piece being pointed at, or else those with something to touch. */
function wantedPanes(view: View, { next, picks }: Play, pointedAt: Target | undefined) {
  if (pointedAt) return panesHolding([pointedAt]);
  if (view.step === 'tabs') return panesHolding([['side', 'housing', 'A']]);
  const offered = [...next.values()].map(({ target }) => target);
  // Where the prompt has buttons for the choice, the table stays as it is.
  return panesHolding(offered.filter(([kind]) => picks.length === 0 || kind !== 'mission'));
}

interface Props {
  /** `useGame`'s view. */
  view: View;
  /** Narrows what may be played. */
  restriction?: Restriction | null;
  /** For the bar along the top. */
  buttons: ReactNode;
  /** Stands between the table and the prompt. */
  panel?: ReactNode;
  /** Takes the prompt's place. */
  prompt?: ReactNode;
  /** Takes each move in place of `useGame`. */
  onMoves?: OnMoves;
  /** The keys Z and H. The host decides how far undo goes, and whether it asks first. */
  onUndo(): void;
  onHint?(): void;
  onScore?(): void;
  onBrowse?(): void;
  /** Dialogs. */
  children?: ReactNode;
}

/** The game in `useGame`, to be played by touch and keyboard. It lights the moves in `useMarks`, and saves nothing. */
export function PlayTable(props: Props) {
  const {
    view,
    restriction = null,
    buttons,
    panel,
    prompt,
    onUndo,
    onHint,
    onScore,
    onBrowse,
    children,
  } = props;
  const frames = useGame((game) => game.frames);
  const freshFrom = useGame((game) => game.freshFrom);
  const animate = useSettings((settings) => settings.animate);
  const moves = useMarks((marks) => marks.moves);
  const play = usePlay(view, restriction, props.onMoves ?? useGame.getState().play);

  const recent = useMemo(() => roundEvents(frames), [frames]);
  const marked = useMemo(() => markedTargets(view, moves), [view, moves]);
  const pointedAt = marked.find((target) => target[0] === 'side' || play.next.has(keyOf(target)));
  const moment = `${frames.length} ${play.picks.join(' ')} ${pointedAt}`;
  const panes = usePanes(wantedPanes(view, play, pointedAt), moment);

  useKeyboard({
    undo: onUndo,
    redo: () => useGame.getState().redo(),
    end: () => play.touch(['done'], false),
    hint: () => onHint?.(),
    help: showHelp,
    cancel() {
      inspect(null);
      play.cancel();
    },
  });
  useEffect(() => {
    if (lastInput() === 'keyboard') refocus();
  }, [view, moment, play.pending]);

  useEffect(bringIntoView, [moment]);

  return (
    <BoardSurface
      table={view}
      recent={recent}
      highlighted={marked}
      touchable={play.touchable}
      onTouch={play.touch}
    >
      <Board
        frames={frames}
        animate={animate}
        panes={panes}
        panel={panel}
        header={<Standings onScore={onScore}>{buttons}</Standings>}
        footer={prompt ?? <Prompt play={play} />}
        onBrowse={onBrowse}
      />
      <Motion frames={frames} freshFrom={freshFrom} animate={animate} />
      <p aria-live="polite" data-announcer className="visually-hidden">
        {logEntries(frames, freshFrom)
          .map(({ text }) => text)
          .join(' ')}
      </p>
      {children}
    </BoardSurface>
  );
}
