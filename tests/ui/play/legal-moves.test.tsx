import { act, fireEvent } from '@testing-library/react';
import { afterEach, describe, expect, onTestFinished, test } from 'vitest';
import { keyOf, legalMoves, MOVE_TYPES, moveKey, passesByItself, startGame } from '../../../src/engine';
import { useGame } from '../../../src/store/game/inPlay';
import { draftMoves, draftOf, draftTargets } from '../../../src/ui/play/draft';
import { yourBox } from '../../support/examples';
import { examples } from './examples';
import { buttons, confirmButton, makeMove, openDrawer, piece, sitDown, touch } from './screen';

const MOST_MOVES = 40;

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

const pressed = () =>
  buttons()
    .filter((button) => button.getAttribute('aria-pressed') === 'true')
    .map((button) => button.getAttribute('data-target'));

/**
 * Catches the moves that a press would play. It stops the screen there by throwing, so that the half-made choice
 * stands, and the next control can be tried without making it again.
 */
function interceptMoves() {
  const stop = new Error('The move was intercepted.');
  const ignore = (event) => event.error === stop && event.preventDefault();
  window.addEventListener('error', ignore);
  onTestFinished(() => window.removeEventListener('error', ignore));
  let played;
  act(() =>
    useGame.setState({
      play(moves) {
        played = moves;
        throw stop;
      },
    }),
  );
  return (key) => {
    played = undefined;
    touch(key);
    if (!played && confirmButton()) fireEvent.click(confirmButton());
    return played;
  };
}

/** Presses every enabled control in every order, and collects the first move that each way would play. */
function reachableMoves() {
  const reached = new Set();
  const playedBy = interceptMoves();
  function explore(way) {
    const picked = pressed().filter((key) => way.includes(key));
    const outcomes = [];
    let lost = false;
    for (const key of enabled()) {
      // A question takes the place of the options in the prompt.
      if (lost || (confirmButton() && !piece(key))) {
        fireEvent.keyDown(document.body, { key: 'Escape' });
        // Back to the mouse: after a key the screen looks for where to put the focus, which is slow in jsdom.
        fireEvent.pointerDown(document.body, { pointerType: 'mouse' });
        way.forEach(touch);
      }
      const moves = playedBy(key);
      if (moves) {
        reached.add(moveKey(moves[0]));
        outcomes.push(moves.map(moveKey).join());
      } else explore([...way, key]);
      lost = !moves || (picked.length > 0 && !pressed().includes(picked[0]));
    }
    // A control that did nothing would leave the last one's question to be confirmed again.
    expect(outcomes, way.join(' ')).toEqual([...new Set(outcomes)]);
  }
  const rowOf = (button) => /^(side|start):\w+/.exec(button.getAttribute('data-target'))?.[0];
  const entries = buttons().filter(
    (button) => rowOf(button) && button.getAttribute('aria-disabled') !== 'true',
  );
  if (entries.length === 0) explore([]);
  // Each entry is tried beside the others that were picked at first. paths.test.ts has every combination.
  const first = entries.filter((entry) => entry.getAttribute('aria-pressed') === 'true');
  for (const picked of first) {
    for (const entry of entries.filter((other) => rowOf(other) === rowOf(picked))) {
      fireEvent.click(entry);
      if (piece('done')) reached.add(moveKey(playedBy('done')[0]));
    }
    fireEvent.click(picked);
  }
  return reached;
}

describe("the moves reachable through enabled controls are the engine's", () => {
  const { input: shopping } = yourBox.find(({ name }) => name === 'the standard start');
  const shop = { input: shopping, steps: [{ index: 0, before: startGame(shopping) }] };
  const positions = [...examples, shop]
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

  /** The position with the most such moves, of those that are small enough to press through. */
  function richest(fits) {
    const count = (position) => position.legal.filter((move) => fits(move, position)).length;
    const fitting = positions.filter((position) => count(position) > 0);
    return fitting
      .filter(({ legal }) => legal.length <= MOST_MOVES)
      .reduce((best, position) => (count(position) > count(best) ? position : best), fitting[0]);
  }

  test.each(Object.entries(samples))('at a position with %s', (_, fits) => {
    const { input, index, table, legal } = richest(fits);
    const picked = draftMoves(draftOf(table)).flatMap(draftTargets).map(keyOf);
    const tried = legal.filter(
      (move) => draftTargets(move).filter((entry) => !picked.includes(keyOf(entry))).length <= 1,
    );
    sitDown(input, input.moves.slice(0, index));
    expect([...reachableMoves()].sort()).toEqual(tried.map(moveKey).sort());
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
