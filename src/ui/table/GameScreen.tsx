export const GameScreen = () => <main />;
