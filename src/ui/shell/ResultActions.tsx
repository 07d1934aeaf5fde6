import type { Game } from '../../records';
import { LogPlay } from './LogPlay';
import { ShareResult } from './ShareResult';

/** The ways to tell others of a finished game. Each decides for itself whether it applies. */
export default function ResultActions({ game }: { game: Game }) {
  return (
    <>
      <ShareResult game={game} />
      <LogPlay item={{ kind: 'game', game }} />
    </>
  );
}
