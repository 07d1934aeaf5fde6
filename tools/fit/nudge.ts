import { anyOf } from '../../src/coach/deck';
import {
  applyMove,
  cannotBuildTile,
  copyState,
  editionOf,
  listMoves,
  moveCost,
  REGIONS,
  roomAt,
  type GameState,
  type Random,
} from '../../src/engine';

/** A Department of the supply, or the one reserved, is built near the Lobby for nothing. */
function giveDepartment(state: GameState, random: Random): void {
  const { you } = state;
  const { lobby } = editionOf(state);
  const tiles = [you.reserved ?? [], state.supply].flat().filter((tile) => !cannotBuildTile(state, tile));
  const rooms = you.company.filter(({ holds, cell }) => holds === null && moveCost(state, lobby, cell) <= 3);
  if (tiles.length === 0 || rooms.length === 0) return;
  const [tile, room] = [anyOf(tiles, random), anyOf(rooms, random)];
  room.holds = tile;
  if (you.reserved === null) state.supply = state.supply.toSpliced(state.supply.indexOf(tile), 1);
  you.reserved = null;
  if (you.recruits === 0 || random(2)) return;
  you.recruits--;
  room.lying++;
}

/**
 * A small windfall or loss. In plain self-play the rich positions are also the well-played ones; these
 * show what a dollar, a step or an employee is worth by itself.
 */
export function nudged(from: GameState, random: Random): GameState {
  const state = copyState(from);
  const { you } = state;
  const room = anyOf(
    you.company.filter(({ holds }) => holds !== null),
    random,
  );
  const playAny = (type: 'advanceTab' | 'advanceTrack' | 'move' | 'activate') => {
    const moves = listMoves(state, type);
    if (moves.length > 0) applyMove(state, anyOf(moves, random));
  };
  const kind = random(10);
  if (kind === 0) you.money = Math.max(0, you.money + random(17) - 8);
  else if (kind === 1) you.goods = Math.max(0, you.goods + random(7) - 3);
  else if (kind === 2) {
    const lobby = roomAt(state, editionOf(state).lobby);
    const region = anyOf(REGIONS, random);
    const sent = lobby.lying > 0 && random(2) ? 1 : you.missions[region] > 0 ? -1 : 0;
    lobby.lying -= sent;
    you.missions[region] += sent;
  } else if (kind === 3 && you.recruits > 0) {
    you.recruits--;
    room.lying++;
    playAny('activate');
  } else if (kind === 4 && room.standing) {
    room.standing &= room.standing - 1;
    if (random(2)) room.lying++;
    else you.recruits++;
  } else if (kind >= 8) giveDepartment(state, random);
  else {
    state.step = 'departments';
    Object.assign(state.turn, { study: 7, moves: 3 });
    playAny(kind === 5 ? 'advanceTab' : kind === 6 ? 'advanceTrack' : 'move');
    Object.assign(state.turn, { study: 0, moves: 0 });
    state.step = 'activation';
    if (kind === 7) playAny('activate');
  }
  return state;
}
