import { lazy, Suspense, useEffect, useMemo, useState } from 'react';
import type { View } from '../../engine';
import type { GameRecord } from '../../records';
import { isLocked, undoKind, useGame } from '../../store/game/inPlay';
import { useHelp } from '../kit';
import type { DialogName } from './dialogs/TableDialog';
import { Motion } from '../board/extras';
import { GameButtons } from './GameButtons';
import { Standings } from '../board/header/Standings';
import { Board } from '../board/layout/Board';
import { panesHolding, usePanes } from '../board/layout/panes';
import { logEntries, roundEvents } from '../board/log/entries';
import { useMarks } from './marks';
import { Outcome } from './prompt/Outcome';
import { Prompt, PromptBar } from './prompt/Prompt';
import { inspect, useInspection } from '../board/touch/inspection';
import { refocus, useKeyboard } from './keyboard';
import { bringIntoView } from '../board/layout/bringIntoView';
import { lastInput } from '../kit/lastInput';
import { markedTargets } from './marked';
import { SurfaceContext } from '../board/touch/surface';
import { keyOf, type Target } from '../board/touch/targets';
import { usePlay, type Restriction } from './usePlay';
import styles from './screen.module.css';

const HintPanel = lazy(() => import('./hint/HintPanel'));
const TableDialog = lazy(() => import('./dialogs/TableDialog'));
const Guide = lazy(() => import('../guide/Guide'));

const LOCKED: Restriction = { allows: () => false, why: 'No move can be made in this game here.' };

function undo(askFirst: () => void): void {
  const game = useGame.getState();
  // One warning is enough: the mark that it is about is already made.
  if (undoKind(game) === 'pastReveal' && !game.record?.assisted?.includes('rewind')) askFirst();
  else game.undo(true);
}

function showHelp(): void {
  const { inspected, topic } = useInspection.getState();
  inspect(null);
  useHelp.getState().show(inspected ? topic : undefined);
}

function GameTable({ record, view }: { record: GameRecord; view: View }) {
  const frames = useGame((game) => game.frames);
  const freshFrom = useGame((game) => game.freshFrom);
  const locked = useGame(isLocked);
  const marks = useMarks();
  const play = usePlay(view, locked ? LOCKED : marks.restriction);
  const [hinting, setHinting] = useState(false);

  const ended = view.step === 'over' || record.resigned === true;
  const [dialog, setDialog] = useState<DialogName | null>(ended ? 'score' : null);
  const [wasEnded, setWasEnded] = useState(ended);
  if (ended !== wasEnded) {
    setWasEnded(ended);
    setDialog(ended ? 'score' : null);
  }

  const recent = useMemo(() => roundEvents(frames), [frames]);
  const marked = useMemo(() => markedTargets(view, marks.moves), [view, marks.moves]);
  const offered: Target[] =
    view.step === 'tabs' ? [['side', 'housing', 'A']] : [...play.next.values()].map(({ target }) => target);
  // Where the prompt has buttons for the choice, the table stays as it is.
  const atHand = offered.some(([kind]) => kind === 'mission') && play.picks.length > 0;
  const pointedAt = marked.filter((target) => target[0] === 'side' || play.next.has(keyOf(target)));
  const moment = `${frames.length} ${play.picks.join(' ')} ${pointedAt[0]}`;
  const panes = usePanes(
    panesHolding(
      pointedAt.length > 0
        ? pointedAt.slice(0, 1)
        : offered.filter(([kind]) => !atHand || kind !== 'mission'),
    ),
    moment,
  );

  const toggleHint = locked || ended || marks.restriction ? undefined : () => setHinting(!hinting);
  const onUndo = () => undo(() => setDialog('rewind'));
  useKeyboard({
    undo: onUndo,
    redo: () => useGame.getState().redo(),
    end: () => play.touch(['done'], false),
    hint: () => toggleHint?.(),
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

  const header = (
    <Standings onScore={() => setDialog('score')}>
      <GameButtons hinting={hinting} onUndo={onUndo} onHint={toggleHint} onMenu={() => setDialog('menu')} />
    </Standings>
  );
  const footer = (
    <>
      <div className={styles.advice}>
        <Suspense>
          {record.assisted?.includes('guide') && !locked && <Guide />}
          {hinting && toggleHint && <HintPanel onClose={toggleHint} />}
        </Suspense>
      </div>
      {ended ? (
        <Outcome record={record} onScore={() => setDialog('score')} />
      ) : locked ? (
        <PromptBar words="You are watching: another tab is playing this game." />
      ) : (
        <Prompt play={play} />
      )}
    </>
  );

  return (
    <SurfaceContext value={{ ...play.surface, recent, highlighted: new Set(marked.map(keyOf)) }}>
      <Board
        frames={frames}
        panes={panes}
        header={header}
        footer={footer}
        onBrowse={() => setDialog('cards')}
      />
      <Motion frames={frames} freshFrom={freshFrom} />
      <p aria-live="polite" data-announcer className="visually-hidden">
        {logEntries(frames, freshFrom)
          .map(({ text }) => text)
          .join(' ')}
      </p>
      {dialog && (
        <Suspense>
          <TableDialog
            key={dialog}
            name={dialog}
            record={record}
            view={view}
            onClose={() => setDialog(null)}
          />
        </Suspense>
      )}
    </SurfaceContext>
  );
}

/** The game in the store, on the table. */
export function GameScreen() {
  const record = useGame((game) => game.record);
  const view = useGame((game) => game.view);
  return record && view && <GameTable key={record.id} record={record} view={view} />;
}
