import type { LogFrame } from '../../../words/table';
import { DragGhost } from './DragGhost';
import { Floaters } from './Floaters';
import { useSkip } from './useSkip';

interface Props {
  frames: readonly LogFrame[];
  /** The frames from this index on were just played. */
  freshFrom: number;
  animate: boolean;
}

/** What moves above the table. */
export function Motion({ frames, freshFrom, animate }: Props) {
  useSkip();
  return (
    <>
      <DragGhost />
      {animate && (
        <Floaters key={frames.length} events={frames.slice(freshFrom).flatMap(({ events }) => events)} />
      )}
    </>
  );
}
