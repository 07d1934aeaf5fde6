import { expect, test } from 'vitest';
import { reviewGame } from '../../src/coach';
import { leadOf } from '../../src/coach/evaluation/evaluator';
import { playRound } from '../../src/coach/play';
import { applyMove, backOf, cardOf, dealGame, startGame } from '../../src/engine';
import { mistakeWords } from '../../src/words/coach/review';
import { newRecord, replayChecked } from '../../src/records';
import { DONE, edition } from '../support/arrange';
import { biasedGame } from '../support/biased';
import { statesOf } from './games';

const EFFORT = 1;
const setup = dealGame({ seed: 'review', difficulty: 'expert' });

/** The coach's game up to a round, except that it does nothing at all in one. */
function coachGame(lastRound, thrown, dealt = setup) {
  const state = startGame(dealt);
  const moves = [];
  while (state.step !== 'over' && state.round <= lastRound) {
    if (state.round !== thrown) moves.push(...playRound(state, { effort: EFFORT }));
    else {
      moves.push(state.step === 'choice' ? { type: 'chooseAction', action: 'hr' } : DONE);
      applyMove(state, moves.at(-1));
    }
  }
  return { ...dealt, moves };
}

test.each([7, 19])(
  'round %i, thrown away in a coach’s game, ranks first against a stronger coach',
  (thrown) => {
    const { rounds } = reviewGame(coachGame(20, thrown), { effort: 2400 });
    const [worst] = rounds.filter(({ mistake }) => mistake).sort((a, b) => b.cost - a.cost);
    expect(rounds.map(({ round }) => round)).toEqual(Array.from({ length: 21 }, (_, round) => round));
    expect(worst).toMatchObject({ round: thrown, verdict: 'mistake' });
    expect(mistakeWords(setup, worst)).toMatch(/^The coach’s round .*, not /);
    const differing = rounds.filter(({ verdict }) => verdict !== 'same');
    expect(differing.some(({ verdict, cost }) => verdict === 'close' && cost > 0)).toBe(true);
    for (const { cost, noise, verdict } of differing) expect(verdict === 'mistake').toBe(cost > noise);
  },
);

test('the coach finds no fault with its own game, and skips an unfinished round', () => {
  const game = coachGame(5);
  const { rounds } = reviewGame({ ...game, moves: game.moves.slice(0, -1) }, { effort: EFFORT });
  expect(rounds.map(({ verdict }) => verdict)).toEqual(Array(5).fill('same'));
  expect(rounds.filter(({ mistake }) => mistake)).toEqual([]);
  for (const { from, yours } of rounds) expect(yours).toEqual(game.moves.slice(from, from + yours.length));
});

test('each round is handed over as soon as it is graded, with the outlook after it', () => {
  const [handed, shares] = [[], []];
  const game = coachGame(20);
  const { rounds, opening } = reviewGame(game, {
    effort: EFFORT,
    onRound: (round) => handed.push([round, shares.length]),
    progress: (done) => shares.push(done),
  });
  expect(handed).toEqual(rounds.map((round, index) => [round, index]));
  expect(shares.at(-1)).toBe(1);
  const lead = leadOf(replayChecked(game).state);
  expect(rounds.at(-1).outlook).toEqual({ lead, low: lead, high: lead });
  expect(opening.high - opening.low).toBeGreaterThan(20);
});

test('the card that comes is luck, and leaves the action’s cost as it is', () => {
  const { deck } = setup.deal;
  const first = cardOf(edition, deck[0]);
  // On Human Resources, with no donation at the event, a card only slides by its `hr`.
  const cards = edition.cards
    .filter((card) => backOf(card) === backOf(first) && !deck.includes(card.id, 1))
    .sort((a, b) => a.hr - b.hr);
  const [kind, harsh] = [cards[0], cards.at(-1)].map(({ id }) => {
    const dealt = {
      ...setup,
      deal: { ...setup.deal, timeline: ['1a', '2a', '3a', '4a'], deck: deck.with(0, id) },
    };
    const { luck, blame } = reviewGame(coachGame(1, 1, dealt), { effort: EFFORT }).rounds[1];
    return { luck, action: blame.find(({ decision }) => decision.kind === 'action')?.cost };
  });
  const gap = edition.vpCards[cards.at(-1).hr] - edition.vpCards[cards[0].hr];
  expect(gap).toBeGreaterThanOrEqual(2);
  expect(Math.abs(kind.luck - harsh.luck - gap)).toBeLessThan(1.5);
  expect(kind.action).toBe(harsh.action);
});

test('a game that was taken over is reviewed from there on', () => {
  const game = biasedGame({ seed: 'taken-over' });
  const takenOverAt = statesOf(game).findIndex(({ round }) => round === 19);
  const { rounds } = reviewGame({ ...newRecord(game.setup, {}, game.moves), takenOverAt }, { effort: 1 });
  expect(rounds.map(({ round }) => round)).toEqual([19, 20]);
});

test('a review that begins at a later round grades it as a whole review does', () => {
  const game = biasedGame({ seed: 'resumed' });
  const record = newRecord(game.setup, {}, game.moves);
  const [longer, shorter] = [18, 19].map(
    (firstRound) => reviewGame(record, { effort: 1, firstRound }).rounds,
  );
  expect(shorter).toEqual(longer.slice(1));
});
