import { describe, expect, test } from 'vitest';
import {
  cardOf,
  chooserOf,
  dealGame,
  legalMoves,
  PROJECTS,
  roomAt,
  scoreTable,
  standingCount,
  waitingDisks,
} from '../../../src/engine';
import { placeNeutrals } from '../../../src/engine/neutrals';
import { CELL, DONE, edition, holders, newGame, play, position, refusal } from '../../support/arrange';

const TABS = { type: 'chooseTabs', housing: 'A', commerce: 'B', industry: 'A', public: 'B' };
const count = (items, wanted) => items.filter((item) => item === wanted).length;

describe('the solo table', () => {
  test('18 neutral disks stand on the map and the donations', () => {
    for (const seed of ['a', 'b', 'c', 'd']) {
      const { sites, neutralDonations } = newGame({ seed });
      expect(count(sites, 'neutral') + neutralDonations.length).toBe(18);
    }
  });

  test("a neutral card covers its donation, then each city's leftmost free site, skipping what is taken", () => {
    const neutrals = placeNeutrals(edition, ['N01', 'A01', 'N06', 'N05']);
    expect(neutrals.donations).toEqual(['education-hr', 'education-any', 'health-midwest']);
    expect(holders(neutrals, 'reno')).toEqual(['neutral']);
    expect(holders(neutrals, 'san-francisco')).toEqual(['neutral', 'neutral', null, null, null]);
    expect(neutrals.disks).toBe(9);
  });

  test('the neutral disks stop at the 18th, even in the middle of a card', () => {
    const neutrals = placeNeutrals(edition, ['N11', 'N12', 'N13', 'N14', 'N15']);
    expect(neutrals).toMatchObject({ drawn: 4, disks: 18 });
    expect(holders(neutrals, 'new-york')).toEqual(['neutral', 'neutral', null, null, null]);
    expect(holders(neutrals, 'washington')).toEqual([null, null, null]);
  });

  test('Andrew has only disks and cards: no Company, employees, VP, money, goods or study', () => {
    const { andrew } = newGame();
    expect(Object.keys(andrew).sort()).toEqual([
      'card',
      'departments',
      'disks',
      'donations',
      'filed',
      'slide',
      'transport',
    ]);
    expect(andrew.disks).toBe(26);
  });

  test('Andrew places no Housing disk and reserves no Department', () => {
    let state = newGame();
    while (state.round === 0) state = play(state, legalMoves(state).at(-1));
    expect(state.sites).not.toContain('andrew');
    expect(state.andrew.departments).toEqual([]);
    expect(state.supply).toHaveLength(15);
    expect(scoreTable(state).andrew.total).toBe(0);
  });

  test('both sides start on the first space of every transport track', () => {
    const { you, andrew } = newGame();
    for (const side of [you, andrew])
      expect(side.transport).toEqual({ west: 0, midwest: 0, east: 0, south: 0 });
  });

  test("Andrew's VP cards are 0, 1, 3, 6 and 10, from left to right", () => {
    expect(edition.vpCards).toEqual([0, 1, 3, 6, 10]);
  });

  test.each([
    ['beginner', 0],
    ['normal', 5],
    ['difficult', 10],
    ['expert', 15],
  ])("Andrew's deck at %s is 20 different cards, %i of them advanced", (difficulty, advanced) => {
    const { deck } = dealGame({ seed: 'mix', difficulty }).deal;
    expect(new Set(deck).size).toBe(20);
    expect(
      count(
        deck.map((card) => cardOf(edition, card).deck),
        'advanced',
      ),
    ).toBe(advanced);
  });

  test('you choose the first action', () => {
    expect(chooserOf(1)).toBe('you');
    expect(play(position({ round: 0, step: 'activation' }), DONE)).toMatchObject({
      round: 1,
      step: 'choice',
    });
  });
});

describe('your setup', () => {
  test('you start with $12, 4 goods, five employees standing, five in the Lobby and five in the supply', () => {
    const state = newGame();
    expect(state.you).toMatchObject({ money: 12, goods: 4, vp: 0, recruits: 5 });
    expect(standingCount(state)).toBe(5);
    expect(roomAt(state, CELL.lobby).lying).toBe(5);
  });

  test('Housing, Commerce and Industry each start with one of your 25 disks waiting', () => {
    const state = play(newGame(), TABS);
    expect(PROJECTS.map((project) => waitingDisks(state, project))).toEqual([1, 1, 1, 0]);
    expect(PROJECTS.map((project) => state.you.tabs[project].side)).toEqual(['A', 'B', 'A', 'B']);
    expect(state.you.disks).toBe(22);
  });

  test('the steps come in order: tabs, Housing, reserve, moves, activation', () => {
    const steps = [];
    for (let state = newGame(); state.round === 0; state = play(state, legalMoves(state).at(-1)))
      steps.push(state.step);
    expect(steps).toEqual(['tabs', 'housing', 'reserve', 'staffing', 'activation']);
  });

  test('the first Housing is free, and counts as a built project', () => {
    const { you } = play(position({ round: 0, step: 'housing' }), {
      type: 'placeHousing',
      city: 'chicago',
      site: 3,
    });
    expect(you).toMatchObject({ money: 12, goods: 4, tabs: { housing: { built: 1 } } });
    expect(you.projects).toEqual([{ city: 'chicago', site: 3, project: 'housing' }]);
  });

  test('the first Housing needs a free Housing site in a medium or major city', () => {
    const state = position({ round: 0, step: 'housing', disks: { boston: ['neutral'] } });
    const reason = (city, site) => refusal(state, { type: 'placeHousing', city, site });
    expect([reason('albany', 0), reason('albany', 1), reason('reno', 0), reason('boston', 0)]).toEqual([
      null,
      'wrongSite',
      'wrongSite',
      'siteTaken',
    ]);
  });

  test('the reserved tile leaves the supply, and scores nothing unbuilt', () => {
    const before = position({ round: 0, step: 'reserve', supply: [3, 3, 7] });
    const state = play(before, { type: 'reserve', department: 3 });
    expect(state).toMatchObject({ supply: [3, 7], you: { reserved: 3 } });
    expect(scoreTable(state).you.lines.departments).toBe(0);
    expect(refusal(before, { type: 'reserve', department: 4 })).toBe('notInSupply');
  });

  test('you have six moves, and may sell goods only from then on', () => {
    const before = position({ round: 0, step: 'reserve' });
    const state = play(before, { type: 'reserve', department: 1 });
    const sale = { type: 'sellGoods', count: 1 };
    expect(state.turn.moves).toBe(6);
    expect([refusal(before, sale), refusal(state, sale)]).toEqual(['wrongStep', null]);
  });
});
