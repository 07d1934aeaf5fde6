/** The ways worth trying to go on with a line. The engine lists the moves; these only choose among them. */
import {
  activationCost,
  checkMove,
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
import { freeStation, type Beam, type Candidate } from './beam';

const listOf = <T extends MoveType>(state: GameState, type: T) => listMoves(state, type) as MoveOf<T>[];

/** The moves of a type that are legal now, or would be if goods were sold for the money. */
function withinReach<T extends MoveType>(state: GameState, type: T): MoveOf<T>[] {
  const { you } = state;
  return listOf({ ...state, you: { ...you, money: you.money + you.goods } }, type);
}

/** A move with the sale that it needs, or nothing if the sale would leave too few goods for it. */
function paidFor(beam: Beam, line: Candidate, move: Move, price = costOf(line.state, move)): Candidate[] {
  const { money, goods } = line.state.you;
  const count = (price.money ?? 0) - money;
  if (count <= 0) return [beam.extend(line, [move])];
  return count + (price.goods ?? 0) > goods ? [] : [beam.extend(line, [{ type: 'sellGoods', count }, move])];
}

/**
 * Many moves differ in two ways at once, such as a tile and its cell. This tries the first move of each
 * group, and the others only in the groups that did best.
 */
function probe<M extends Move>(
  beam: Beam,
  moves: M[],
  groupOf: (move: M) => unknown,
  play: (move: M) => Candidate[],
): Candidate[] {
  const groups = new Map<unknown, { lines: Candidate[]; promise: number; rest: M[] }>();
  for (const move of moves) {
    const group = groups.get(groupOf(move));
    if (group) group.rest.push(move);
    else {
      const lines = play(move);
      if (lines[0]) groups.set(groupOf(move), { lines, promise: lines[0].promise, rest: [] });
    }
  }
  return [...groups.values()]
    .sort((a, b) => b.promise - a.promise)
    .flatMap(({ lines, rest }, rank) => (rank <= beam.width ? [...lines, ...rest.flatMap(play)] : lines));
}

export const plainCandidates = (beam: Beam, line: Candidate, ...types: MoveType[]): Candidate[] =>
  types.flatMap((type) => listMoves(line.state, type).map((move) => beam.extend(line, [move])));

export function incomeCandidates(beam: Beam, line: Candidate): Candidate[] {
  const moves = listOf(line.state, 'takeIncome').sort((a, b) => b.employees - a.employees);
  return probe(
    beam,
    moves,
    (move) => move.employees,
    (move) => [beam.extend(line, [move])],
  );
}

export const donationCandidates = (beam: Beam, line: Candidate): Candidate[] =>
  withinReach(line.state, 'donate').flatMap((move) => paidFor(beam, line, move));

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
  const moves = listOf(state, type)
    .filter(
      ({ from, station, to }) =>
        to !== lobby &&
        (station === undefined || (roomAt(state, from).lying === 0 && station === lastStation(from))),
    )
    .map((move) => ({ move, order: reluctance(move) }))
    .sort((a, b) => a.order - b.order)
    .map(({ move }) => move);
  return probe(
    beam,
    moves,
    (move) => move.to,
    (move) => [beam.extend(line, [move])],
  );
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
      return own(type).flatMap(play);
    case 'copyDonation':
      return probe(beam, own(type), (move) => move.donation, play);
    case 'buildProject':
      return probe(beam, own(type), (move) => move.city, play);
    case 'buildDepartment': {
      const { lobby } = editionOf(state);
      const distance = ({ at }: MoveOf<'buildDepartment'>) =>
        roomAt(state, at).lying ? 0 : moveCost(state, lobby, at);
      const moves = own(type).sort((a, b) => distance(a) - distance(b));
      return probe(beam, moves, (move) => move.department, play);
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
      if (!refusal || refusal === 'tooLittleMoney')
        lines.push(...paidFor(beam, line, move, activationCost(free.price, pay)));
    }
  }
  return lines;
}
