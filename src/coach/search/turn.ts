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
import { Judge, type Mind } from '../evaluation/judge';
import { Beam, DONE, type Line } from './beam';
import {
  activationWays,
  donationWays,
  incomeWays,
  plainWays,
  relocationWays,
  workerWays,
  type WorkType,
} from './ways';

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

const stepOf = (lines: Line[]) => lines[0]?.state.step;

const jumped = (beam: Beam, lines: Line[]): Line[] =>
  lines.some((line) => line.state.turn.jumps)
    ? beam.repeat(lines, (line) => relocationWays(beam, line, 'jump'), 'value', 0)
    : lines;

function setUp(beam: Beam, lines: Line[]): Line[] {
  for (const [step, type] of [
    ['tabs', 'chooseTabs'],
    ['housing', 'placeHousing'],
    ['reserve', 'reserve'],
  ] as const) {
    if (stepOf(lines) !== step) continue;
    lines = beam.best(
      lines.flatMap((line) => plainWays(beam, line, type)),
      'value',
    );
  }
  return lines;
}

function takeEvent(beam: Beam, lines: Line[]): Line[] {
  // Income first: it can only help to pay for the donation.
  lines = jumped(beam, lines);
  lines = jumped(
    beam,
    beam.step(lines, (line) => incomeWays(beam, line)),
  );
  if (lines[0]?.state.turn.donation) lines = beam.step(lines, (line) => donationWays(beam, line));
  return lines.map((line) => beam.extend(line, [DONE], line.value));
}

function useDepartments(beam: Beam, lines: Line[]): Line[] {
  lines = jumped(beam, lines);
  for (const worker of lines[0] ? workersOf(lines[0].state) : []) {
    lines = jumped(
      beam,
      beam.step(lines, (line) => workerWays(beam, line, worker, worker.type)),
    );
  }
  if (lines.some((line) => line.state.turn.study > 0))
    lines = beam.repeat(lines, (line) => plainWays(beam, line, 'advanceTab', 'advanceTrack'), 'value', 3);
  return lines;
}

function finish(beam: Beam, lines: Line[]): Line[] {
  if (stepOf(lines) === 'event') lines = takeEvent(beam, lines);
  if (stepOf(lines) === 'departments') lines = useDepartments(beam, lines);
  if (stepOf(lines) !== 'activation') {
    lines = beam
      .repeat(lines, (line) => relocationWays(beam, line, 'move'), 'value', beam.width > 1 ? 1 : 0)
      .map((line) => beam.extend(line, [DONE]));
  }
  // Each line gets its activations before any is dropped, or one with many to make would look the worst.
  return lines.flatMap((line) => beam.repeat([line], (from) => activationWays(beam, from), 'value', 0));
}

/**
 * The best ways to play the rest of this turn, best first. Each ends in the activation step, just before
 * the `done` that would show a new card. Of the deck, only the next card's back is read.
 */
export function searchTurn(mind: Mind, state: GameState, width: number): Line[] {
  const beam = new Beam(new Judge(mind, state, backIn(state, state.round + 1)), width, state);
  const root = beam.start(state);
  const starts = [
    setUp(beam, [root]),
    ...listMoves(state, 'switchAction').map((move) => [beam.extend(root, [move])]),
  ];
  return beam.best(
    starts.flatMap((lines) => finish(beam, lines)),
    'value',
  );
}
