import type { GameNotes } from '../records';

export const COACH = 'The coach';

/** Release 1.0 told the coach's games from a friend's only by this name. */
const COACHS_GAME = 'The coach’s game';

type Whose = Pick<GameNotes, 'guest' | 'playedBy' | 'name'>;

/** Who sat across from Andrew. It takes a record or a library's row. */
export const playerName = ({ guest, playedBy, name }: Whose): string =>
  guest ? playedBy?.trim() || (name === COACHS_GAME ? COACH : 'A friend') : 'You';

export const whoseGame = (game: Whose): string => (game.guest ? `${playerName(game)}’s game` : 'Your game');
