import { expect, test } from 'vitest';
import { DEFAULT_EFFORT, gapBetween, gradeTurn, playPar } from '../../src/coach';
import { anyOf } from '../../src/coach/deck';
import { decisionKey, stretchesOf } from '../../src/coach/decisions';
import { ACTIONS, backOf, cardOf, cardsFitting, dealGame, randomFrom, withDeck } from '../../src/engine';
import { plantError } from '../../tools/measure/planted';
import { DONE, edition, inDepartments, play, position, projectsAt } from '../support/arrange';
import { roundsOf } from './games';

const QUICK = { effort: 1 };
const setup = dealGame({ seed: 'grade', difficulty: 'normal' });
const rounds = roundsOf({ setup, moves: playPar(setup, QUICK).moves });

const lastBuild = () =>
  inDepartments('construction', {
    round: 20,
    disks: { chicago: ['you'], 'new-york': ['you'] },
    you: { projects: projectsAt('chicago', 'new-york'), transport: { midwest: 2, east: 1 } },
  });

test('a round is cut into the action, each Department’s use and the rest, and a sale joins what it pays for', () => {
  const state = position({ you: { money: 0 } });
  const moves = [
    { type: 'chooseAction', action: 'management' },
    DONE,
    { type: 'sellGoods', count: 1 },
    { type: 'work', cell: 'b2', station: 0, take: 'goods' },
    { type: 'buildDepartment', cell: 'c2', station: 0, department: state.supply.at(-1), at: 'c3' },
    DONE,
    DONE,
  ];
  expect(
    stretchesOf(state, moves).map(({ decision, at }) => [at, decision && decisionKey(decision)]),
  ).toEqual([
    [0, 'action'],
    [1, null],
    [2, 'department finance'],
    [4, 'department planning'],
    [5, null],
    [6, null],
  ]);
});

test('a planted error ranks first nine times in ten, and the shares add up to the cost', () => {
  const random = randomFrom('plant');
  const ranks = [];
  while (ranks.length < 10) {
    const { start, moves } = anyOf(rounds, random);
    const planted = plantError(start, moves, random, 4);
    if (!planted) continue;
    const { blame, cost } = gradeTurn(start, planted.moves, QUICK);
    ranks.push(blame.findIndex(({ decision }) => decisionKey(decision) === decisionKey(planted.decision)));
    expect(blame.reduce((sum, share) => sum + share.cost, 0)).toBeCloseTo(cost, 6);
    for (const { at, instead } of blame) {
      const { round, step } = play(start, ...planted.moves.slice(0, at), ...instead);
      expect(step === 'over' || round === start.round + 1).toBe(true);
    }
  }
  expect(ranks.filter((rank) => rank === 0).length).toBeGreaterThanOrEqual(9);
});

test('a Department left unused in the last round is blamed for exactly the VP that it would have made', () => {
  // Pittsburgh's 2, and 9 for the link, less 1 for the builder who no longer stands.
  expect(gradeTurn(lastBuild(), [DONE, DONE])).toMatchObject({
    verdict: 'mistake',
    cost: 10,
    blame: [{ decision: { kind: 'department', department: 'construction' }, at: 0, yours: [], cost: 10 }],
  });
});

test('a different turn that is as good as the coach’s passes', () => {
  const build = (project, site) => [
    { type: 'buildProject', cell: 'd2', station: 0, project, city: 'pittsburgh', site },
    DONE,
    DONE,
  ];
  expect(gradeTurn(lastBuild(), build('commerce', 1), { against: build('industry', 2) })).toMatchObject({
    verdict: 'close',
    cost: 0,
  });
});

test('a turn that beats the one that it is graded against is told so', () => {
  const { coach } = gradeTurn(lastBuild(), []);
  expect(gradeTurn(lastBuild(), coach, { against: [DONE, DONE] })).toMatchObject({
    verdict: 'better',
    cost: -10,
  });
});

test('an action alone is graded the same whichever card lies under the back', () => {
  const { start, moves } = rounds[9];
  const action = ACTIONS.find((other) => other !== moves[0].action);
  const [one, other] = cardsFitting(start, backOf(cardOf(edition, start.deck[8])))
    .filter(({ id }) => id !== start.deck[9])
    .slice(0, 2)
    .map(({ id }) =>
      gradeTurn(withDeck(start, start.deck.with(8, id)), [{ type: 'chooseAction', action }], QUICK),
    );
  expect(one.blame.map(({ decision }) => decision.kind)).toEqual(['action']);
  expect([other.cost, other.noise]).toEqual([one.cost, one.noise]);
});

test('another seed grades on other decks, and more effort narrows the noise', () => {
  const { start } = rounds[12];
  const grade = (work) => gradeTurn(start, [DONE, DONE, DONE], { against: rounds[12].moves, ...work });
  const first = grade(QUICK);
  expect(grade(QUICK)).toEqual(first);
  expect(grade({ ...QUICK, seed: 'fresh' }).cost).not.toBe(first.cost);
  expect(grade({ effort: DEFAULT_EFFORT * 2 }).noise).toBeLessThan(first.noise);
});

test('the gap between two turns, or two actions, is the cost that grading one against the other gives', () => {
  const other = ACTIONS.find((action) => action !== rounds[9].moves[0].action);
  for (const [{ start, moves }, worse] of [
    [rounds[12], [DONE, DONE, DONE]],
    [rounds[9], [{ type: 'chooseAction', action: other }]],
  ]) {
    const { cost, noise } = gapBetween(start, moves, worse, QUICK);
    expect(gradeTurn(start, worse, { ...QUICK, against: moves })).toMatchObject({
      cost: expect.closeTo(cost, 1),
      noise: expect.closeTo(noise, 1),
    });
  }
});
