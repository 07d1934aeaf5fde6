import { act, fireEvent } from '@testing-library/react';
import { afterEach, describe, expect, test } from 'vitest';
import { legalMoves, MOVE_TYPES, moveKey, passesByItself, PROJECTS, SIDES } from '../../../src/engine';
import { useGame } from '../../../src/store/game/inPlay';
import { examples } from './examples';
import { buttons, confirmButton, makeMove, openDrawer, piece, sitDown, touch } from './screen';

const { play } = useGame.getState();
afterEach(() => useGame.setState({ play }));

/** The keys of the enabled controls, in both drawers. */
function enabled() {
  const drawers = piece('donation:welfare-flat') ? ['donations', 'supply'] : ['supply', 'donations'];
  const keys = drawers.flatMap((drawer, index) => {
    if (index > 0) openDrawer(drawer);
    return buttons()
      .filter(
        (button) =>
          button.getAttribute('aria-disabled') !== 'true' && button.getAttribute('aria-pressed') !== 'true',
      )
      .flatMap((button) => button.getAttribute('data-target') ?? []);
  });
  return [...new Set(keys)];
}

/** Presses every enabled control in every order, and collects the first move that each way would play. */
function reachableMoves() {
  const reached = new Set();
  let played;
  act(() => useGame.setState({ play: ([move]) => ((played = move), null) }));
  const explore = (way) => {
    fireEvent.keyDown(document.body, { key: 'Escape' });
    played = undefined;
    way.forEach(touch);
    if (confirmButton()) fireEvent.click(confirmButton());
    if (played) reached.add(moveKey(played));
    else for (const key of enabled()) explore([...way, key]);
  };
  if (useGame.getState().view.step !== 'tabs') explore([]);
  else {
    for (let bits = 0; bits < 16; bits++) {
      const sides = PROJECTS.map((project, index) => `side:${project}:${SIDES[(bits >> index) & 1]}`);
      expect(sides.filter((key) => piece(key).getAttribute('aria-disabled') === 'true')).toEqual([]);
      explore([...sides, 'done']);
    }
  }
  return reached;
}

describe("the moves reachable through enabled controls are the engine's", () => {
  const positions = examples
    .flatMap(({ input, steps }) =>
      steps.map(({ index, before }) => ({ input, index, table: before, legal: legalMoves(before) })),
    )
    .filter(({ table }) => !passesByItself(table))
    .sort((a, b) => a.legal.length - b.legal.length);
  const holder = (table, { cell }) => table.you.company.find((room) => room.cell === cell)?.holds;
  const samples = {
    ...Object.fromEntries(MOVE_TYPES.map((type) => [type, (move) => move.type === type])),
    'income with a cash choice': (move) => move.cash,
    'income from a lower space': (move) => move.type === 'takeIncome' && 'space' in move,
    'Payroll terms': (move) => move.pay === 'flat',
    'a trade': (move, { table }) =>
      move.type === 'work' && [6, 7, 11].includes(holder(table, move)) && move.count === 2,
    "a region's reward, split": (move) => move.type === 'work' && move.region && move.count === 2,
    'work or a walk for one employee': (move, { table }) => move.type === 'work' && holder(table, move) === 2,
  };

  test.each(Object.entries(samples))('at a position with %s', (_, fits) => {
    const { input, index, legal } = positions.find((position) =>
      position.legal.some((move) => fits(move, position)),
    );
    sitDown(input, input.moves.slice(0, index));
    expect([...reachableMoves()].sort()).toEqual(legal.map(moveKey).sort());
  });

  test.each(['jump', 'move'])(
    'where an employee could jump or walk to one room, the %s is one of them',
    (type) => {
      const twins = ({ legal }) =>
        legal.filter(
          (move) =>
            move.type === type &&
            ['jump', 'move'].every((other) =>
              legal.some((twin) => moveKey(twin) === moveKey({ ...move, type: other })),
            ),
        );
      const position = positions.find((each) => each.table.turn.jumps && twins(each).length > 0);
      const [move] = twins(position);
      sitDown(position.input, position.input.moves.slice(0, position.index));
      makeMove({ table: position.table, move });
      expect(useGame.getState().record.moves[position.index]).toEqual(move);
    },
  );
});
