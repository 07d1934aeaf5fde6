import { t } from '@lingui/core/macro';
import { ROUNDS } from '../../engine';
import type { GameRow, Row } from '../../store/library/rows';
import type { RungId } from '../../store/library/rungs';
import { momentWords } from '../../words/format';
import { DIFFICULTY_NAMES, roundName } from '../../words/names';
import { shownName } from '../../words/players';
import type { IconName } from '../kit';
import { ROUTES } from '../routes';

export const RESULT_LOOKS: Record<Row['result'], { words: string; icon: IconName }> = {
  playing: { words: t({ message: 'In progress', context: 'a game’s result' }), icon: 'railroad' },
  won: { words: t({ message: 'Won', context: 'a game’s result' }), icon: 'vp' },
  lost: { words: t({ message: 'Lost', context: 'a game’s result' }), icon: 'andrew' },
  shared: { words: t({ message: 'Shared victory', context: 'a game’s result' }), icon: 'link' },
  resigned: { words: t({ message: 'Resigned', context: 'a game’s result' }), icon: 'mission' },
};

export function rungName(rung: RungId): string {
  if (typeof rung === 'string') return DIFFICULTY_NAMES[rung];
  const rank = rung;
  return t({ message: `Rank ${rank}`, comment: 'One of twelve levels above Expert.' });
}

/** "Normal", "Rank 3", or "Normal with house rules". */
export function levelWords({
  difficulty,
  rank,
  houseRules,
}: Pick<GameRow, 'difficulty' | 'rank' | 'houseRules'>): string {
  const level = rungName(rank ?? difficulty);
  return houseRules && rank === undefined ? t`${level} with house rules` : level;
}

export function rowTitle(row: Row): string {
  const name = shownName(row);
  if (name) return name;
  if (!row.difficulty) return t`Score sheet`;
  const level = rungName((row.kind === 'game' && row.rank) || row.difficulty);
  return row.kind === 'sheet'
    ? t({ message: `${level} game with the box`, comment: 'Played on cardboard, at a level such as Normal.' })
    : t({ message: `${level} game`, comment: 'A game with no name, at a level such as Normal.' });
}

export function roundWords({ round }: Row): string {
  if (round === undefined) return t`Still being scored`;
  return round === 0 ? roundName(round) : t`Round ${round} of ${ROUNDS}`;
}

export const scoreWords = ({ you, andrew }: Row): string => `${you.total} : ${andrew.total}`;

const WAYS = {
  resume: t({ message: 'Resume', context: 'a button beside a game' }),
  open: t({ message: 'Open', context: 'a button beside a score sheet' }),
  review: t({ message: 'Review', context: 'a button beside a game' }),
  watch: t({ message: 'Watch', context: 'a button beside a game' }),
};

/** Where a row leads. `verb` is a whole button's label; a sentence selects on `way`. Someone else's game is only watched. */
export function wayInto(row: Row): { way: keyof typeof WAYS; verb: string; href: string } {
  const by = (way: keyof typeof WAYS, href: string) => ({ way, verb: WAYS[way], href });
  const playing = row.result === 'playing';
  if (row.kind === 'sheet')
    return by(
      playing ? 'resume' : 'open',
      row.round === undefined ? ROUTES.pad(row.id) : ROUTES.companion(row.id),
    );
  if (!playing) return by('review', ROUTES.review(row.id));
  return row.guest ? by('watch', ROUTES.replay(row.id)) : by('resume', ROUTES.game(row.id));
}

export function backupWords(exportedAt?: number): string {
  if (!exportedAt) return t`The library has never been exported.`;
  const moment = momentWords(exportedAt);
  return t`Last exported ${moment}.`;
}
