/** A plan as a player sees it: a step for each gesture, with no sales or automatic moves of its own. */
import { isEquivalent, reachableAs, reveals, saleNeeded, type Move, type Table } from '../../engine';
import { lastFrame, nextFrame, settled, type Frame } from './frames';

export interface PlannedStep {
  /** The position that it is made in. */
  table: Table;
  move: Move;
  /** All that playing it takes: any sale first, and the steps that then pass by themselves. */
  moves: Move[];
}

export const endsRound = ({ step }: Table, { type }: Move): boolean =>
  type === 'done' && step === 'activation';

export const isOwn = ({ move, automatic }: Frame): boolean => !automatic && move?.type !== 'sellGoods';

/** The order of these makes no difference. */
const FREE_ORDER: Move['type'][] = ['activate', 'advanceTab', 'advanceTrack'];

function ownMoves(start: Frame, moves: readonly Move[]): Move[] {
  let frame = start;
  return moves.filter((move) => {
    const next = nextFrame(frame, move);
    if (typeof next === 'string') return true;
    frame = next;
    return isOwn(next);
  });
}

/**
 * What is left of a plan that was made at the first of `frames`. It is null once the game has left the plan or used it
 * up. Another employee of the same room may stand in for the one planned.
 */
export function stepsLeft(plan: readonly Move[], frames: readonly Frame[]): PlannedStep[] | null {
  const [start, ...since] = frames;
  if (!start) return null;
  const left = ownMoves(start, plan);
  for (const { move } of since.filter(isOwn)) {
    const index = left.findIndex((planned) => move && isEquivalent(planned, move));
    if (index < 0 || (index > 0 && !left.slice(0, index + 1).every(({ type }) => FREE_ORDER.includes(type))))
      return null;
    left.splice(index, 1);
  }
  return stepsFrom(lastFrame(frames), left);
}

/** Some moves as steps from a position, as far as the first card that they turn. Null if one is out of reach. */
export function stepsFrom(start: Frame, left: readonly Move[]): PlannedStep[] | null {
  let frame = start;
  const steps: PlannedStep[] = [];
  for (const planned of left) {
    const table = frame.state;
    const move = reachableAs(table, planned);
    if (!move) return null;
    const count = saleNeeded(table, move);
    const moves: Move[] = count ? [{ type: 'sellGoods', count }, move] : [move];
    // What follows a card is not the plan's to know.
    if (reveals(table, move)) return [...steps, { table, move, moves }];
    const passed = settled([moves.reduce((now, each) => nextFrame(now, each) as Frame, frame)]);
    steps.push({ table, move, moves: [...moves, ...passed.slice(1).flatMap((each) => each.move ?? [])] });
    frame = lastFrame(passed);
  }
  return steps.length > 0 ? steps : null;
}
