import { expect, test } from 'vitest';
import { playPar } from '../../src/coach';
import { dealGame, scoreTable } from '../../src/engine';
import { newRecord, readGame } from '../../src/records';

test('even at the least effort the coach averages 140 and beats Andrew on Normal, in games that replay', () => {
  const games = Array.from({ length: 12 }, (_, game) => {
    const setup = dealGame({ seed: `strength-${game}`, difficulty: 'normal' });
    const par = playPar(setup, { effort: 1 });
    const { state } = readGame(newRecord(setup, {}, par.moves)).value;
    const { you, andrew, winner } = scoreTable(state);
    expect(state.step).toBe('over');
    expect(par).toMatchObject({ you: you.total, andrew: andrew.total, winner });
    return par;
  });
  expect(games.reduce((sum, { you }) => sum + you, 0) / games.length).toBeGreaterThan(140);
  expect(games.filter(({ winner }) => winner === 'you').length).toBeGreaterThanOrEqual(9);
});
