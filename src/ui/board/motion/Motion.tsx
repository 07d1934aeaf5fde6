import type { Frame } from '../../../store/game/frames';
import { useSettings } from '../../../store/settings';
import { DragGhost } from './DragGhost';
import { Floaters } from './Floaters';
import { useSkip } from './useSkip';

/** What moves above the table. */
export function Motion({ frames, freshFrom }: { frames: readonly Frame[]; freshFrom: number }) {
  const animate = useSettings((settings) => settings.animate);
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
