import { movesWithinReach, passesByItself, startGame } from '../../src/engine';
import { lastFrame, nextFrame, settled } from '../../src/store/game/frames';
import { draftTargets } from '../../src/ui/play/draft';
import { follow, pathsFor, touchesFor } from '../../src/ui/play/paths';

/** The pieces that a player touches to make a move, leaving out those that the table fills in. */
export function gesturesFor(table, move) {
  if (draftTargets(move).length > 0) return [...draftTargets(move), ['done']];
  const [touches] = touchesFor(table, move);
  // The move's own path goes first, and `follow` keeps the order.
  let paths = [{ move, touches }, ...pathsFor(table, movesWithinReach(table))];
  const gestures = [];
  while (paths[0].touches.length > 0) {
    const [{ target, key }] = paths[0].touches;
    gestures.push(target);
    paths = follow(paths, key);
  }
  return gestures;
}

/**
 * A record's moves as a player makes them in the app, each with its index and the table that it is made on.
 * A `done` that the app sends is left out, so a sale from a passed step comes at the next stop.
 */
export function turnsOf(record) {
  let written = { state: startGame(record) };
  let shown = written;
  const turns = [];
  for (const [index, move] of record.moves.entries()) {
    if (move.type !== 'done' || !passesByItself(written.state)) {
      turns.push({ table: shown.state, move, index });
      shown = lastFrame(settled([nextFrame(shown, move)]));
    }
    written = nextFrame(written, move);
  }
  return turns;
}
