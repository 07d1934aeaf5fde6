import type { Frame } from '../../../store/frames';
import { useSettings } from '../../../store/settings';
import { DragGhost } from './DragGhost';
import { Floaters } from './Floaters';
import { useSkip } from './useSkip';

/** What moves above the table. None of it is needed to draw a game or to play one, so it loads afterwards. */
export default function Motion({ frames, freshFrom }: { frames: readonly Frame[]; freshFrom: number }) {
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
