import { expect, test } from 'vitest';
import { differences, reasonWords } from '../../src/coach/reasons';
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
  expect(reasonWords('Research', found)).toBe(
    'Research has you on space 1 (Railroad) in the East, where income can come as soon as round 10 (against space 0).',
  );
});

test('in the last round only VP are a reason', () => {
  const [plan, rival] = [{ vp: 1, money: 30 }, {}].map((you) => inActivation({ round: 20, you }));
  expect(differences(plan, rival).map(({ measure }) => measure)).toEqual(['vp']);
});
