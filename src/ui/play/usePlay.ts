import { t } from '@lingui/core/macro';
import { useMemo, useState } from 'react';
import {
  costOf,
  forfeitsOf,
  isNothing,
  keyOf,
  movesWithinReach,
  reveals,
  saleNeeded,
  type Forfeit,
  type Move,
  type Offered,
  type Table,
  type Target,
} from '../../engine';
import { MAX_MOVES } from '../../records';
import type { Refusal } from '../../store/game/inPlay';
import { useSettings } from '../../store/settings';
import { numberWords } from '../../words';
import { farSpaceWords, whyNot } from '../../words/table';
import type { Touchable } from '../board';
import { isSecondPress } from '../kit';
import { draftMoves, draftOf, draftTargets, fitsDraft, redrafted, type Draft } from './draft';
import { completed, follow, nextTouches, pathsFor } from './paths';
import { runsAt, type Run } from './runs';

/** Moves that are fully chosen, and wait for a yes. */
export interface Pending {
  moves: Run['moves'];
  /** The touch that completed them. */
  last: Target;
  sale: number;
  forfeits: Forfeit[];
}

interface Choosing {
  /** The position that the rest is about. A half-made choice lapses when it changes. */
  table: Table;
  picks: Target[];
  pending: Pending | null;
  notice: string | null;
}

export interface Play extends Omit<Choosing, 'table'> {
  touchable: Touchable;
  /** What can be touched next. */
  next: Map<string, Offered>;
  /** What makes several moves with one touch, by key. */
  runs: ReadonlyMap<string, Run>;
  draft: Draft;
  touch(target: Target, byTouch: boolean): void;
  confirm(): void;
  cancel(): void;
}

/** Narrows what may be played: to nothing for a locked game, or to the guide's next move. */
export interface Restriction {
  allows(move: Move): boolean;
  why: string;
}

/** Takes the moves of one gesture. */
export type OnMoves = (moves: readonly Move[]) => Refusal | null;

const NO_PICKS: Target[] = [];
const NO_RUNS: ReadonlyMap<string, Run> = new Map();

const PRICED_BUTTONS: Target[0][] = ['activateAll'];

/** Moves that give up no money, goods or study, but do use something up. */
const USES_UP: Move['type'][] = ['placeHousing', 'reserve', 'work', 'switchAction', 'takeIncome'];

const spends = (table: Table, move: Move): boolean =>
  USES_UP.includes(move.type) || !isNothing(costOf(table, move));

const MOST_MOVES = numberWords(MAX_MOVES);

/** The table offers only legal moves, so a refusal is about the game and not the move. */
const refused = ({ reason }: Refusal): string =>
  reason === 'tooLong'
    ? t`This game has reached the limit of ${MOST_MOVES} moves.`
    : t`This game cannot be played here just now.`;

/** Turns touches on the table into moves. What is legal comes from the engine alone. */
export function usePlay(table: Table, restriction: Restriction | null, onMoves: OnMoves): Play {
  const warnings = useSettings((settings) => settings.warnings);
  const [draft, setDraft] = useState(() => draftOf(table));
  const idle: Choosing = { table, picks: NO_PICKS, pending: null, notice: null };
  const [stored, setChoosing] = useState(idle);
  const { picks, pending, notice } = stored.table === table ? stored : idle;

  const allowed = useMemo(
    () => movesWithinReach(table).filter((move) => restriction?.allows(move) ?? true),
    [table, restriction],
  );
  const drafts = useMemo(() => new Set(allowed.flatMap(draftTargets).map(keyOf)), [allowed]);
  const all = useMemo(
    () =>
      pathsFor(
        table,
        allowed.filter((move) => fitsDraft(move, draft)),
      ),
    [table, allowed, draft],
  );
  const open = useMemo(() => picks.reduce((paths, pick) => follow(paths, keyOf(pick)), all), [all, picks]);
  const next = useMemo(() => nextTouches(open), [open]);
  const runs = useMemo(
    () => (restriction || picks.length > 0 ? NO_RUNS : runsAt(table)),
    [table, restriction, picks],
  );

  function commit({ moves, sale }: Pending) {
    const refusal = onMoves(sale > 0 ? [{ type: 'sellGoods', count: sale }, ...moves] : moves);
    setChoosing({ ...idle, notice: refusal && refused(refusal) });
  }

  function propose(
    { moves, sale }: Pick<Run, 'moves' | 'sale'>,
    before: Target[],
    last: Target,
    byTouch: boolean,
  ) {
    const [move] = moves;
    const proposal = { moves, last, sale, forfeits: warnings ? forfeitsOf(table, move) : [] };
    // A finger has no hover to show it a price first, unless the price is on the button.
    const unseen = byTouch && spends(table, move) && !PRICED_BUTTONS.includes(last[0]);
    if (move.type === 'chooseAction' || sale > 0 || proposal.forfeits.length > 0 || unseen)
      setChoosing({ ...idle, picks: before, pending: proposal });
    else commit(proposal);
  }

  function touch(target: Target, byTouch: boolean): void {
    const key = keyOf(target);
    if (drafts.has(key)) return setDraft(redrafted(draft, target));
    if (pending && key === keyOf(pending.last)) {
      // A second touch says yes, but not to turning a card, nor to a question that there was no time to read.
      const unread = isSecondPress() && (pending.sale > 0 || pending.forfeits.length > 0);
      if (!unread && (target[0] === 'done' || !reveals(table, pending.moves[0]))) commit(pending);
      return;
    }
    // Nor does a double tap let go of what it took, or use a piece again in the next position.
    if (isSecondPress()) return;
    const run = runs.get(key);
    if (run) return propose(run, [], target, byTouch);
    const again = picks.findIndex((pick) => keyOf(pick) === key);
    if (again >= 0 && !next.has(key)) return setChoosing({ ...idle, picks: picks.slice(0, again) });

    // A touch that does not continue the choice may begin another.
    const [before, paths] = next.has(key) ? [picks, follow(open, key)] : [[], follow(all, key)];
    const move = completed(paths);
    if (move) propose({ moves: [move], sale: saleNeeded(table, move) ?? 0 }, before, target, byTouch);
    else if (paths.length > 0) setChoosing({ ...idle, picks: [...before, target] });
  }

  const touchable = useMemo((): Touchable => {
    const drafted = draftMoves(draft).flatMap(draftTargets).map(keyOf);
    const pickedKeys = [...picks, ...(pending ? [pending.last] : [])].map(keyOf);
    const movesAt = (key: string) => next.get(key)?.moves ?? [];
    return {
      movesAt,
      statusOf(key) {
        if (drafts.has(key)) return drafted.includes(key) ? 'picked' : 'legal';
        if (pickedKeys.includes(key)) return 'picked';
        const run = runs.get(key);
        if (run) return run.sale > 0 ? 'sale' : 'legal';
        const moves = next.get(key)?.moves;
        return moves && (moves.some((move) => saleNeeded(table, move) === 0) ? 'legal' : 'sale');
      },
      priceOf(key) {
        const moves = movesAt(key);
        const move = moves.find(({ type }) => type === 'jump') ?? moves[0];
        return move ? costOf(table, move) : runs.get(key)?.cost;
      },
      // A piece that would begin another choice can be used.
      whyNot: (target) =>
        follow(all, keyOf(target)).length > 0
          ? null
          : (restriction?.why ?? farSpaceWords(table, target) ?? whyNot(table, picks, target)),
    };
  }, [table, all, next, runs, picks, pending, draft, drafts, restriction]);

  return {
    touchable,
    picks,
    pending,
    notice,
    next,
    runs,
    draft,
    touch,
    confirm: () => pending && commit(pending),
    cancel: () => (picks.length > 0 || pending || notice) && setChoosing(idle),
  };
}
