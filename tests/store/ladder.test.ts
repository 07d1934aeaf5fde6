import { describe, expect, test } from 'vitest';
import { RANKS } from '../../src/coach/ranks';
import { dailiesOf } from '../../src/store/library/dailies';
import { earnedBy } from '../../src/store/library/earned';
import { rungIn } from '../../src/store/library/ladder';
import { nextStep } from '../../src/store/library/nextStep';
import { costliestHabit, mistakesIn } from '../../src/store/library/reviewed';
import { summaries as kept } from '../../src/store/library/summaries';
import { statistics } from '../../src/store/library/stats';

let made = 0;
const row = (result, more = {}) => ({
  kind: 'game',
  id: String(made++),
  result,
  difficulty: 'normal',
  assisted: [],
  moves: 100,
  you: { total: 150, lines: {} },
  andrew: { total: 120, lines: {} },
  ...more,
});
const summaries = (...pairs) => new Map(pairs.map(([{ id }, summary]) => [id, { moves: 100, ...summary }]));
const medals = (rows, ...pairs) => rungIn(rows, summaries(...pairs), 'normal').medals;
const par = (you) => ({ par: { you, andrew: 120 } });

test('a win earns a medal, and three in a row another', () => {
  expect(medals([row('lost'), row('shared')])).toEqual([]);
  expect(medals([row('won'), row('won'), row('resigned'), row('won')])).toEqual(['win']);
  expect(medals([row('lost'), row('won'), row('won', { ownFigures: true }), row('won')])).toEqual([
    'win',
    'run',
  ]);
});

test('coming within 20 VP of par earns a medal, and reaching it another', () => {
  const game = row('lost');
  expect([171, 170, 150].map((score) => medals([game], [game, par(score)]))).toEqual([
    [],
    ['nearPar'],
    ['nearPar', 'par'],
  ]);
});

test("an assisted game, someone else's and a resigned one earn nothing", () => {
  const games = [row('won', { assisted: ['hint'] }), row('won', { guest: true }), row('resigned')];
  expect(medals(games, ...games.map((game) => [game, par(100)]))).toEqual([]);
});

const daily = (day, result = 'lost', more = {}) =>
  row(result, { day, begunOn: day, createdAt: new Date(`${day}T12:00`).toISOString(), ...more });

test("the streak runs over a month's end, and waits for today's game until tomorrow", () => {
  const rows = ['2026-03-01', '2026-02-28', '2026-02-27', '2026-02-25'].map((day) => daily(day));
  const streaks = ['2026-03-01', '2026-03-02', '2026-03-03'].map((today) => dailiesOf(rows, today).streak);
  expect([streaks, dailiesOf(rows, '2026-04-01').bestStreak]).toEqual([[3, 3, 0], 3]);
});

test("a day's game is the first that was begun on that day and played to the end", () => {
  const at = (time) => ({ createdAt: new Date(time).toISOString() });
  const first = daily('2026-03-01', 'lost');
  const rows = [
    daily('2026-03-01', 'won', at('2026-03-01T20:00')),
    first,
    daily('2026-03-01', 'resigned', at('2026-03-01T08:00')),
    daily('2026-02-28', 'won', { begunOn: '2026-03-01' }),
    daily('2026-02-27', 'won', { guest: true }),
  ];
  expect([...dailiesOf(rows).games]).toEqual([['2026-03-01', first]]);
});

describe.each([
  ['late at night in Honolulu', 'T23:30-10:00'],
  ['at 20:00 in New York', 'T20:00-05:00'],
  ['early in the morning in Auckland', 'T00:30+13:00'],
])('three deals of the day begun %s', (_, time) => {
  const days = ['2026-03-01', '2026-03-02', '2026-03-03'];
  test.each([
    ['with their day noted', (day) => ({ day, begunOn: day })],
    ['by the second release', (day) => ({ day, name: `Deal of the day, ${day}` })],
    ['by the second release, under a name of your own', (day) => ({ day, name: 'Lunch' })],
    ['by the first release', (day) => ({ name: `Deal of the day, ${day}` })],
  ])('are a streak of three in any time zone, if stored %s', (_, notes) => {
    const rows = days.map((day) =>
      row('won', { createdAt: new Date(day + time).toISOString(), ...notes(day) }),
    );
    const { games, streak } = dailiesOf(rows, '2026-03-03');
    expect([[...games.keys()], streak]).toEqual([days, 3]);
  });
});

test('an older game on the deal of an earlier day counts for no day', () => {
  const older = (name, time) =>
    row('won', { day: '2026-03-01', name, createdAt: new Date(time).toISOString() });
  const rows = [undefined, 'Shared deal', 'Practice: Lunch'].map((name) => older(name, '2026-03-02T00:30'));
  expect(dailiesOf([...rows, older('Lunch', '2026-03-05T12:00')]).games.size).toBe(0);
});

test('a journey west, back into yesterday, keeps the whole streak', () => {
  expect(dailiesOf([daily('2026-03-02'), daily('2026-03-01')], '2026-03-01').streak).toBe(2);
});

test('of two summaries, a game keeps the lower par and the review that fits its moves', () => {
  const [undone, fitting] = [
    { moves: 101, loss: 30, ...par(170) },
    { moves: 100, loss: 12, ...par(180) },
  ];
  const game = { moves: Array(100) };
  const merged = { moves: 100, loss: 12, ...par(170) };
  expect([kept.form.merge(undone, fitting, game), kept.form.merge(fitting, undone, game)]).toEqual([
    merged,
    merged,
  ]);
});

test('the commonest lesson is counted by games, and a review that an undo has outdated is left out', () => {
  const [latest, earlier, undone] = [row('won'), row('lost'), row('lost')];
  const found = mistakesIn(
    [latest, earlier, undone],
    summaries(
      [latest, { loss: 4, lessons: ['idle', 'idle', 'idle', 'income'] }],
      [earlier, { loss: 19, lessons: ['income'] }],
      [undone, { loss: 50, lessons: ['idle'], moves: 99 }],
    ),
  );
  expect([found.losses.map(({ loss }) => loss), found.commonest]).toEqual([
    [19, 4],
    { theme: 'income', games: 2 },
  ]);
});

test('of lessons found in as many games, the commonest is the one found most often', () => {
  const only = row('lost');
  const found = mistakesIn([only], summaries([only, { loss: 9, lessons: ['idle', 'income', 'income'] }]));
  expect(found.commonest).toEqual({ theme: 'income', games: 1 });
});

test('statistics open on a group that has a finished game, and own figures count apart', () => {
  const rows = [row('playing'), row('won', { guest: true }), row('won', { assisted: ['hint'] })];
  expect([statistics(rows).first, statistics([]).first]).toEqual(['assisted', 'unassisted']);
  expect(statistics([row('won', { ownFigures: true })])).toMatchObject({
    first: 'ownFigures',
    ownFigures: { normal: { wins: 1 } },
    unassisted: { normal: { games: 0 } },
  });
});

test('the next step is to learn from the last game, then what today offers, then the next medal', () => {
  const today = '2026-03-02';
  const step = (rows, standing = {}, reviewed = rows) =>
    nextStep(rows, summaries(...reviewed.map((game) => [game, { loss: 9 }])), { due: 0, ...standing }, today);
  const [yesterdays, todays] = [daily('2026-03-01', 'won'), daily(today, 'lost')];
  expect(step([])).toEqual({ step: 'medal', rung: 'beginner', medal: 'win' });
  expect(step([yesterdays], { due: 2 }, [])).toEqual({ step: 'review', id: yesterdays.id });
  expect(step([yesterdays], { due: 2 })).toEqual({ step: 'mistakes', due: 2 });
  expect(step([yesterdays, row('won'), row('won'), row('won')])).toMatchObject({
    step: 'moveUp',
    to: 'difficult',
  });
  expect(step([yesterdays])).toEqual({ step: 'daily', streak: 1 });
  expect(step([daily(today, 'playing'), yesterdays]).step).toBe('finishDaily');
  expect(step([todays, yesterdays])).toEqual({ step: 'puzzle' });
  expect(step([todays, yesterdays], { dailySolved: true })).toEqual({
    step: 'medal',
    rung: 'normal',
    medal: 'run',
  });
});

test('a game with house rules, or of the campaign, counts for no printed level', () => {
  const games = [{ houseRules: ['money'] }, { chapter: 'mill' }, { takenOverAt: 120 }].map((notes) =>
    row('won', notes),
  );
  const sheet = row('won', { kind: 'sheet', houseRules: ['money'] });
  expect(medals(games, ...games.map((game) => [game, par(100)]))).toEqual([]);
  expect(statistics([...games, sheet])).toMatchObject({ used: ['houseRules'], houseRules: { wins: 2 } });
  expect(
    statistics(Array.from({ length: 5 }, () => row('won', { houseRules: ['money'] }))).moveUp,
  ).toBeNull();
});

test('a game earns the medals that no earlier game had, and a best score if it beats an earlier one', () => {
  const scoring = (total) => ({ you: { total, lines: {} } });
  const rows = [row('won', scoring(160)), row('won', scoring(140)), row('won'), row('lost', scoring(150))];
  const earned = rows.map(({ id }) => earnedBy(id, rows, summaries([rows[0], par(175)])));
  expect(earned).toEqual([
    [
      { kind: 'medal', rung: 'normal', medal: 'run' },
      { kind: 'medal', rung: 'normal', medal: 'nearPar' },
      { kind: 'bestScore', rung: 'normal', score: 160, before: 150 },
    ],
    [],
    [{ kind: 'medal', rung: 'normal', medal: 'win' }],
    [],
  ]);
});

test('an assisted deal of the day earns only its day, and a second game on that deal nothing', () => {
  const helped = { assisted: ['hint'] };
  const later = { ...helped, createdAt: '2026-03-03T00:00:00.000Z' };
  const rows = [daily('2026-03-02', 'won', later), daily('2026-03-02', 'won', helped), daily('2026-03-01')];
  expect(rows.map(({ id }) => earnedBy(id, rows, summaries()))).toEqual([
    [],
    [{ kind: 'dailyStreak', days: 2 }],
    [],
  ]);
});

test('the next step on the screen of a result is never to open that result', () => {
  const game = row('won');
  expect(nextStep([game], summaries(), { due: 0, shown: game.id }).step).toBe('daily');
});

const ranked = (rank, result = 'won') => row(result, { difficulty: 'expert', houseRules: ['money'], rank });

test('the ranks continue the ladder from Expert, each with medals and statistics of its own', () => {
  const fourWins = (game) => Array.from({ length: 4 }, game);
  const rows = [...fourWins(() => ranked(1)), ranked(2, 'lost')];
  expect(statistics(fourWins(() => row('won', { difficulty: 'expert' }))).moveUp).toMatchObject({ to: 1 });
  expect(statistics(fourWins(() => ranked(RANKS.length))).moveUp).toBeNull();
  expect(statistics(rows)).toMatchObject({ used: ['ranks'], moveUp: { from: 1, to: 2 } });
  expect([...statistics(rows).ranks.keys()]).toEqual([1, 2]);
  expect(['expert', 1, 2].map((rung) => rungIn(rows, summaries(), rung).medals)).toEqual([
    [],
    ['win', 'run'],
    [],
  ]);
});

/** `games` are the oldest first. */
function habitOver(...games) {
  const pairs = games.map((habits) => [row('won'), { habits }]).reverse();
  return costliestHabit(
    pairs.map(([game]) => game),
    summaries(...pairs),
  );
}

test('the costliest habit has the highest total over the last eight games', () => {
  const lately = Array.from({ length: 7 }, () => ({ leftAway: 6 }));
  expect(habitOver({ thinTabs: 90 }, { fewGifts: 30, unknown: 99 }, ...lately)).toMatchObject({
    habit: 'leftAway',
    costs: [0, 6, 6, 6, 6, 6, 6, 6],
  });
  expect([habitOver(), habitOver({}, {})]).toEqual([undefined, undefined]);
});

test.each([
  [[20, 20, 10], undefined],
  [[20, 20, 10, 0], { direction: 'shrinking', games: 2, before: 20, now: 5 }],
  [[12, 12, 50, 10, 10], { direction: 'steady', games: 2, before: 12, now: 10 }],
  [[0, 10, 20, 20], { direction: 'growing', games: 2, before: 5, now: 20 }],
])('a habit that cost %j has the trend %j', (costs, trend) => {
  expect(habitOver(...costs.map((leftAway) => ({ leftAway }))).trend).toEqual(trend);
});
