/** The ladder's rungs: the four printed levels, then the ranks, each of which is Expert with house rules. */
import { RANKS } from '../../coach/ranks';
import { DIFFICULTIES, type Difficulty, type Variant } from '../../engine';
import { fingerprint } from '../../records/identity';
import { isOfCampaign, type GameRow } from './rows';

/** A level, or the number of a rank. */
export type RungId = Difficulty | number;

export const RUNGS: readonly RungId[] = [...DIFFICULTIES, ...RANKS.map(({ rank }) => rank)];

export const rungAbove = (rung: RungId): RungId | undefined => RUNGS[RUNGS.indexOf(rung) + 1];

/** A game with house rules that are no rank's is on no rung. */
export function rungOf(row: GameRow): RungId | undefined {
  if (isOfCampaign(row)) return undefined;
  return row.houseRules ? RUNGS.find((rung) => rung === row.rank) : row.difficulty;
}

/** The rank that has exactly these rules today. */
export function rankOf({ difficulty, twists }: Pick<Variant, 'difficulty' | 'twists'>): number | undefined {
  if (difficulty !== 'expert' || !twists) return undefined;
  const print = fingerprint(twists);
  return RANKS.find((rank) => fingerprint(rank.twists) === print)?.rank;
}
