import { expect, test } from 'vitest';
import { bestNetwork, scoreSheet } from '../../../src/engine';
import { categoryScores } from '../../../src/engine/scoring/categories';
import { readGame, readSheet } from '../../../src/records';
import { framesOf } from '../../../src/store/game/frames';
import { piecesOf } from '../../../src/ui/review/highlights';
import { leadWords, scoresByRound } from '../../../src/ui/review/rounds';
import { scoredTable } from '../../../src/ui/review/scored';
import { trackSources } from '../../../src/ui/review/TrackSources';
import { drawTurn } from '../../../src/ui/review/turns/drawn';
import { heldBackWords, itemWords, welfareWords } from '../../../src/words/items';
import { headline, verdictWords } from '../../../src/words/verdict';
import { edition, inDepartments } from '../../support/arrange';
import { fullGame, games } from '../../support/examples';

const sheetWith = (you, andrew = {}) =>
  readSheet({ kind: 'carnegie-sheet', version: 1, edition: 1, you, andrew }).value;
const housingIn = (...cities) => cities.map((city) => ({ city, project: 'housing' }));
const played = games.map(({ input }) => scoredTable(readGame(input).value.state));
const itemsOf = ({ score }) =>
  ['you', 'andrew'].flatMap((player) => score[player].items.map((item) => ({ player, ...item })));

test('a donation over its limit shows the whole sum, then the limit', () => {
  const projects = housingIn('seattle', 'helena', 'portland', 'boise', 'reno', 'denver', 'phoenix');
  const sheet = sheetWith({ projects, donations: ['health-west'] });
  expect(itemWords(sheet, scoreSheet(sheet).you.items.at(-1))).toEqual([
    'Health',
    '7 projects in the West × 2 = 14, limited to 12',
  ]);
});

test('the sum of every item in the example games comes to its points', () => {
  for (const scored of played)
    for (const item of itemsOf(scored)) {
      const sum = itemWords(scored.sheet, item)[1];
      const figures = sum.match(/\d+/g).map(Number);
      expect(item.cause.kind === 'track' ? figures[0] : figures.at(-1), sum).toBe(item.vp);
    }
});

test('an item lights as many pieces as it counts', () => {
  const kinds = new Set();
  for (const scored of played)
    for (const { player, cause } of itemsOf(scored)) {
      const pieces = piecesOf(scored.table, player, cause);
      const paid = /^welfare-(?!employees)/.test(cause.donation);
      const expected = {
        city: cause.count,
        employees: cause.count,
        tiles: cause.count,
        bonus: cause.count + 1,
        donation: paid ? 1 : cause.count + 1,
      }[cause.kind];
      if (expected === undefined) continue;
      kinds.add(cause.kind);
      expect(pieces, JSON.stringify(cause)).toHaveLength(expected);
    }
  expect(kinds.size).toBe(5);
});

test('the categories of the comparison add up to both totals', () => {
  const adjusted = scoreSheet(sheetWith({ adjustments: [{ label: 'a', vp: -4 }] }));
  for (const score of [adjusted, ...played.map(({ score }) => score)])
    for (const player of ['you', 'andrew'])
      expect(categoryScores(score).reduce((sum, scored) => sum + scored[player], 0)).toBe(
        score[player].total,
      );
});

test('a network names the regions that held it back, and what the next level would score', () => {
  const sheet = sheetWith({ projects: housingIn('new-york', 'pittsburgh', 'chicago') });
  expect(heldBackWords(sheet, bestNetwork(edition, sheet.you))).toBe(
    'Held back by the Midwest, at Cart. At Stagecoach it would score 6.',
  );
});

test('the Welfare steps give the sale, your payments, and what Andrew pays from the rest', () => {
  const words = (sheet) => welfareWords(sheet, scoreSheet(sheet).welfare);
  expect(words(sheetWith({ money: 9, goods: 1, donations: ['welfare-money'] }))).toEqual([
    'You have $9 and 1 goods, and sell 1 goods for $1.',
    'You pay $10 for 4 VP.',
  ]);
  expect(words(sheetWith({ goods: 2 }, { donations: ['welfare-goods'] }))).toEqual([
    'You have 2 goods, and sell 2 goods for $2, to keep them from Andrew.',
    'That leaves $2, which buys Andrew nothing.',
  ]);
  expect(words(sheetWith({ money: 11 }, { donations: ['welfare-money'] })).at(-1)).toBe(
    'From the $11 left over, Andrew pays $10 for 4 VP.',
  );
  expect(words(sheetWith({ money: 11, donations: ['welfare-flat'] }))).toEqual([]);
});

test('the verdict names the categories that decided it, and leaves out a slight lead', () => {
  const score = scoreSheet(
    sheetWith(
      { standing: 5, donations: ['welfare-flat'] },
      { cards: [0, 0, 0, 0, 2], cities: ['reno', 'fargo'] },
    ),
  );
  expect(verdictWords(score, 'over')).toBe(
    'Andrew won by 9, above all on his action cards (20, to 0 on your track). You gained most on donations (7 to 0).',
  );
  expect(verdictWords(score, 'playing')).toMatch(/^Andrew leads by 9, .* You gain most/);
  expect(verdictWords(scoreSheet(sheetWith({})), 'over')).toBe('The scores were level.');
});

test('a resigned game is a loss, even from ahead', () => {
  const score = scoreSheet(sheetWith({ standing: 5 }));
  expect(headline(score, 'resigned')).toBe('Andrew wins');
  expect(verdictWords(score, 'resigned')).toMatch(/^You resigned, which is a loss\. You led by 5/);
});

test('the chart has setup and 20 rounds, ends on the totals, and counts none of Andrew’s next turn', () => {
  const frames = framesOf(readGame(fullGame.input).value.record);
  const rounds = scoresByRound(frames);
  expect(rounds.map(({ round }) => round)).toEqual([...Array(21).keys()]);
  expect(rounds[20]).toMatchObject({ you: fullGame.expect.you.total, andrew: fullGame.expect.andrew.total });
  for (const { round, from } of rounds.slice(1)) {
    expect(frames[from].state.round).toBe(round);
    expect(rounds[round - 1].andrew).toBe(scoredTable(frames[from - 1].state).score.andrew.total);
  }
});

test('the lead is dated from the last time that it changed hands', () => {
  const words = (...leads) => leadWords(leads.map((you, round) => ({ round, you, andrew: 0 })));
  expect(words(5, 1, -1, 0, 2, 3)).toBe('You took the lead in round 4, and kept it.');
  expect(words(5, -1, -2)).toBe('Andrew led in every round.');
  expect(words(5, 1, 0)).toBe('Level after round 2.');
  expect(words(5)).toBe('No round has been played.');
});

test('the VP track’s sources add up to the track, in every example game', () => {
  for (const { input } of games) {
    const { record, state } = readGame(input).value;
    const vps = [...trackSources(record).values()].flatMap((sources) => [...sources.values()]);
    expect(vps.reduce((sum, vp) => sum + vp, 0)).toBe(state.you.vp);
  }
});

test('a turn is drawn with numbers and arrows, and what the other turn shares is dimmed', () => {
  const [housing, south, midwest] = [
    { type: 'advanceTab', project: 'housing' },
    { type: 'advanceTrack', region: 'south' },
    { type: 'advanceTrack', region: 'midwest' },
  ];
  const { lines, marks } = drawTurn(inDepartments('research'), [housing, south], [midwest, housing]);
  expect(lines.map(({ shared }) => shared)).toEqual([true, false]);
  expect(marks).toEqual({
    numbered: [[['tab', 'housing', 1]], [['track', 'south', 1]]],
    arrows: [
      [
        ['track', 'south', 0],
        ['track', 'south', 1],
      ],
    ],
    dimmed: [['tab', 'housing', 1]],
  });
});
