import { describe, expect, test } from 'vitest';
import { CELLS, scoreTable } from '../../../src/engine';
import { andrewPlays, edition, position, projectsAt, scoreOf } from '../../support/arrange';

const yours = (you) => scoreOf(you).you.lines;
const his = (andrew) => scoreOf({}, andrew).andrew.lines;

describe('your final score', () => {
  test('it is added to the VP already on the track', () => {
    expect(scoreOf({ track: 17, standing: 2 }).you).toMatchObject({ total: 19, lines: { track: 17 } });
  });

  test('money and goods are worth nothing by themselves', () => {
    expect(scoreOf({ money: 99, goods: 99 }).you.total).toBe(0);
  });

  test('an unused Action Choice tile scores 3', () => {
    expect([true, false].map((actionChoiceTile) => yours({ actionChoiceTile }).actionChoiceTile)).toEqual([
      3, 0,
    ]);
  });

  test('each standing employee scores 1: not those lying or on Missions, nor the permanent one', () => {
    const state = position({
      rooms: { b1: { standing: 0 }, b2: { standing: 0b111 } },
      you: { missions: { west: 2 } },
    });
    expect(scoreTable(state).you.lines.employees).toBe(6);
  });

  test('each Department that you built scores 3 in the top row and 2 elsewhere, staffed or not', () => {
    expect(
      ['a1', 'a2', 'a3', 'a4'].map((cell) => yours({ departments: [{ id: 1, cell }] }).departments),
    ).toEqual([2, 2, 2, 3]);
  });

  test('the starting Departments score nothing, and a full Company scores 24', () => {
    const empty = CELLS.filter((cell) => !edition.company.some((room) => room.cell === cell));
    expect(scoreTable(position()).you.lines.departments).toBe(0);
    expect(yours({ departments: empty.map((cell, index) => ({ id: index + 1, cell })) }).departments).toBe(
      24,
    );
  });

  test('a tab scores every VP space revealed, and none beyond', () => {
    expect([3, 4, 5].map((space) => yours({ tabs: { industry: { space } } }).tabs)).toEqual([0, 3, 7]);
  });

  test.each([
    ['housing', 6],
    ['commerce', 9],
    ['industry', 12],
    ['public', 15],
  ])('the %s tab scores at most %i', (project, most) => {
    expect(['A', 'B'].map((side) => yours({ tabs: { [project]: { side, space: 6 } } }).tabs)).toEqual([
      most,
      3,
    ]);
  });

  test('each of your disks scores the VP of its city', () => {
    expect(yours({ projects: projectsAt('chicago', 'chicago', 'boston', 'fargo', 'reno') }).cities).toBe(
      3 + 3 + 2 + 1 + 0,
    );
  });

  test('major cities are worth 3, medium ones 2, and small ones 1 or 0', () => {
    const worth = new Set(edition.cities.map(({ size, vp }) => `${size} ${vp}`));
    expect([...worth].sort()).toEqual(['major 3', 'medium 2', 'small 0', 'small 1']);
  });
});

describe("Andrew's score", () => {
  test('each action card scores the VP card that it lies under', () => {
    expect(his({ cards: [5, 4, 3, 2, 1] }).cards).toBe(4 + 9 + 12 + 10);
  });

  test('in an unfinished game his face-up card counts where it lies', () => {
    expect(scoreTable(andrewPlays('N03', 'hr')).andrew.lines.cards).toBe(6);
  });

  test('each Department tile that he took scores 2', () => {
    expect(his({ departments: 7 }).departments).toBe(14);
  });

  test('each transport disk on a last space scores 6, and any other nothing', () => {
    expect(his({ transport: { west: 4, midwest: 3, east: 4, south: 1 } }).transport).toBe(12);
  });

  test('each of his disks scores its city, and he scores no connections', () => {
    const { andrew } = scoreOf(
      {},
      {
        cities: ['new-york', 'new-york', 'pittsburgh', 'chicago', 'fargo', 'reno'],
        transport: { east: 3, midwest: 3 },
      },
    );
    expect(andrew).toMatchObject({ total: 12, lines: { cities: 12 } });
  });

  test('neutral disks score for nobody', () => {
    const { you, andrew } = scoreTable(
      position({ disks: { chicago: ['neutral'] }, neutralDonations: ['welfare-flat'] }),
    );
    expect([you.lines.cities, you.lines.donations, andrew.total]).toEqual([0, 0, 0]);
  });
});

describe('the winner', () => {
  test('the higher score wins', () => {
    expect([5, 3].map((track) => scoreOf({ track }, { departments: 2 }).winner)).toEqual(['you', 'andrew']);
  });

  test('there is no tie-breaker: equal scores share the victory', () => {
    expect(scoreOf({ track: 4, money: 50, goods: 9 }, { departments: 2 }).winner).toBe('shared');
  });

  test("a sheet's adjustments score as a line of their own, for either side", () => {
    const score = scoreOf(
      {
        track: 5,
        adjustments: [
          { label: 'a', vp: 4 },
          { label: 'b', vp: -1 },
        ],
      },
      { adjustments: [{ label: 'c', vp: 9 }] },
    );
    expect(score).toMatchObject({
      you: { total: 8, lines: { adjustments: 3 } },
      andrew: { total: 9 },
      winner: 'andrew',
    });
  });
});
