import { lazy } from 'react';
import { GameRoute } from './play/GameRoute';
import { GameScreen } from './play/GameScreen';

const Guide = lazy(() => import('./guide/Guide'));
const TableScore = lazy(() => import('./review/TableScore'));

/** A saved game on the table, with the features that have a place there. */
export default function Game({ id }: { id: string }) {
  return (
    <GameRoute id={id}>
      <GameScreen Guide={Guide} Score={TableScore} />
    </GameRoute>
  );
}
