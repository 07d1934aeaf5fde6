import { GameRoute } from './play/GameRoute';
import { GameScreen } from './play/GameScreen';
import { lazyPart } from './shell/lazyPart';

const Goals = lazyPart(() => import('./campaign/Goals'));
const Guide = lazyPart(() => import('./guide/Guide'));
const TableScore = lazyPart(() => import('./review/TableScore'));

/** A saved game on the table, with the features that have a place there. */
export default function Game({ id }: { id: string }) {
  return (
    <GameRoute id={id}>
      <GameScreen Goals={Goals} Guide={Guide} Score={TableScore} />
    </GameRoute>
  );
}
