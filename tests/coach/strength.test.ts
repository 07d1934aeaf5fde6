import { expect, test } from 'vitest';
import { playPar } from '../../src/coach';
import { dealGame, scoreTable } from '../../src/engine';
import { newRecord, readGame } from '../../src/records';

// On these deals it leads by 54. So few catch only a broken coach: tools/measure/strength.ts measures it.
test('the coach leads Andrew by 45 VP at Expert, in games that replay', { timeout: 120_000 }, () => {
  const leads = Array.from({ length: 4 }, (_, game) => {
    const setup = dealGame({ seed: `strength-${game}`, difficulty: 'expert' });
    const par = playPar(setup);
    const { state } = readGame(newRecord(setup, {}, par.moves)).value;
    const { you, andrew, winner } = scoreTable(state);
    expect(state.step).toBe('over');
    expect(par).toMatchObject({ you: you.total, andrew: andrew.total, winner });
    return par.you - par.andrew;
  });
  expect(leads.reduce((sum, lead) => sum + lead) / leads.length).toBeGreaterThanOrEqual(45);
});
