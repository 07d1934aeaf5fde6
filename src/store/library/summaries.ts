/** What the ladder and the statistics need of a game's review, so that they open no review. */
import { definedIn } from '../../engine';
import type { GameRecord } from '../../records';
import { isObject } from '../../records/spelling';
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
  /** The VP that each habit cost against par. It is empty if the game showed none. */
  habits?: Record<string, number>;
}

/** `moves` is the length of the game that was reviewed, which an undo can change. */
export type KeptSummary = ReviewSummary & { moves: number };

/** By the id of the game. */
export type Summaries = ReadonlyMap<string, KeptSummary>;

const isFigure = (value: unknown): value is number => Number.isFinite(value);

const isCosts = (value: unknown): value is Record<string, number> =>
  isObject(value) && Object.values(value).every(isFigure);

type Par = NonNullable<ReviewSummary['par']>;

/** The coach changes between releases. A game keeps its lowest par, so that a stronger coach takes no medal away. */
const lowerPar = (a?: Par, b?: Par): Par | undefined =>
  mergeOptional(a, b, (one, other) => higher(one, other, ({ you }) => [-you]));

/** All but par is about one run of moves. Of two runs, the one that the game now has is kept. */
function mergeRuns(one: KeptSummary, other: KeptSummary, game?: GameRecord): KeptSummary {
  if (one.moves !== other.moves)
    return higher(one, other, ({ moves }) => [moves === game?.moves.length, moves]);
  const graded = ({ loss, lessons }: KeptSummary) => definedIn({ loss, lessons });
  return {
    moves: one.moves,
    ...higher(graded(one), graded(other), ({ loss, lessons }) => [loss !== undefined, lessons !== undefined]),
    habits: mergeOptional(one.habits, other.habits, higher),
  };
}

export const summaries = gameCollection<KeptSummary>('summary', {
  version: 1,
  read(value) {
    const { moves, par, loss, lessons, habits } = Object(value) as Record<string, unknown>;
    const { you, andrew } = Object(par) as Record<string, unknown>;
    if (!isFigure(moves)) return undefined;
    return {
      moves,
      ...(isFigure(you) && isFigure(andrew) && { par: { you, andrew } }),
      ...(isFigure(loss) && { loss }),
      ...(Array.isArray(lessons) && { lessons: lessons.filter((theme) => typeof theme === 'string') }),
      ...(isCosts(habits) && { habits }),
    };
  },
  merge: (one, other, game) =>
    definedIn({ ...mergeRuns(one, other, game), par: lowerPar(one.par, other.par) }),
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

export function summaryOfRow(row: GameRow, all: Summaries): ReviewSummary {
  const kept = all.get(row.id);
  return kept?.moves === row.moves ? kept : { par: kept?.par };
}
