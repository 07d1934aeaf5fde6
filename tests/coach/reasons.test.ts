import { expect, test } from 'vitest';
import { differences } from '../../src/coach/reasons';
import { named, reasonWords } from '../../src/words/coach/reasons';
import { inActivation } from '../support/arrange';

const ending = (you) => inActivation({ round: 8, you });

test('a reason names the three largest differences, and the largest price paid for them', () => {
  const plan = ending({ money: 13, goods: 6, vp: 9, transport: { east: 1 }, missions: { south: 0 } });
  const rival = ending({ money: 12, goods: 4, vp: 0, missions: { south: 2 } });
  expect(differences(plan, rival).map(({ measure }) => measure)).toEqual([
    'vp',
    'eastTrack',
    'goods',
    'southMissions',
  ]);
});

test('a track is named with its level, and the first round in which its income can come', () => {
  // This round used Construction's East, so the nearest is two along Management's row.
  const found = differences(ending({ transport: { east: 1 } }), ending({}));
  expect(reasonWords(ending({}), named('Research'), found)).toBe(
    'Research has you on space 1 (Railroad) in the East, not space 0. Income can come there in round 10.',
  );
});

test('a step towards a connection is counted in projects still to build', () => {
  // Every way west or south is shut, which leaves the link by Pittsburgh.
  const full = ['andrew', 'andrew', 'andrew', 'andrew', 'andrew'];
  const shut = { 'san-francisco': full, 'new-orleans': full, chicago: ['you'] };
  const [plan, rival] = [{ pittsburgh: ['you'] }, {}].map((more) =>
    inActivation({ disks: { ...shut, ...more } }),
  );
  expect(reasonWords(plan, named('This plan'), differences(plan, rival))).toBe(
    'This plan leaves you 1 project short of linking Chicago and New York, not 2.',
  );
});

test('in the last round only VP are a reason', () => {
  const [plan, rival] = [{ vp: 1, money: 30 }, {}].map((you) => inActivation({ round: 20, you }));
  expect(differences(plan, rival).map(({ measure }) => measure)).toEqual(['vp']);
});

test('a drawback alone is no reason', () => {
  const found = differences(ending({ money: 2 }), ending({ money: 9 }));
  expect(found.map(({ measure }) => measure)).toEqual(['money']);
  expect(reasonWords(ending({}), named('This plan'), found)).toBeNull();
});
