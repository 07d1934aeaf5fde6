import { t } from '@lingui/core/macro';
import { useLayoutEffect, type ComponentProps, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Move, Table } from '../../engine';
import type { GameRecord } from '../../records';
import { undoKind, useGame } from '../../store/game/inPlay';
import { endsRound } from '../../store/game/plan';
import { UndoButtons } from './GameButtons';
import { PlayTable } from './PlayTable';
import type { OnMoves, Restriction } from './usePlay';

type Places = Omit<
  ComponentProps<typeof PlayTable>,
  'view' | 'restriction' | 'buttons' | 'onMoves' | 'onUndo'
>;

interface Props extends Places {
  /** The game up to the position to play from, unless `game` holds it already. A new object starts again from it. */
  record?: GameRecord;
  /** Whether a move ends the trial. By default, the one that ends the round. */
  endsWith?(table: Table, move: Move): boolean;
  /**
   * Hears every move since the position. The last has not been played, so it has shown no card.
   * Without it the trial goes on for any number of rounds, and undo passes cards freely.
   */
  onEnd?(moves: Move[]): void;
  /** Nothing can be played or undone, as when the answer is on show. */
  frozen?: boolean;
  /** For the bar along the top, after Undo and Redo. */
  buttons?: ReactNode;
}

const FROZEN: Restriction = { allows: () => false, why: t`This turn is over.` };

/** The real table, for a game that is never saved. Undo stops at the position that it began in. */
export function TrialTable({
  record,
  game = useGame,
  endsWith = endsRound,
  onEnd,
  frozen,
  buttons,
  ...places
}: Props) {
  useLayoutEffect(() => {
    if (!record) return;
    game.getState().load(record, { fixed: true });
    return game.getState().close;
  }, [game, record]);
  const view = useStore(game, (now) => now.view);
  const undoing = useStore(game, undoKind);
  if (!view) return null;

  const canUndo = !frozen && (onEnd ? undoing === 'plain' : undoing !== null);
  const onMoves: OnMoves = (moves) => {
    const now = game.getState();
    const last = moves.at(-1);
    if (!onEnd || !last || !endsWith(view, last)) return now.play(moves);
    onEnd([...(now.record?.moves.slice(record?.moves.length) ?? []), ...moves]);
    return null;
  };
  const onUndo = () => canUndo && game.getState().undo(true);
  return (
    <PlayTable
      {...places}
      game={game}
      view={view}
      restriction={frozen ? FROZEN : null}
      buttons={
        <>
          <UndoButtons game={game} canUndo={canUndo} onUndo={onUndo} />
          {buttons}
        </>
      }
      onMoves={onMoves}
      onUndo={onUndo}
    />
  );
}
