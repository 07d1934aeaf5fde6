import { ROUNDS } from '../../engine';
import type { Row } from '../../store/library/stored';
import { DIFFICULTY_NAMES } from '../../words';
import type { IconName } from '../kit';
import { ROUTES } from '../routes';

export const RESULT_LOOKS: Record<Row['result'], { words: string; icon: IconName }> = {
  playing: { words: 'In progress', icon: 'railroad' },
  won: { words: 'Won', icon: 'vp' },
  lost: { words: 'Lost', icon: 'andrew' },
  shared: { words: 'Shared victory', icon: 'link' },
  resigned: { words: 'Resigned', icon: 'mission' },
};

export function rowTitle({ name, kind, difficulty }: Row): string {
  if (name?.trim()) return name.trim();
  if (!difficulty) return 'Score sheet';
  return `${DIFFICULTY_NAMES[difficulty]} game${kind === 'sheet' ? ' with the box' : ''}`;
}

export const roundWords = ({ round }: Row): string =>
  round === undefined ? 'Still being scored' : round === 0 ? 'Setup' : `Round ${round} of ${ROUNDS}`;

export const scoreWords = ({ you, andrew }: Row): string => `${you.total} : ${andrew.total}`;

/** Where a row leads, and the word for going there. Someone else's game is only watched. */
export function wayInto(row: Row): { verb: string; href: string } {
  const playing = row.result === 'playing';
  if (row.kind === 'sheet')
    return {
      verb: playing ? 'Resume' : 'Open',
      href: row.round === undefined ? ROUTES.pad(row.id) : ROUTES.companion(row.id),
    };
  if (!playing) return { verb: 'Review', href: ROUTES.review(row.id) };
  return row.guest
    ? { verb: 'Watch', href: ROUTES.replay(row.id) }
    : { verb: 'Resume', href: ROUTES.game(row.id) };
}

export const timeFormat = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export const backupWords = (exportedAt?: number): string =>
  exportedAt ? `Last exported ${timeFormat.format(exportedAt)}.` : 'The library has never been exported.';
