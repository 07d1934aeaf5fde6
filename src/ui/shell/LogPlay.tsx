import { t } from '@lingui/core/macro';
import { ExternalLink } from 'lucide-react';
import type { Scorable } from '../../records';
import { englishLevel } from '../../records/englishNames';
import { bgStatsLink } from '../../records/playLog';
import { recordIn, rowOf } from '../../store/library/stored';
import { LinkButton } from '../kit';

/** For a game of yours that was played to the end, or a finished sheet. Nothing is sent until it is pressed. */
export function LogPlay({ item }: { item: Scorable }) {
  const row = rowOf(recordIn(item).id ?? '', item);
  const { result } = row;
  if (result === 'playing' || result === 'resigned' || (row.kind === 'game' && row.guest)) return null;
  const href = bgStatsLink({
    id: row.id || row.print,
    endedAt: row.updatedAt,
    board: englishLevel(row),
    you: row.you.total,
    andrew: row.andrew.total,
    result,
  });
  return (
    <LinkButton href={href} target="_blank" rel="noreferrer">
      <ExternalLink size={16} />
      {t({
        message: 'Log in BG Stats',
        comment: 'Record this play in the app BG Stats. It is not “sign in”.',
      })}
    </LinkButton>
  );
}
