import { expect, test } from 'vitest';
import { donationRuleWords } from '../../src/words';
import { donationShorthand } from '../../src/words/table';

test.each([
  [{ per: 'projects', sizes: ['major'] }, '3{vp} per major', '3 VP for each project in a major city'],
  [{ per: 'tracks', levels: ['cart', 'cart'] }, '3{vp} per {cart}', '3 VP for each region at Cart'],
  [
    { per: 'projects', types: ['housing'], regions: ['west', 'east'], sizes: ['medium'] },
    '3{vp} per project…',
    '3 VP for each Housing project in a medium city in the West or East',
  ],
])('the tile %j fits its space, and is said in full beside it', (counts, shorthand, words) => {
  const tile = { name: 'Tile', vp: 3, ...counts };
  expect([donationShorthand(tile), donationRuleWords(tile)]).toEqual([shorthand, words]);
});
