import { expect, test } from 'vitest';
import { dealGame } from '../../src/engine';
import { dealtCompanionGame, followGame } from '../../src/engine/companion/game';
import { endRuleWords, orderWords, piecesWords } from '../../src/words/companion';

const dealt = dealtCompanionGame(dealGame({ seed: 'words', difficulty: 'beginner' }));
const plain = (text) => text.replaceAll('\u00a0', ' ');

/** Round 1, in which you chose Construction and his card builds in St. Louis and Chicago. */
function building(facts) {
  const layout = { ...dealt.layout, timeline: ['4b', '6b', '8b', '1b'], neutralCities: [] };
  const deck = ['N02', ...dealt.deck.filter((card) => card !== 'N02')];
  return followGame({ ...dealt, layout, deck, rounds: [{ action: 'construction', facts }] });
}

test('his orders say what to move, what he banks and why', () => {
  const said = ({ state, history }) =>
    orderWords(state, history[0])
      .filter(({ kind }) => kind !== 'donation')
      .map(({ text, detail }) => plain(`${text} ${detail}`));
  expect(said(building([]))).toEqual([
    'Put his disks in St. Louis and Chicago. He takes the leftmost free site.',
    'He banks 0 VP. His card does not slide.',
  ]);
  expect(said(building([{ fact: 'cityFull', city: 'chicago' }]))).toEqual([
    'Put his disk in St. Louis. He takes the leftmost free site.',
    'He banks 1 VP. His card slides 1 for no room in Chicago.',
  ]);
});

test('his pieces are listed for checking against the board', () => {
  const { state } = building([]);
  Object.assign(state.andrew, { donations: [], departments: [7, 6, 6] });
  state.andrew.transport.east = 3;
  expect(piecesWords(state).map(({ detail }) => plain(detail))).toEqual([
    'None yet',
    'Sales (6) ×2, Logistics (7)',
    'Chicago, St. Louis',
    'East 3',
  ]);
});

test('a row that has had its End names the row that would give its event', () => {
  const { state } = followGame(dealt);
  expect(endRuleWords(state)).toBe('');
  expect(endRuleWords({ ...state, progress: { hr: 5, management: 2, construction: 4, research: 5 } })).toBe(
    'Human Resources and Research would take the Management row’s event.',
  );
});
