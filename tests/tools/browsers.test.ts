import { expect, test } from 'vitest';
import { tooNewIn } from '../../tools/build/browsers';

test.each([
  ['script', 'if (piece.checkVisibility()) draw();', 'checkVisibility'],
  ['script', "style={{ color: 'light-dark(red, blue)' }}", 'light-dark('],
  ['script', 'list.toSorted()', undefined],
  ['style', '.a{&:hover{color:red}}', '&:'],
  ['style', '.a{color:rgb(from var(--ink) r g b/50%)}', 'rgb(from '],
  ['style', '.a{background:conic-gradient(from 2deg,red,blue);text-wrap:balance}', undefined],
])('the build knows what the oldest browsers lack (%#)', (kind, code, found) => {
  expect(tooNewIn(kind, code)).toBe(found);
});
