import { expect, test } from 'vitest';
import { newRecord, readGame } from '../../src/records';
import { undoKind, useGame } from '../../src/store/game/inPlay';
import { fullGame } from '../support/examples';
import { turnsOf } from '../support/gestures';

const { input } = fullGame;
const game = () => useGame.getState();
const at = (count, options) =>
  game().load(newRecord(input, { id: 'test' }, input.moves.slice(0, count)), options);

test('a step that offers nothing passes by itself, and a round never does', () => {
  at(15);
  game().play([{ type: 'chooseAction', action: 'construction' }]);
  expect(game().view.step).toBe('departments');
  game().play([input.moves[17]]);
  game().play([input.moves[18]]);
  expect(game().view).toMatchObject({ round: 1, step: 'activation' });
  expect(game().record.moves).toEqual(input.moves.slice(0, 20));
});

test('an automatic done is undone and redone with the move before it, after a reload too', () => {
  at(20);
  game().undo();
  expect(game().record.moves).toEqual(input.moves.slice(0, 18));
  game().redo();
  expect(game().record.moves).toEqual(input.moves.slice(0, 20));
});

test('undo stops at the last card or back revealed', () => {
  at(20);
  for (let presses = 0; presses < 9; presses++) game().undo();
  expect(game().record.moves).toHaveLength(17);
  expect(undoKind(game())).toBe('pastReveal');
  expect(game().record.assisted).toBeUndefined();
});

test('ending setup shows a new back, so it is not simply undone', () => {
  at(15);
  expect(undoKind(game())).toBe('pastReveal');
  at(14);
  expect(undoKind(game())).toBe('plain');
});

test('the assisted mark survives undo and redo', () => {
  at(17);
  game().undo(true);
  game().redo();
  game().undo(true);
  expect(game().record.assisted).toEqual(['rewind']);
});

test('a finished game is undone only when agreed, and is then marked', () => {
  at(Infinity);
  game().undo();
  expect(game().view.step).toBe('over');
  game().undo(true);
  expect(game()).toMatchObject({ view: { step: 'activation' }, record: { assisted: ['rewind'] } });
});

test('making the undone move again by hand keeps the rest to redo', () => {
  at(6);
  game().undo();
  game().undo();
  game().play([input.moves[4]]);
  expect(game().undone).toEqual([[input.moves[5]]]);
});

test('a new move drops what could have been redone', () => {
  at(5);
  game().undo();
  game().play([{ type: 'sellGoods', count: 1 }]);
  expect(game().undone).toEqual([]);
});

test('a list of moves with an illegal one changes nothing, and says why', () => {
  at(3);
  const { record } = game();
  expect(
    game().play([
      { type: 'sellGoods', count: 4 },
      { type: 'sellGoods', count: 1 },
    ]),
  ).toMatchObject({ reason: 'tooFewGoods' });
  expect(game().record).toBe(record);
});

test('a game that is resigned, or held by another tab, takes no move', () => {
  at(3, { readOnly: true });
  expect(game().play([{ type: 'done' }])).toEqual({ reason: 'locked' });
  at(3);
  game().resign();
  expect(game().play([{ type: 'done' }])).toEqual({ reason: 'locked' });
  expect(undoKind(game())).toBeNull();
});

test('after every move the record replays to the position on the table', () => {
  at(0);
  for (const { move } of turnsOf(input)) {
    expect(game().play([move])).toBeNull();
    expect(readGame(JSON.parse(JSON.stringify(game().record))).value.state).toEqual(
      game().frames.at(-1).state,
    );
  }
  expect(game().view.step).toBe('over');
});

test('the moves that were made before you took a game over cannot be undone', () => {
  game().load({ ...newRecord(input, {}, input.moves.slice(0, 5)), takenOverAt: 3 });
  for (let count = 0; count < 5; count++) game().undo(true);
  expect(game().record.moves).toHaveLength(3);
});
