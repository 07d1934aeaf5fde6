import { expect, test } from 'vitest';
import { dailiesOf, ladderOf, mistakesIn, nextStep } from '../../src/store/library/ladder';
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
const medals = (rows, ...pairs) => ladderOf(rows, summaries(...pairs)).normal.medals;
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
  row(result, { day, createdAt: new Date(`${day}T12:00`).toISOString(), ...more });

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
    daily('2026-02-28', 'won', at('2026-03-01T07:00')),
    daily('2026-02-27', 'won', { guest: true }),
  ];
  expect([...dailiesOf(rows).games]).toEqual([['2026-03-01', first]]);
});

test('a deal of the day from the first release is known by its name', () => {
  const old = { ...daily('2026-03-01'), day: undefined, name: 'Deal of the day, 2026-03-01' };
  expect(dailiesOf([old], '2026-03-01').streak).toBe(1);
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
  expect(step([])).toEqual({ step: 'medal', level: 'beginner', medal: 'win' });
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
    level: 'normal',
    medal: 'run',
  });
});
