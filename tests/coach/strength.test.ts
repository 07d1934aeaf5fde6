import { expect, test } from 'vitest';
import { playPar } from '../../src/coach';
import { dealGame, scoreTable } from '../../src/engine';
import { newRecord, readGame } from '../../src/records';

// On these deals it leads by 59, and by 39 on its evaluation alone. The floor is halfway between.
test('the coach leads Andrew by 49 VP at Expert, in games that replay', { timeout: 120_000 }, () => {
  const leads = Array.from({ length: 8 }, (_, game) => {
    const setup = dealGame({ seed: `strength-${game}`, difficulty: 'expert' });
    const par = playPar(setup);
    const { state } = readGame(newRecord(setup, {}, par.moves)).value;
    const { you, andrew, winner } = scoreTable(state);
    expect(state.step).toBe('over');
    expect(par).toMatchObject({ you: you.total, andrew: andrew.total, winner });
    return par.you - par.andrew;
  });
  expect(leads.reduce((sum, lead) => sum + lead) / leads.length).toBeGreaterThanOrEqual(49);
});
