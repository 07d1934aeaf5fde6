import { lazy, Suspense, useState, type ComponentType } from 'react';
import type { View } from '../../engine';
import type { GameRecord } from '../../records';
import { isLocked, undoKind, useGame } from '../../store/game/inPlay';
import type { DialogName } from './dialogs/TableDialog';
import { GameButtons } from './GameButtons';
import { useMarks } from './marks';
import { PlayTable } from './PlayTable';
import { Outcome } from './prompt/Outcome';
import { PromptBar } from './prompt/Prompt';
import type { Restriction } from './usePlay';

const HintPanel = lazy(() => import('./hint/HintPanel'));
const TableDialog = lazy(() => import('./dialogs/TableDialog'));

const LOCKED: Restriction = { allows: () => false, why: 'No move can be made in this game here.' };

function undo(askFirst: () => void): void {
  const game = useGame.getState();
  // One warning is enough: the mark that it is about is already made.
  if (undoKind(game) === 'pastReveal' && !game.record?.assisted?.includes('rewind')) askFirst();
  else game.undo(true);
}

/** The places that other features fill. */
interface Places {
  /** Drawn above the prompt of a guided game. */
  Guide?: ComponentType;
  /** Drawn in the score's dialog. */
  Score?: ComponentType<{ record: GameRecord; view: View }>;
}

function GameTable({ record, view, Guide, Score }: { record: GameRecord; view: View } & Places) {
  const locked = useGame(isLocked);
  const restriction = useMarks((marks) => marks.restriction);
  const [hinting, setHinting] = useState(false);

  const ended = view.step === 'over' || record.resigned === true;
  const [dialog, setDialog] = useState<DialogName | null>(ended ? 'score' : null);
  const [wasEnded, setWasEnded] = useState(ended);
  if (ended !== wasEnded) {
    setWasEnded(ended);
    setDialog(ended ? 'score' : null);
  }

  const toggleHint = locked || ended || restriction ? undefined : () => setHinting(!hinting);
  const onUndo = () => undo(() => setDialog('rewind'));
  const onScore = () => setDialog('score');

  return (
    <PlayTable
      view={view}
      restriction={locked ? LOCKED : restriction}
      buttons={
        <GameButtons hinting={hinting} onUndo={onUndo} onHint={toggleHint} onMenu={() => setDialog('menu')} />
      }
      panel={
        <Suspense>
          {Guide && record.assisted?.includes('guide') && !locked && <Guide />}
          {hinting && toggleHint && <HintPanel onClose={toggleHint} />}
        </Suspense>
      }
      prompt={
        ended ? (
          <Outcome record={record} onScore={onScore} />
        ) : locked ? (
          <PromptBar words="You are watching: another tab is playing this game." />
        ) : undefined
      }
      onUndo={onUndo}
      onHint={toggleHint}
      onScore={onScore}
      onBrowse={() => setDialog('cards')}
    >
      {dialog && (
        <Suspense>
          <TableDialog
            key={dialog}
            name={dialog}
            record={record}
            view={view}
            score={Score && <Score record={record} view={view} />}
            onClose={() => setDialog(null)}
          />
        </Suspense>
      )}
    </PlayTable>
  );
}

/** A whole game against Andrew: the table, with hints, the menu and the final score. */
export function GameScreen(places: Places) {
  const record = useGame((game) => game.record);
  const view = useGame((game) => game.view);
  return record && view && <GameTable key={record.id} record={record} view={view} {...places} />;
}
