import type { Difficulty } from '../../engine';
import { NEAR_PAR, RUN, type Medal, type NextStep } from '../../store/library/ladder';
import type { Tally } from '../../store/library/stats';
import { counted, DIFFICULTY_NAMES } from '../../words';
import { ROUTES } from '../routes';

export const MEDAL_NAMES: Record<Medal, string> = {
  win: 'A win',
  run: `${RUN} in a row`,
  nearPar: 'Near par',
  par: 'Par',
};

const MEDAL_GOALS: Record<Medal, (level: string) => string> = {
  win: (level) => `Beat Andrew at ${level} without help`,
  run: (level) => `Win ${RUN} in a row at ${level}`,
  nearPar: (level) => `Come within ${NEAR_PAR} VP of par at ${level}`,
  par: (level) => `Match the coach’s score at ${level}`,
};

export const recordWords = ({ wins, games }: Tally): string =>
  games === 0 ? 'Not played yet' : `${counted(wins, 'win')} in ${counted(games, 'game')}`;

/** `gap` is your score less the coach's. */
export const againstParWords = (gap: number): string =>
  gap === 0 ? 'level with par' : `${Math.abs(gap)} VP ${gap > 0 ? 'above' : 'below'} par`;

/** `level` is to be chosen on the way to the new-game screen. */
export function stepWords(next: NextStep): { text: string; href: string; level?: Difficulty } {
  switch (next.step) {
    case 'review':
      return { text: 'See what your last game can teach you', href: ROUTES.review(next.id) };
    case 'mistakes':
      return {
        text: `Put right ${counted(next.due, 'mistake')} from your own games`,
        href: ROUTES.puzzles('mistakes'),
      };
    case 'moveUp':
      return {
        text: `You won ${next.wins} of your last ${next.of}. Move up to ${DIFFICULTY_NAMES[next.to]}`,
        href: ROUTES.newGame,
        level: next.to,
      };
    case 'daily':
      return {
        text:
          next.streak > 0
            ? `Play today’s deal to make it ${next.streak + 1} days in a row`
            : 'Play the deal of the day',
        href: ROUTES.daily,
      };
    case 'finishDaily':
      return { text: 'Finish today’s deal', href: ROUTES.game(next.id) };
    case 'puzzle':
      return { text: 'Solve today’s puzzle', href: ROUTES.dailyPuzzle };
    case 'medal':
      return {
        text: MEDAL_GOALS[next.medal](DIFFICULTY_NAMES[next.level]),
        href: ROUTES.newGame,
        level: next.level,
      };
    case 'play':
      return {
        text: `Play a game at ${DIFFICULTY_NAMES[next.level]}`,
        href: ROUTES.newGame,
        level: next.level,
      };
  }
}
