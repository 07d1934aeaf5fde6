/** Searches the rest of a turn, one stage at a time, from any point in it. */
import {
  cannotAct,
  effectIn,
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
    ? beam.repeat(lines, (line) => relocationCandidates(beam, line, 'jump'), 'value', 0)
    : lines;

/** Employees and moves show their worth only once the setup is played, so each pair of them is played out. */
function openings(beam: Beam, root: Candidate): Candidate[][] {
  if (root.state.step !== 'start') return [[root]];
  const groups = new Map<string, Candidate[]>();
  for (const line of plainCandidates(beam, root, 'chooseStart')) {
    const { employees, moves } = line.state.opening;
    const key = `${employees} ${moves}`;
    groups.set(key, [...(groups.get(key) ?? []), line]);
  }
  return [...groups.values()].map((lines) => beam.best(lines, 'value', Math.min(beam.width, 2)));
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
    beam.step(lines, (line) => incomeCandidates(beam, line)),
  );
  if (lines[0]?.state.turn.donation) lines = beam.step(lines, (line) => donationCandidates(beam, line));
  return lines.map((line) => beam.extend(line, [DONE], line.value));
}

function useDepartments(beam: Beam, lines: Candidate[]): Candidate[] {
  lines = jumped(beam, lines);
  for (const worker of lines[0] ? workersOf(lines[0].state) : []) {
    lines = jumped(
      beam,
      beam.step(lines, (line) => workerCandidates(beam, line, worker, worker.type)),
    );
  }
  if (lines.some((line) => line.state.turn.study > 0))
    lines = beam.repeat(
      lines,
      (line) => plainCandidates(beam, line, 'advanceTab', 'advanceTrack'),
      'value',
      3,
    );
  return lines;
}

function finish(beam: Beam, lines: Candidate[]): Candidate[] {
  if (stepOf(lines) === 'event') lines = takeEvent(beam, lines);
  if (stepOf(lines) === 'departments') lines = useDepartments(beam, lines);
  if (stepOf(lines) !== 'activation') {
    lines = beam
      .repeat(lines, (line) => relocationCandidates(beam, line, 'move'), 'value', beam.width > 1 ? 1 : 0)
      .map((line) => beam.extend(line, [DONE]));
  }
  // Each line gets its activations before any is dropped, or one with many to make would look the worst.
  return lines.flatMap((line) => beam.repeat([line], (from) => activationCandidates(beam, from), 'value', 0));
}

/**
 * The best ways to play the rest of this turn, best first. Each ends in the activation step, just before
 * the `done` that would show a new card. Of the deck, only the next card's back is read.
 */
export function searchTurn(context: SearchContext, state: GameState, width: number): Candidate[] {
  const beam = new Beam(new Evaluator(context, state, backIn(state, state.round + 1)), width, state);
  const root = beam.start(state);
  const starts = [
    ...openings(beam, root).map((lines) => setUp(beam, lines)),
    ...listMoves(state, 'switchAction').map((move) => [beam.extend(root, [move])]),
  ];
  return beam.best(
    starts.flatMap((lines) => finish(beam, lines)),
    'value',
  );
}
