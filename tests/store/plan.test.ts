import { expect, test } from 'vitest';
import { lastFrame, nextFrame, settled } from '../../src/store/game/frames';
import { stepsLeft } from '../../src/store/game/plan';
import { build, CELL, DONE, inActivation, inDepartments, inEvent } from '../support/arrange';

const after = (state, ...moves) =>
  moves.reduce((frames, move) => settled([...frames, nextFrame(lastFrame(frames), move)]), [{ state }]);
const left = (plan, frames) => stepsLeft(plan, frames)?.map(({ move }) => move) ?? null;

const builders = inDepartments('construction', { rooms: { [CELL.construction]: { standing: 3 } } });
const chicago = (station) => build('commerce', 'chicago', 1, { station });
const albany = (station) => build('industry', 'albany', 2, { station });
const PLAN = [chicago(0), albany(1), DONE, DONE];

test('a plan survives an equivalent employee, and goes on with the other', () => {
  expect(left(PLAN, after(builders, chicago(1)))).toEqual([albany(0), DONE]);
});

test('a plan is dropped by another move, and when it is used up', () => {
  expect(left(PLAN, after(builders, albany(0)))).toBeNull();
  expect(left(PLAN, after(builders, chicago(0), albany(1), DONE))).toBeNull();
});

test('a step takes in the sale that pays for it, and the steps that then pass by themselves', () => {
  const giving = inEvent({ donation: true, action: 'hr' }, { you: { money: 3, goods: 2 } });
  const gift = [{ type: 'sellGoods', count: 2 }, { type: 'donate', donation: 'welfare-flat' }, DONE];
  expect(stepsLeft([...gift, DONE, DONE], after(giving)).map(({ moves }) => moves)).toEqual([
    gift,
    [DONE],
    [DONE],
  ]);
});

test('activations may come in any order', () => {
  const cells = [CELL.research, CELL.construction];
  const state = inActivation({ rooms: Object.fromEntries(cells.map((cell) => [cell, { lying: 1 }])) });
  const [first, second] = cells.map((cell) => ({ type: 'activate', cell, station: 1 }));
  expect(left([first, second, DONE], after(state, second))).toEqual([first, DONE]);
});
