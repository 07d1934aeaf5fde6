/** The ways worth trying to go on with a line. The engine lists the moves; these only choose among them. */
import {
  activationCost,
  cellIndex,
  checkMove,
  copyState,
  costOf,
  editionOf,
  listMoves,
  moveCost,
  roomAt,
  type Cell,
  type GameState,
  type Move,
  type MoveOf,
  type MoveType,
  type Worker,
} from '../../engine';
import { freeStation, MOVE_ALLOWANCE, type Beam, type Candidate } from './beam';
import { probe } from './probe';

const listOf = <T extends MoveType>(state: GameState, type: T) => listMoves(state, type) as MoveOf<T>[];

/** The moves of a type that are legal now, or would be if goods were sold for the money. */
function withinReach<T extends MoveType>(state: GameState, type: T): MoveOf<T>[] {
  const { you } = state;
  if (you.goods === 0) return listOf(state, type);
  const richer = copyState(state);
  richer.you.money += you.goods;
  return listOf(richer, type);
}

/** A move with the sale that it needs, or nothing if the sale would leave too few goods for it. */
function paidFor(
  beam: Beam,
  line: Candidate,
  move: Move,
  price = costOf(line.state, move),
): Candidate | null {
  const { money, goods } = line.state.you;
  const count = (price.money ?? 0) - money;
  if (count <= 0) return beam.extend(line, [move]);
  return count + (price.goods ?? 0) > goods ? null : beam.extend(line, [{ type: 'sellGoods', count }, move]);
}

export const plainCandidates = (beam: Beam, line: Candidate, ...types: MoveType[]): Candidate[] =>
  types.flatMap((type) => listMoves(line.state, type).map((move) => beam.extend(line, [move])));

export function incomeCandidates(beam: Beam, line: Candidate): Candidate[] {
  const moves = listOf(line.state, 'takeIncome').sort((a, b) => b.employees - a.employees);
  return probe(beam, line, moves, {
    topic: 'income',
    major: (move) => move.employees,
    minor: ({ cash, space }) => (cash || space !== undefined ? JSON.stringify([cash, space]) : ''),
    play: (move) => beam.extend(line, [move]),
  });
}

export const donationCandidates = (beam: Beam, line: Candidate): Candidate[] =>
  withinReach(line.state, 'donate').flatMap((move) => paidFor(beam, line, move) ?? []);

/** Moves or jumps. For each cell, the nearest employee who lies idle is tried first. */
export function relocationCandidates(beam: Beam, line: Candidate, type: 'move' | 'jump'): Candidate[] {
  const { state } = line;
  if (type === 'jump' ? !state.turn.jumps : state.turn.moves === 0) return [];
  const { lobby } = editionOf(state);
  const lastStation = (from: Cell) => 31 - Math.clz32(roomAt(state, from).standing);
  const reluctance = ({ from, station, to }: MoveOf<'move' | 'jump'>) => {
    const { holds } = roomAt(state, from);
    return (
      moveCost(state, from, to) +
      (station !== undefined ? 20 : holds === 'lobby' ? 0 : holds === null ? 1.5 : 6)
    );
  };
  const moves = listOf(state, type).filter(
    ({ from, station, to }) =>
      to !== lobby &&
      (station === undefined || (roomAt(state, from).lying === 0 && station === lastStation(from))),
  );
  return probe(beam, line, moves, {
    topic: type,
    major: (move) => move.to,
    minor: ({ from, station }) => (station === undefined ? from : cellIndex(from)),
    reluctance,
    // Each move changes which cell is worth the next.
    extra: 2,
    toll: ({ from, to }) => (type === 'move' ? MOVE_ALLOWANCE * moveCost(state, from, to) : 0),
    play: (move) => beam.extend(line, [move]),
  });
}

/** What one standing employee can do. */
export function workerCandidates(
  beam: Beam,
  line: Candidate,
  { cell, station }: Worker,
  type: WorkType,
): Candidate[] {
  const { state } = line;
  const own = <T extends WorkType>(type: T) =>
    withinReach(state, type).filter((move: Worker) => move.cell === cell && move.station === station);
  const play = (move: Move) => paidFor(beam, line, move);
  switch (type) {
    case 'work':
      return probe(beam, line, own(type), {
        topic: cell,
        major: (move) => move.mission ?? move.region,
        minor: (move) => move.take ?? move.count,
        play,
      });
    case 'copyDonation':
      return probe(beam, line, own(type), {
        topic: type,
        major: (move) => move.donation,
        minor: (move) => move.mission,
        play,
      });
    case 'buildProject':
      return probe(beam, line, own(type), {
        topic: type,
        major: (move) => move.city,
        minor: ({ project, space }) => space ?? project,
        // One project changes what the next is worth more than other moves do, by way of the links.
        extra: 4,
        play,
      });
    case 'buildDepartment': {
      const { lobby } = editionOf(state);
      return probe(beam, line, own(type), {
        topic: type,
        major: (move) => move.department,
        minor: (move) => move.at,
        reluctance: ({ at }) => (roomAt(state, at).lying ? 0 : moveCost(state, lobby, at)),
        play,
      });
    }
  }
}

export type WorkType = 'work' | 'copyDonation' | 'buildProject' | 'buildDepartment';

const TERMS = [undefined, 'premium', 'flat'] as const;

export function activationCandidates(beam: Beam, line: Candidate): Candidate[] {
  const { state } = line;
  const lines: Candidate[] = [];
  for (const room of state.you.company) {
    const free = room.lying > 0 && freeStation(state, room);
    if (!free) continue;
    for (const pay of state.turn.payroll ? TERMS : [undefined]) {
      const move: Move = { type: 'activate', cell: room.cell, station: free.station, ...(pay && { pay }) };
      const refusal = checkMove(state, move);
      if (!refusal || refusal === 'tooLittleMoney') {
        const next = paidFor(beam, line, move, activationCost(free.price, pay));
        if (next) lines.push(next);
      }
    }
  }
  return lines;
}
