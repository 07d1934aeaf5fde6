import { select, t } from '@lingui/core/macro';
import { againstPar } from '../../store/library/ladder';
import type { GameRow } from '../../store/library/rows';
import type { Summaries } from '../../store/library/summaries';
import { shownName } from '../../words/players';
import { levelWords } from './rowWords';

function scoreLine(row: GameRow): string {
  const { result } = row;
  const [level, yours, andrews] = [levelWords(row), row.you.total, row.andrew.total];
  const outcome = select(result, {
    won: `I beat Andrew ${yours} to ${andrews} at ${level}.`,
    lost: `Andrew beat me ${andrews} to ${yours} at ${level}.`,
    other: `Andrew and I shared the victory with ${yours} VP at ${level}.`,
  });
  return row.assisted.length > 0 ? `${outcome} ${t`The game was assisted.`}` : outcome;
}

function parLine(gap?: number): string {
  if (gap === undefined) return t`Can you do better?`;
  const vp = Math.abs(gap);
  if (gap === 0) return t`Level with par. Can you do better?`;
  return gap > 0 ? t`${vp} VP above par. Can you do better?` : t`${vp} VP below par. Can you do better?`;
}

/** A finished game in three lines, which tell nothing of its cards, and not the name that you gave it. */
export function resultLines(
  row: GameRow,
  summaries: Summaries,
): [title: string, score: string, challenge: string] {
  const name = shownName({ ...row, name: undefined, nameTags: row.day ? ['daily'] : row.nameTags });
  return [
    name ? t`Carnegie Solo · ${name}` : t({ message: 'Carnegie Solo', comment: 'The app’s name.' }),
    scoreLine(row),
    parLine(againstPar(row, summaries)),
  ];
}
