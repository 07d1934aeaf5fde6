/** What the ladder and the statistics need of a game's review, so that they open no review. */
import type { GameRecord } from '../../records';
import { gameCollection } from './collections';
import { higher, mergeOptional } from './merging';
import type { GameRow } from './stored';

export interface ReviewSummary {
  /** The coach's result on the same deal. */
  par?: { you: number; andrew: number };
  /** The VP that mistakes cost. */
  loss?: number;
  /** The theme of each lesson that was found. */
  lessons?: string[];
}

/** `moves` is the length of the game that was reviewed, which an undo can change. */
export type KeptSummary = ReviewSummary & { moves: number };

const isFigure = (value: unknown): value is number => Number.isFinite(value);

type Par = NonNullable<ReviewSummary['par']>;

/** The coach changes between releases. A game keeps its lowest par, so that a stronger coach takes no medal away. */
const lowerPar = (a?: Par, b?: Par): Par | undefined =>
  mergeOptional(a, b, (one, other) => higher(one, other, ({ you }) => [-you]));

/** Of two reviews of the same game, the fuller. */
const reviewRank = ({ moves, loss, lessons }: KeptSummary, game?: GameRecord): number[] => [
  Number(moves === game?.moves.length),
  Number(loss !== undefined),
  Number(lessons !== undefined),
  moves,
];

export const summaries = gameCollection<KeptSummary>('summary', {
  version: 1,
  read(value) {
    const { moves, par, loss, lessons } = Object(value) as Record<string, unknown>;
    const { you, andrew } = Object(par) as Record<string, unknown>;
    if (!isFigure(moves)) return undefined;
    return {
      moves,
      ...(isFigure(you) && isFigure(andrew) && { par: { you, andrew } }),
      ...(isFigure(loss) && { loss }),
      ...(Array.isArray(lessons) && { lessons: lessons.filter((theme) => typeof theme === 'string') }),
    };
  },
  merge({ par: onePar, ...one }, { par: otherPar, ...other }, game) {
    const par = lowerPar(onePar, otherPar);
    return { ...higher(one, other, (summary) => reviewRank(summary, game)), ...(par && { par }) };
  },
});

/** Adds to what is known of a game in the library. Par belongs to the deal, so it outlasts an undo. */
export async function keepSummary({ id, moves }: GameRecord, parts: ReviewSummary): Promise<void> {
  if (id === undefined) return;
  await summaries.update(id, (old) => ({
    ...(old?.moves === moves.length ? old : {}),
    ...parts,
    par: lowerPar(old?.par, parts.par),
    moves: moves.length,
  }));
}

export function summaryOfRow(row: GameRow, all: ReadonlyMap<string, KeptSummary>): ReviewSummary {
  const kept = all.get(row.id);
  return kept?.moves === row.moves ? kept : { par: kept?.par };
}
