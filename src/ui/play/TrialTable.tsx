import { t } from '@lingui/core/macro';
import { useLayoutEffect, type ReactNode } from 'react';
import type { Move, Table } from '../../engine';
import type { GameRecord } from '../../records';
import { undoKind, useGame } from '../../store/game/inPlay';
import { endsRound } from '../../store/game/plan';
import { UndoButtons } from './GameButtons';
import { PlayTable } from './PlayTable';
import type { OnMoves, Restriction } from './usePlay';

interface Props {
  /** The game up to the position to play from. A new object starts again from it. */
  record: GameRecord;
  /** Whether a move ends the trial. By default, the one that ends the round. */
  endsWith?(table: Table, move: Move): boolean;
  /** Hears every move since the position. The last has not been played, so it has shown no card. */
  onEnd(moves: Move[]): void;
  /** Nothing can be played or undone, as when the answer is on show. */
  frozen?: boolean;
  /** For the bar along the top, after Undo and Redo. */
  buttons?: ReactNode;
  panel?: ReactNode;
  /** Takes the prompt's place. */
  prompt?: ReactNode;
  onHint?(): void;
  onScore?(): void;
  children?: ReactNode;
}

const FROZEN: Restriction = { allows: () => false, why: t`This turn is over.` };

/** One turn on the real table, in a game that is never saved. Undo stops at the position, and at any card turned since. */
export function TrialTable({
  record,
  endsWith = endsRound,
  onEnd,
  frozen,
  buttons,
  children,
  ...places
}: Props) {
  useLayoutEffect(() => {
    useGame.getState().load(record, { fixed: true });
    return useGame.getState().close;
  }, [record]);
  const view = useGame((game) => game.view);
  const canUndo = useGame((game) => !frozen && undoKind(game) === 'plain');
  if (!view) return null;

  const onMoves: OnMoves = (moves) => {
    const game = useGame.getState();
    const last = moves.at(-1);
    if (!last || !endsWith(view, last)) return game.play(moves);
    onEnd([...(game.record?.moves.slice(record.moves.length) ?? []), ...moves]);
    return null;
  };
  const onUndo = () => canUndo && useGame.getState().undo();
  return (
    <PlayTable
      {...places}
      view={view}
      restriction={frozen ? FROZEN : null}
      buttons={
        <>
          <UndoButtons canUndo={canUndo} onUndo={onUndo} />
          {buttons}
        </>
      }
      onMoves={onMoves}
      onUndo={onUndo}
    >
      {children}
    </PlayTable>
  );
}
