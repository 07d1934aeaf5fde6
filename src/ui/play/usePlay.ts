import { useMemo, useState } from 'react';
import {
  costOf,
  forfeitsOf,
  isNothing,
  keyOf,
  movesWithinReach,
  PROJECTS,
  recordOf,
  reveals,
  saleNeeded,
  STANDARD_OPENING,
  START_ROWS,
  type Forfeit,
  type Move,
  type Offered,
  type Project,
  type Side,
  type Table,
  type Target,
} from '../../engine';
import type { Refusal } from '../../store/game/inPlay';
import { useSettings } from '../../store/settings';
import { whyNot } from '../../words/table';
import type { Touchable } from '../board';
import { isSecondPress } from '../kit';
import { completed, follow, nextTouches, pathsFor } from './paths';

/** A move that is fully chosen, and waits for a yes. */
export interface Pending {
  move: Move;
  /** The touch that completed it. */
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

/** Moves that give up no money, goods or study, but do use something up. */
const USES_UP: Move['type'][] = ['placeHousing', 'reserve', 'work', 'switchAction', 'takeIncome'];

const spends = (table: Table, move: Move): boolean =>
  USES_UP.includes(move.type) || !isNothing(costOf(table, move));

/** The table offers only legal moves, so a refusal is about the game and not the move. */
const refused = ({ reason }: Refusal): string =>
  reason === 'tooLong'
    ? 'This game has reached the limit of 5,000 moves.'
    : 'This game cannot be played here just now.';

/** Turns touches on the table into moves. What is legal comes from the engine alone. */
export function usePlay(table: Table, restriction: Restriction | null, onMoves: OnMoves): Play {
  const warnings = useSettings((settings) => settings.warnings);
  const [sides, setSides] = useState<Record<Project, Side>>(() =>
    recordOf(PROJECTS, (project) => table.you.tabs[project].side),
  );
  const idle: Choosing = { table, picks: NO_PICKS, pending: null, notice: null };
  const [stored, setChoosing] = useState(idle);
  const { picks, pending, notice } = stored.table === table ? stored : idle;

  const all = useMemo(() => {
    const chosenSides = (move: Move) =>
      move.type === 'chooseStart'
        ? START_ROWS.every((row) => move[row] === STANDARD_OPENING[row])
        : move.type !== 'chooseTabs' || PROJECTS.every((project) => move[project] === sides[project]);
    return pathsFor(
      table,
      movesWithinReach(table).filter((move) => chosenSides(move) && (restriction?.allows(move) ?? true)),
    );
  }, [table, sides, restriction]);
  const open = useMemo(() => picks.reduce((paths, pick) => follow(paths, keyOf(pick)), all), [all, picks]);
  const next = useMemo(() => nextTouches(open), [open]);

  function commit({ move, sale }: Pick<Pending, 'move' | 'sale'>) {
    const refusal = onMoves(sale > 0 ? [{ type: 'sellGoods', count: sale }, move] : [move]);
    setChoosing({ ...idle, notice: refusal && refused(refusal) });
  }

  function propose(move: Move, before: Target[], last: Target, byTouch: boolean) {
    const sale = saleNeeded(table, move) ?? 0;
    const forfeits = warnings ? forfeitsOf(table, move) : [];
    const asks =
      move.type === 'chooseAction' || sale > 0 || forfeits.length > 0 || (byTouch && spends(table, move));
    if (asks) setChoosing({ ...idle, picks: before, pending: { move, last, sale, forfeits } });
    else commit({ move, sale });
  }

  function touch(target: Target, byTouch: boolean): void {
    const key = keyOf(target);
    if (target[0] === 'side') return setSides({ ...sides, [target[1]]: target[2] });
    if (pending && key === keyOf(pending.last)) {
      // A second touch says yes, but not to turning a card, nor to a question that there was no time to read.
      const unread = isSecondPress() && (pending.sale > 0 || pending.forfeits.length > 0);
      if (!unread && (target[0] === 'done' || !reveals(table, pending.move))) commit(pending);
      return;
    }
    // Nor does a double tap let go of what it took, or use a piece again in the next position.
    if (isSecondPress()) return;
    const again = picks.findIndex((pick) => keyOf(pick) === key);
    if (again >= 0 && !next.has(key)) return setChoosing({ ...idle, picks: picks.slice(0, again) });

    // A touch that does not continue the choice may begin another.
    const [before, paths] = next.has(key) ? [picks, follow(open, key)] : [[], follow(all, key)];
    const move = completed(paths);
    if (move) propose(move, before, target, byTouch);
    else if (paths.length > 0) setChoosing({ ...idle, picks: [...before, target] });
  }

  const touchable = useMemo((): Touchable => {
    const pickedKeys = [...picks, ...(pending ? [pending.last] : [])].map(keyOf);
    const movesAt = (key: string) => next.get(key)?.moves ?? [];
    return {
      movesAt,
      statusOf(key) {
        if (key.startsWith('side:'))
          return PROJECTS.some((project) => key === keyOf(['side', project, sides[project]]))
            ? 'picked'
            : 'legal';
        if (pickedKeys.includes(key)) return 'picked';
        const moves = next.get(key)?.moves;
        return moves && (moves.some((move) => saleNeeded(table, move) === 0) ? 'legal' : 'sale');
      },
      priceOf(key) {
        const moves = movesAt(key);
        const move = moves.find(({ type }) => type === 'jump') ?? moves[0];
        return move && costOf(table, move);
      },
      // A piece that would begin another choice can be used.
      whyNot: (target) =>
        follow(all, keyOf(target)).length > 0 ? null : (restriction?.why ?? whyNot(table, picks, target)),
    };
  }, [table, all, next, picks, pending, sides, restriction]);

  return {
    touchable,
    picks,
    pending,
    notice,
    next,
    touch,
    confirm: () => pending && commit(pending),
    cancel: () => (picks.length > 0 || pending || notice) && setChoosing(idle),
  };
}
