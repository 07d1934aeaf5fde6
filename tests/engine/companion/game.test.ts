import { expect, test } from 'vitest';
import { dealGame, DIFFICULTIES, POOLS, setupOf, sheetOf, startGame } from '../../../src/engine';
import {
  dealtCompanionGame,
  followGame,
  laidTable,
  withAction,
  withFactToggled,
  withLastUndone,
  withNextRound,
} from '../../../src/engine/companion/game';
import { questionsIn } from '../../../src/engine/companion/questions';
import { readGame } from '../../../src/records';
import { biasedGame } from '../../support/biased';
import { andrewTurnsOf, isTrueOf } from '../../support/companion';
import { games } from '../../support/examples';

const asked = (game) => questionsIn(game, followGame(game));
const seen = (table) => [
  table.andrew,
  sheetOf(table).andrew,
  table.progress,
  table.turn.action,
  table.turn.row,
];

/** Follows a real game, answering each question from its table. */
function* followed(real) {
  let game = dealtCompanionGame(real.setup);
  for (const { before, after, action } of andrewTurnsOf(real)) {
    game = withNextRound(game);
    if (action) game = withAction(game, action);
    const nextTruth = () => asked(game).find(({ fact, told }) => !told && isTrueOf(before, fact));
    for (let truth; (truth = nextTruth());) game = withFactToggled(game, truth.fact);
    yield { game, after, taps: 1 + (action ? 1 : 0) + game.rounds.at(-1).facts.length };
  }
}

const biased = Array.from({ length: 40 }, (_, index) =>
  biasedGame({
    seed: `companion-${index}`,
    difficulty: DIFFICULTIES[index % 4],
    pool: POOLS[index % 3],
    options: {
      andrewSkipsTwins: index % 5 < 2,
      actionChoiceTile: index % 7 === 0,
      newBeginning: index % 11 === 0,
    },
  }),
);
const recorded = games
  .filter((game) => game.expect.step === 'over')
  .map(({ input }) => readGame(input).value.record)
  .map((record) => ({ setup: setupOf(record), moves: record.moves }));
const GAMES = [...biased, ...recorded].map((real) => [...followed(real)]);

test('answered from the real table, the companion has the real Andrew in every round', () => {
  for (const { game, after } of GAMES.flat()) expect(seen(followGame(game).state)).toEqual(seen(after));
  const told = GAMES.flatMap((rounds) => rounds.at(-1).game.rounds.flatMap(({ facts }) => facts));
  expect(new Set(told.map(({ fact }) => fact)).size).toBe(4);
});

test('a usual round takes at most three taps', () => {
  const taps = GAMES.flat().map(({ taps }) => taps);
  expect(taps).toHaveLength(GAMES.length * 20);
  expect(taps.filter((count) => count <= 3).length / taps.length).toBeGreaterThan(0.97);
});

test('after the last round his twenty cards are filed, and nothing is asked', () => {
  const { game, after } = GAMES[0].at(-1);
  const over = withNextRound(game);
  const { state, history } = followGame(over);
  expect([state.step, state.andrew.filed.length, history.length]).toEqual(['over', 20, 20]);
  expect(sheetOf(state).andrew).toEqual(sheetOf(after).andrew);
  expect(asked(over)).toEqual([]);
});

test('the table is laid as the deal lays it', () => {
  const setup = dealGame({ seed: 'laid', difficulty: 'expert' });
  expect(laidTable(dealtCompanionGame(setup))).toEqual(startGame(setup));
});

/** Round 1 on an empty map, with this card and action. */
function firstRound(card, action, layout = {}) {
  const dealt = dealtCompanionGame(dealGame({ seed: 'ask', difficulty: 'beginner' }));
  const blank = { timeline: ['1b', '5a', '6b', '8a'], neutralCities: [], neutralDonations: [], ...layout };
  const deck = [card, ...dealt.deck.filter((other) => other !== card)];
  return withAction(withNextRound({ ...dealt, deck, layout: { ...dealt.layout, ...blank } }), action);
}
const facts = (game) => asked(game).map(({ fact }) => fact);

test('nothing is asked that you could not yet have done', () => {
  expect(facts(firstRound('N02', 'construction'))).toEqual([]);
  expect(facts(firstRound('N02', 'construction', { neutralCities: ['st-louis', 'st-louis'] }))).toEqual([
    { fact: 'cityFull', city: 'st-louis' },
  ]);
});

test('of two copies of a tile only the second can be missing, and only once', () => {
  expect(facts(firstRound('N02', 'management', { departments: [5, 5, 6] }))).toEqual([]);
  const game = firstRound('N07', 'management', { departments: [5, 5, 6, 6, 7] });
  const fact = { fact: 'tileTaken', department: 5 };
  expect(facts(game)).toEqual([fact]);
  const told = withFactToggled(game, fact);
  expect(followGame(told).state.andrew.departments).toEqual([5, 6, 6]);
  expect(asked(told)).toEqual([
    { fact, told: true },
    { fact: { ...fact, department: 6 }, told: false },
  ]);
  expect(withFactToggled(told, fact)).toEqual(game);
});

test('undo takes back one tap at a time, all the way to setup', () => {
  const rounds = GAMES[1];
  let { game } = rounds.at(-1);
  for (const { game: then, taps } of rounds.toReversed()) {
    expect(game).toEqual(then);
    for (let tap = 0; tap < taps; tap++) game = withLastUndone(game);
  }
  expect(game.rounds).toEqual([]);
});
