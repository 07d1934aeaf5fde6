import { useState, type ComponentProps } from 'react';
import { Button } from '../kit';
import { go, ROUTES } from '../routes';

/** Starts one game, however often it is pressed, and goes to its table. `start` gives the game's id. */
export function StartButton({
  start,
  ...look
}: { start(): Promise<string> } & ComponentProps<typeof Button>) {
  const [starting, setStarting] = useState(false);
  async function begin() {
    setStarting(true);
    go(ROUTES.game(await start()));
  }
  return <Button {...look} disabled={starting} onClick={begin} />;
}
