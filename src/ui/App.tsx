import { GameScreen } from './table/GameScreen';

export const App = () => <GameScreen />;
