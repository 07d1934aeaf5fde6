import { expect, test } from 'vitest';
import { legalMoves, moveKey, POOLS } from '../../../src/engine';
import { draftOf, draftTargets, fitsDraft, redrafted } from '../../../src/ui/play/draft';
import { completed, follow, nextTouches, pathsFor } from '../../../src/ui/play/paths';
import { position } from '../../support/arrange';
import { biasedGame, turnsOf } from '../../support/biased';

/** The move at the end of every way of touching, with how many touches it took. */
const endings = (paths, touches = 0) =>
  completed(paths)
    ? [[completed(paths), touches]]
    : [...nextTouches(paths).keys()].flatMap((key) => endings(follow(paths, key), touches + 1));

const positions = POOLS.flatMap((pool) =>
  [0, 1, 2, 3].flatMap((seed) => {
    const game = biasedGame({ seed: `paths-${seed}`, pool, options: { actionChoiceTile: seed === 0 } });
    return [...turnsOf(game)].map(({ before }) => before).filter(({ step }) => step !== 'tabs');
  }),
);

test('in whole games, touches lead to every legal move and to no other', () => {
  for (const table of positions) {
    const legal = legalMoves(table);
    const reached = new Set(endings(pathsFor(table, legal)).map(([move]) => moveKey(move)));
    expect([...reached].sort()).toEqual(legal.map(moveKey).sort());
  }
});

test.each(['start', 'tabs'])(
  'in the step "%s", picking a move’s entries leaves that move alone on offer',
  (step) => {
    const table = position({ step });
    const legal = legalMoves(table);
    for (const move of legal) {
      const draft = draftTargets(move).reduce(redrafted, draftOf(table));
      expect(legal.filter((other) => fitsDraft(other, draft))).toEqual([move]);
    }
  },
);

test('an employee walks in two touches, and the common choices take at most three', () => {
  const most = {
    move: 2,
    donate: 1,
    advanceTab: 1,
    advanceTrack: 1,
    work: 3,
    buildDepartment: 3,
    activate: 2,
    sellGoods: 2,
  };
  for (const table of positions.filter(({ turn }) => !turn.jumps)) {
    const fewest = new Map();
    for (const [move, touches] of endings(pathsFor(table, legalMoves(table))))
      fewest.set(move, Math.min(touches, fewest.get(move) ?? Infinity));
    expect([...fewest].filter(([{ type }, touches]) => touches > most[type])).toEqual([]);
  }
});
