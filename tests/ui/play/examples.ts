import { turnsOf } from '../../support/biased';
import { games } from '../../support/examples';

/** The example games, with the positions on either side of each move. */
export const examples = games.map((game) => ({
  ...game,
  steps: [...turnsOf({ setup: game.input, moves: game.input.moves })],
}));
