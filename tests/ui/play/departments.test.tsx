import { act } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { canonicalMove } from '../../../src/engine';
import { useGame } from '../../../src/store/game/inPlay';
import { departmentsUsed } from '../../support/biased';
import { gesturesFor, turnsOf } from '../../support/gestures';
import { examples } from './examples';
import { makeMove, sitDown } from './screen';

/** A final Department is used by being staffed at the end, whatever it then scores. */
function tilesUsed(step) {
  const finals =
    step.after.step === 'over'
      ? step.after.you.company.filter(({ holds, standing }) => standing && [20, 24, 28, 32].includes(holds))
      : [];
  return [...departmentsUsed(step), ...finals.map(({ holds }) => holds)].filter(Number.isInteger);
}

/** What sets a move apart on the screen: its step, its fields, the Department that it is in, and the kinds of piece touched. */
const kindOf = ({ table, move }) =>
  JSON.stringify([
    table.step,
    table.turn.action,
    move.type,
    Object.keys(move),
    table.you.company.find(({ cell }) => cell === move.cell)?.holds,
    gesturesFor(table, move).map(([piece]) => piece),
  ]);

/** Makes each move by touch, but for those of a kind already made and outside these rounds, which go straight to the store. */
function makeMoves(turns, rounds) {
  const made = new Set();
  const waiting = [];
  const catchUp = () => act(() => waiting.splice(0).forEach(({ move }) => useGame.getState().play([move])));
  for (const turn of turns) {
    if (made.has(kindOf(turn)) && !rounds.includes(turn.table.round)) waiting.push(turn);
    else {
      catchUp();
      makeMove(turn);
      made.add(kindOf(turn));
    }
  }
  catchUp();
}

describe('example games that between them use each of the 32 Departments', () => {
  const unused = new Set(Array.from({ length: 32 }, (_, index) => index + 1));
  const adds = (example) => [...new Set(example.steps.flatMap(tilesUsed))].filter((tile) => unused.has(tile));
  const chosen = [];
  for (
    let best;
    (best = examples.toSorted((a, b) => adds(b).length - adds(a).length)[0]) && adds(best).length > 0;
  ) {
    const rounds = adds(best).map(
      (tile) => best.steps.find((step) => tilesUsed(step).includes(tile)).before.round,
    );
    chosen.push([
      best.name,
      adds(best).join(', '),
      Math.max(0, Math.min(...rounds) - 2),
      Math.max(...rounds),
      best,
      rounds,
    ]);
    for (const tile of adds(best)) unused.delete(tile);
  }

  test('leave none out', () => expect([...unused]).toEqual([]));

  test.each(chosen)(
    '"%s" (%s) is played by touching the table, from round %i through %i',
    (_, __, first, last, { input, steps }, rounds) => {
      const turns = turnsOf(input).filter(({ table }) => table.round >= first && table.round <= last);
      const before = input.moves.slice(0, steps.find((step) => step.before.round >= first).index);
      sitDown(input, before);
      const opening = useGame.getState().frames.length;
      makeMoves(turns, rounds);
      const played = useGame
        .getState()
        .frames.slice(opening)
        .filter(({ move, automatic }) => move && !automatic);
      expect(played.map(({ move }) => move)).toEqual(
        turns.map(({ table, move }) => canonicalMove(table, move)),
      );
    },
  );
});
