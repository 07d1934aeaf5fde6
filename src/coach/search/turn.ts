/** Searches the rest of a turn, one stage at a time, from any point in it. */
import {
  cannotAct,
  effectIn,
  employ,
  listMoves,
  type Effect,
  type GameState,
  type Room,
  type Worker,
} from '../../engine';
import { backIn } from '../deck';
import { Evaluator, type SearchContext } from '../evaluation/evaluator';
import { Beam, DONE, type Candidate } from './beam';
import {
  activationCandidates,
  donationCandidates,
  incomeCandidates,
  plainCandidates,
  relocationCandidates,
  workerCandidates,
  type WorkType,
} from './candidates';

const WORK_TYPES: Partial<Record<Effect['kind'], WorkType>> = {
  offers: 'work',
  trade: 'work',
  regional: 'work',
  planning: 'buildDepartment',
  builder: 'buildProject',
  charity: 'copyDonation',
};

/** You cannot go back to a Department, so those that supply others go first. */
function turnOf(room: Room, effect: Effect, { turn }: GameState): number {
  if (room.cell === turn.working) return -2;
  if (effect.kind === 'offers') return effect.offers.some((offer) => offer.per === 'standingPair') ? -1 : 0;
  if (effect.kind === 'trade') return effect.reward.goods ? 1 : 4;
  return effect.kind === 'regional' ? 0 : effect.kind === 'builder' && !effect.mission ? 3 : 2;
}

function workersOf(state: GameState): (Worker & { type: WorkType; order: number })[] {
  const workers = [];
  for (const room of state.you.company) {
    const effect = room.standing ? effectIn(room) : undefined;
    const type = effect && WORK_TYPES[effect.kind];
    if (!type) continue;
    for (let station = 0; room.standing >> station; station++) {
      if (!cannotAct(state, room, station))
        workers.push({ cell: room.cell, station, type, order: turnOf(room, effect, state) });
    }
  }
  return workers.sort((a, b) => a.order - b.order);
}

const stepOf = (lines: Candidate[]) => lines[0]?.state.step;

const jumped = (beam: Beam, lines: Candidate[]): Candidate[] =>
  lines.some((line) => line.state.turn.jumps)
    ? beam.repeat(lines, (line) => relocationCandidates(beam, line, 'jump'), 0)
    : lines;

/** In A New Beginning, employees and moves show their worth only in the setup, so each pair of them plays it quickly. */
function openings(beam: Beam, root: Candidate): Candidate[][] {
  if (root.state.step !== 'start') return [[root]];
  const byPair = new Map<string, Candidate>();
  for (const line of plainCandidates(beam, root, 'chooseStart').sort((a, b) => a.value - b.value))
    byPair.set(`${line.state.opening.employees} ${line.state.opening.moves}`, line);
  const narrow = beam.narrowed();
  return [...byPair.values()]
    .map((line) => ({
      line,
      worth: Math.max(...finish(narrow, setUp(narrow, [line])).map(({ value }) => value)),
    }))
    .sort((a, b) => b.worth - a.worth)
    .slice(0, Math.ceil(beam.width / 3))
    .map(({ line }) => [line]);
}

function setUp(beam: Beam, lines: Candidate[]): Candidate[] {
  for (const [step, type] of [
    ['tabs', 'chooseTabs'],
    ['housing', 'placeHousing'],
    ['reserve', 'reserve'],
  ] as const) {
    if (stepOf(lines) !== step) continue;
    lines = beam.best(
      lines.flatMap((line) => plainCandidates(beam, line, type)),
      'value',
    );
  }
  return lines;
}

function takeEvent(beam: Beam, lines: Candidate[]): Candidate[] {
  // Income first: it can only help to pay for the donation.
  lines = jumped(beam, lines);
  lines = jumped(
    beam,
    beam.step(
      lines,
      (line) => incomeCandidates(beam, line),
      ({ turn }) => (turn.income = null),
    ),
  );
  if (lines[0]?.state.turn.donation)
    lines = beam.step(
      lines,
      (line) => donationCandidates(beam, line),
      ({ turn }) => (turn.donation = false),
    );
  return lines.map((line) => beam.extend(line, [DONE], line.value));
}

function useDepartments(beam: Beam, lines: Candidate[]): Candidate[] {
  lines = jumped(beam, lines);
  for (const worker of lines[0] ? workersOf(lines[0].state) : []) {
    lines = jumped(
      beam,
      beam.step(
        lines,
        (line) => workerCandidates(beam, line, worker, worker.type),
        (state) => employ(state, worker, undefined, undefined),
      ),
    );
  }
  if (lines.some((line) => line.state.turn.study > 0))
    lines = beam.repeat(lines, (line) => plainCandidates(beam, line, 'advanceTab', 'advanceTrack'), 3);
  return lines;
}

/** From the Departments step on. */
function finish(beam: Beam, lines: Candidate[]): Candidate[] {
  if (stepOf(lines) === 'departments') lines = useDepartments(beam, lines);
  if (stepOf(lines) !== 'activation') {
    lines = beam
      .repeat(lines, (line) => relocationCandidates(beam, line, 'move'), beam.width > 1 ? 2 : 1)
      .map((line) => beam.extend(line, [DONE]));
  }
  // Each line gets its activations before any is dropped, or one with many to make would look the worst.
  return lines.flatMap((line) => beam.repeat([line], (from) => activationCandidates(beam, from), 0));
}

/** The lines that reach the Departments step, or the setup's moves. Those of one list share their action. */
function begin(beam: Beam, state: GameState): Candidate[][] {
  const root = beam.start(state);
  return [
    ...openings(beam, root).map((lines) => setUp(beam, lines)),
    ...listMoves(state, 'switchAction').map((move) => [beam.extend(root, [move])]),
  ].map((lines) => (stepOf(lines) === 'event' ? takeEvent(beam, lines) : lines));
}

export const evaluatorFor = (context: SearchContext, state: GameState) =>
  new Evaluator(context, state, backIn(state, state.round + 1));

/**
 * The best ways to play the rest of this turn, best first. Each ends in the activation step, just before
 * the `done` that would show a new card. Of the deck, only the next card's back is read.
 */
export function searchTurn(context: SearchContext, state: GameState, width: number): Candidate[] {
  const beam = new Beam(evaluatorFor(context, state), width, state);
  return beam.best(
    begin(beam, state).flatMap((lines) => finish(beam, lines)),
    'value',
  );
}

/** The VP that a plan may trail by for each unit of distance from the others, and still be as worth trying. */
const VARIETY = 2.5;

/**
 * Good plans that differ, the best first. The evaluation errs alike on plans that are alike, so variations on
 * one plan teach a race little. Distance is measured between the network's sums.
 */
export function variedTurns(
  context: SearchContext,
  state: GameState,
  width: number,
  count: number,
): Candidate[] {
  const evaluator = evaluatorFor(context, state);
  const beam = new Beam(evaluator, width, state);
  const narrow = beam.narrowed();
  const found = begin(beam, state).flatMap((lines) => [
    ...finish(beam, lines),
    // Small variations late in the turn would crowd out another income or donation.
    ...lines.slice(1, count).flatMap((line) => finish(narrow, [line])),
  ]);
  // Last turns that score the same are one plan, since a reason needs a worse one to compare with.
  const unequal = found.filter((line) => found.find(({ value }) => value === line.value) === line);
  const pool = beam.best(unequal, 'value', 3 * width).map((line) => {
    evaluator.value(line.state);
    return { line, sums: context.sums.slice(), distance: Infinity };
  });
  const picked = pool.splice(0, 1);
  for (let last; (last = picked.at(-1)) && picked.length < count && pool.length > 0;) {
    for (const other of pool)
      other.distance = Math.min(
        other.distance,
        Math.sqrt(last.sums.reduce((sum, own, unit) => sum + (own - (other.sums[unit] ?? 0)) ** 2, 0)),
      );
    pool.sort((a, b) => b.line.value - a.line.value + VARIETY * (b.distance - a.distance));
    picked.push(...pool.splice(0, 1));
  }
  return picked.map(({ line }) => line);
}
