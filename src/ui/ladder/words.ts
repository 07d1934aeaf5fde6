import { plural, t } from '@lingui/core/macro';
import { NEAR_PAR, RUN, type Medal } from '../../store/library/ladder';
import type { NextStep } from '../../store/library/nextStep';
import type { RungId } from '../../store/library/rungs';
import type { Tally } from '../../store/library/stats';
import { ROUTES } from '../routes';
import { rungName } from '../shell/rowWords';

export const MEDAL_NAMES: Record<Medal, string> = {
  win: t({ message: 'A win', context: 'a medal' }),
  run: t({ message: `${RUN} in a row`, context: 'a medal', comment: 'Wins in a row. Very short.' }),
  nearPar: t({
    message: 'Near par',
    context: 'a medal',
    comment: 'Par is the coach’s score on the same deal.',
  }),
  par: t({ message: 'Par', context: 'a medal' }),
};

/** `level` is a level's name or a rank's. */
const MEDAL_GOALS: Record<Medal, (level: string) => string> = {
  win: (level) => t`Beat Andrew at ${level} without help`,
  run: (level) => t`Win ${RUN} in a row at ${level}`,
  nearPar: (level) => t`Come within ${NEAR_PAR} VP of par at ${level}`,
  par: (level) => t`Match the coach’s score at ${level}`,
};

export const winsWords = ({ wins, games }: Tally): string =>
  t`${plural(wins, { one: '# win', other: '# wins' })} in ${plural(games, { one: '# game', other: '# games' })}`;

export const recordWords = (tally: Tally): string =>
  tally.games === 0 ? t`Not played yet` : winsWords(tally);

/** `gap` is your score less the coach's. It follows a colon. */
export function againstParWords(gap: number): string {
  const vp = Math.abs(gap);
  if (gap === 0) return t({ message: 'level with par', comment: 'Follows a colon: "Best: level with par".' });
  return gap > 0 ? t`${vp} VP above par` : t`${vp} VP below par`;
}

/** `rung` is to be chosen on the way to the new-game screen. */
export function stepWords(next: NextStep): { text: string; href: string; rung?: RungId } {
  switch (next.step) {
    case 'review':
      return { text: t`See what your last game can teach you`, href: ROUTES.review(next.id) };
    case 'mistakes': {
      const { due } = next;
      const text = plural(due, {
        one: 'Put right # mistake from your own games',
        other: 'Put right # mistakes from your own games',
      });
      return { text, href: ROUTES.puzzles('mistakes') };
    }
    case 'moveUp': {
      const { wins, of: games, to: rung } = next;
      const level = rungName(rung);
      return {
        text: t`You won ${wins} of your last ${games}. Move up to ${level}`,
        href: ROUTES.newGame,
        rung,
      };
    }
    case 'daily': {
      const days = next.streak + 1;
      const text = plural(days, {
        1: 'Play the deal of the day',
        other: 'Play today’s deal to make it # days in a row',
      });
      return { text, href: ROUTES.daily };
    }
    case 'finishDaily':
      return { text: t`Finish today’s deal`, href: ROUTES.game(next.id) };
    case 'puzzle':
      return { text: t`Solve today’s puzzle`, href: ROUTES.dailyPuzzle };
    case 'medal':
      return { text: MEDAL_GOALS[next.medal](rungName(next.rung)), href: ROUTES.newGame, rung: next.rung };
    case 'play': {
      const level = rungName(next.rung);
      return { text: t`Play a game at ${level}`, href: ROUTES.newGame, rung: next.rung };
    }
  }
}
