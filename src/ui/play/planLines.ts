import { forfeitsOf, saleNeeded, type Move, type Table, type Target } from '../../engine';
import { moveWords } from '../../words';
import { saleWords } from '../../words/table';
import { piecesToTouch } from './marks';

/** One numbered line of a plan, and the pieces that bear its number. */
export interface PlanLine {
  words: string;
  pieces: Target[];
}

/** The pieces that say where a move goes, and not who makes it. */
const DESTINATIONS: Target[0][] = ['site', 'tile', 'room', 'row', 'mission', 'track', 'tab', 'donation'];

function numberedPieces(table: Table, move: Move): Target[] {
  const pieces = piecesToTouch(table, move);
  return move.type === 'work' || move.type === 'activate'
    ? pieces
    : pieces.filter(([kind]) => DESTINATIONS.includes(kind));
}

/** A plan as a short list. Repeats are counted, and the end of a step is left out unless it passes something up. */
export function planLines(steps: readonly { table: Table; move: Move }[]): PlanLine[] {
  const runs: (PlanLine & { times: number })[] = [];
  for (const { table, move } of steps) {
    if (move.type === 'done' && (table.step !== 'event' || forfeitsOf(table, move).length === 0)) continue;
    const words = saleWords(moveWords(table, move), saleNeeded(table, move) ?? 0);
    const pieces = numberedPieces(table, move);
    const last = runs.at(-1);
    if (last?.words === words)
      Object.assign(last, { times: last.times + 1, pieces: [...last.pieces, ...pieces] });
    else runs.push({ words, pieces, times: 1 });
  }
  return runs.map(({ words, pieces, times }) => ({
    words: times > 1 ? `${words} ×${times}` : words,
    pieces,
  }));
}
