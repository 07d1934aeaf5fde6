import { t } from '@lingui/core/macro';
import { Telescope, Lightbulb, Menu, Redo2, Undo2 } from 'lucide-react';
import { memo } from 'react';
import { useStore } from 'zustand';
import { isLocked, undoKind, useGame } from '../../store/game/inPlay';
import { Button } from '../kit';

// Made once, so that a move does not draw them again.
const UNDO = <Undo2 size={18} />;
const REDO = <Redo2 size={18} />;
const LIGHTBULB = <Lightbulb size={18} />;
const TELESCOPE = <Telescope size={18} />;
const MENU = <Menu size={18} />;

interface Props {
  hinting: boolean;
  onUndo(): void;
  /** Absent when there is no move to hint at. */
  onHint?(): void;
  /** Absent when there is nothing to try. */
  onTry?(): void;
  onMenu(): void;
}

interface UndoProps {
  game?: typeof useGame;
  canUndo: boolean;
  onUndo(): void;
}

export function UndoButtons({ game = useGame, canUndo, onUndo }: UndoProps) {
  const canRedo = useStore(game, (now) => !isLocked(now) && now.undone.length > 0);
  return (
    <>
      <Button
        tone="bar"
        aria-label={t`Undo`}
        aria-keyshortcuts="Z"
        title={t`Undo (Z)`}
        disabled={!canUndo}
        onClick={onUndo}
      >
        {UNDO}
        <span>{t`Undo`}</span>
      </Button>
      <Button
        tone="bar"
        aria-label={t`Redo`}
        aria-keyshortcuts="Y"
        title={t`Redo (Y)`}
        disabled={!canRedo}
        onClick={() => game.getState().redo()}
      >
        {REDO}
      </Button>
    </>
  );
}

export function HintButton({ hinting, onHint }: Pick<Props, 'hinting' | 'onHint'>) {
  return (
    <Button
      tone="bar"
      aria-label={t`Hint`}
      aria-keyshortcuts="H"
      aria-expanded={hinting}
      title={t`Hint (H)`}
      disabled={!onHint}
      onClick={onHint}
    >
      {LIGHTBULB}
      <span>{t`Hint`}</span>
    </Button>
  );
}

export const GameButtons = memo(function GameButtons({ hinting, onUndo, onHint, onTry, onMenu }: Props) {
  const canUndo = useGame((game) => undoKind(game) !== null);
  return (
    <>
      <UndoButtons canUndo={canUndo} onUndo={onUndo} />
      <Button
        tone="bar"
        aria-label={t`Try it out`}
        aria-keyshortcuts="T"
        title={t`Try it out (T)`}
        disabled={!onTry}
        onClick={onTry}
      >
        {TELESCOPE}
        <span>{t`Try it out`}</span>
      </Button>
      <HintButton hinting={hinting} onHint={onHint} />
      <Button tone="bar" aria-label={t`Menu`} onClick={onMenu}>
        {MENU}
        <span>{t`Menu`}</span>
      </Button>
    </>
  );
});
