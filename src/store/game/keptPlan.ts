/** What was tried in a trial, kept to be played on the real table. It may run over several rounds. */
import { editionOf, isEquivalent, ROUNDS, seenCards, type CardId, type Move, type Table } from '../../engine';
import { replay, type GameRecord } from '../../records';
import { fingerprint } from '../../records/identity';
import { framesOf, lastFrame, type Frame } from './frames';
import { endsRound, isOwn, stepsFrom, type PlannedStep } from './plan';

/** Enough to play the trial again, and small enough to store with the trail. */
export interface KeptPlan {
  /** How many real moves came before it, and their fingerprint. */
  after: number;
  from: string;
  /** The trial's deck, stand-ins included. */
  deck: readonly CardId[];
  moves: readonly Move[];
  /** The places of the steps that you passed over. */
  skipped: readonly number[];
}

export interface KeptStep {
  /** The trial's position that it was made in. */
  table: Table;
  move: Move;
  /** It was chosen after a stand-in had turned. */
  guessed: boolean;
}

/** Your own moves after the first of `frames`, at which `seen` real cards had turned. */
const ownSteps = (frames: readonly Frame[], seen: number): KeptStep[] =>
  frames.flatMap((frame, index) => {
    const table = frames[index - 1]?.state;
    return table && frame.move && isOwn(frame)
      ? { table, move: frame.move, guessed: seenCards(table).length > seen }
      : [];
  });

/** All that a trial's record holds beyond its first `after` moves. */
export const keepPlan = ({ deal, moves }: GameRecord, after: number): KeptPlan => ({
  after,
  from: fingerprint(moves.slice(0, after)),
  deck: deal.deck,
  moves: moves.slice(after),
  skipped: [],
});

/** False while the game is undone past the position that the plan was tried from. */
export const followsFrom = ({ after, from }: KeptPlan, real: GameRecord): boolean =>
  from === fingerprint(real.moves.slice(0, after));

/** A stored plan that is damaged has the steps before the damage. */
export function stepsOf({ after, deck, moves }: KeptPlan, real: GameRecord): KeptStep[] {
  const { cardById } = editionOf(real);
  if (deck.length !== ROUNDS || !deck.every((card) => cardById.has(card))) return [];
  const setup = { ...real, deal: { ...real.deal, deck: [...deck] } };
  const legal = replay({ ...setup, moves: [...real.moves.slice(0, after), ...moves] }).moves;
  const frames = framesOf({ ...setup, moves: legal }).slice(after);
  return frames[0] ? ownSteps(frames, seenCards(frames[0].state).length) : [];
}

const STEP_ORDER = [
  'start',
  'tabs',
  'housing',
  'reserve',
  'staffing',
  'choice',
  'event',
  'departments',
  'activation',
  'over',
];

/** Below 0 when `a` comes before `b`. */
const order = (a: Table, b: Table): number =>
  a.round - b.round || STEP_ORDER.indexOf(a.step) - STEP_ORDER.indexOf(b.step);

/** The steps that have not been made since the first of `frames`. Other moves in between do not end a plan. */
export function stepsToMake(plan: readonly KeptStep[], frames: readonly Frame[]): KeptStep[] {
  const left = [...plan];
  for (const made of ownSteps(frames, 0)) {
    const index = left.findIndex(
      ({ table, move }) => order(table, made.table) === 0 && isEquivalent(move, made.move),
    );
    if (index >= 0) left.splice(index, 1);
  }
  // A step that was ended in some other way needs no more ending.
  return left.filter(({ table, move }) => move.type !== 'done' || order(table, lastFrame(frames).state) >= 0);
}

export type PlanOffer =
  /** `turn` is the rest of this turn, when no stand-in had a say in any of it. */
  | { kind: 'ready'; step: PlannedStep; turn: PlannedStep[] }
  /** The real game has a step that the trial passed over. */
  | { kind: 'later' }
  /** The next step is not legal, or the round is not the one that was tried. */
  | { kind: 'blocked' };

/** What the first of the steps that are `left` comes to on the real table. */
export function planOffer([next, ...later]: readonly [KeptStep, ...KeptStep[]], frame: Frame): PlanOffer {
  const { state } = frame;
  if (order(next.table, state) > 0) return { kind: 'later' };
  const asTried = ({ table }: KeptStep) => table.round === state.round && table.turn.row === state.turn.row;
  const [step] = (order(next.table, state) === 0 && asTried(next) && stepsFrom(frame, [next.move])) || [];
  if (!step) return { kind: 'blocked' };
  // The round is yours to end, so the whole turn stops short of that.
  const known = [next, ...later].filter(
    (each) => asTried(each) && !each.guessed && !endsRound(each.table, each.move),
  );
  return {
    kind: 'ready',
    step,
    turn:
      stepsFrom(
        frame,
        known.map(({ move }) => move),
      ) ?? [],
  };
}
