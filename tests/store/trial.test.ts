import { describe, expect, test } from 'vitest';
import { sampleGame } from '../../src/coach/deck';
import { backOf, cardOf, randomFrom, seenCards, viewOf } from '../../src/engine';
import { newRecord, readGame } from '../../src/records';
import { framesOf, lastFrame } from '../../src/store/game/frames';
import { createGameStore, undoKind } from '../../src/store/game/inPlay';
import { followsFrom, planOffer, stepsOf, stepsToMake } from '../../src/store/game/keptPlan';
import { startTrial } from '../../src/store/game/trial';
import { choose, DONE, edition } from '../support/arrange';
import { biasedGame, biasedMove } from '../support/biased';

const { setup, moves } = biasedGame({ seed: 'trial', difficulty: 'difficult' });
const frames = framesOf(newRecord(setup, {}, moves));
const recordAt = (index) => newRecord(setup, { id: 'real', seed: 'trial' }, moves.slice(0, index));
const indexOf = (round, step) =>
  frames.findIndex(({ state }) => state.round === round && state.step === step);
const places = frames.map((_, index) => index).filter((index) => index % 17 === 3);

/** Plays on at random until `stop` says so. */
function playOn(game, stop, seed = 'on') {
  const random = randomFrom(seed);
  while (game.getState().view.step !== 'over' && !stop(game.getState().view))
    expect(game.getState().play([biasedMove(game.getState().view, random)])).toBeNull();
}

test('two games that differ only in hidden cards give the same trial, draw after draw', () => {
  for (const index of places) {
    const { deck } = sampleGame(viewOf(frames[index].state), randomFrom(`other ${index}`));
    const twin = { ...recordAt(index), id: 'twin', seed: 'twin', deal: { ...setup.deal, deck } };
    if (frames[index].state.round < 18) expect(deck).not.toEqual(setup.deal.deck);
    const [one, other] = [recordAt(index), twin].map((record) => {
      const { game, swapCard, alternatives } = startTrial(record);
      const { round } = game.getState().view;
      playOn(game, (view) => view.round === round + 1 && view.andrew.card);
      swapCard();
      const { deal, moves: played } = game.getState().record;
      return { deal, played, offered: alternatives() };
    });
    expect(one).toEqual(other);
  }
});

test('whichever card is picked, the deck fits the cards seen, the backs and the level', () => {
  let picked = 0;
  for (const [round, step] of [
    [3, 'choice'],
    [5, 'activation'],
    [17, 'choice'],
    [19, 'choice'],
  ]) {
    const real = frames[indexOf(round, step)].state;
    const { game, swapCard, alternatives, standInsFrom } = startTrial(recordAt(indexOf(round, step)));
    playOn(game, (view) => view.round === standInsFrom && view.andrew.card);
    for (const { id } of alternatives().slice(0, 4)) {
      swapCard(id);
      picked++;
      const { record, view } = game.getState();
      expect(view.andrew.card).toBe(id);
      expect(readGame(record).ok).toBe(true);
      const shown = (deck) => deck.slice(0, round + 1).map((card) => backOf(cardOf(edition, card)));
      expect(shown(record.deal.deck)).toEqual(shown(setup.deal.deck));
      expect(seenCards(view).slice(0, -1)).toEqual(seenCards(real));
    }
  }
  expect(picked).toBeGreaterThan(6);
});

test('undo goes back past any stand-in to the real position and no further, even after another card', () => {
  const index = indexOf(5, 'choice');
  const { game, swapCard } = startTrial(recordAt(index));
  playOn(game, ({ round, andrew }) => round === 8 && andrew.card);
  swapCard();
  while (undoKind(game.getState())) game.getState().undo(true);
  expect(game.getState().view).toEqual(viewOf(frames[index].state));
});

describe('a kept plan', () => {
  function realGame(index) {
    const game = createGameStore();
    game.getState().load(recordAt(index));
    const left = (plan) =>
      stepsToMake(stepsOf(plan, game.getState().record), game.getState().frames.slice(plan.after));
    return { game, left, offer: (plan) => planOffer(left(plan), lastFrame(game.getState().frames)) };
  }
  const play = (game, steps) => expect(game.getState().play(steps.flatMap((step) => step.moves))).toBeNull();

  test('with no stand-in in it, is played whole and ends where the trial did', () => {
    const index = indexOf(0, 'staffing');
    const trial = startTrial(recordAt(index));
    playOn(trial.game, ({ step }) => step === 'activation');
    const { game, offer, left } = realGame(index);
    const { turn } = offer(trial.plan());
    expect(turn.length).toBeGreaterThan(1);
    play(game, turn);
    expect(game.getState().view).toEqual(trial.game.getState().view);
    expect(left(trial.plan())).toEqual([]);
  });

  test('past a stand-in, is offered one step at a time and over several rounds', () => {
    const index = indexOf(3, 'choice');
    const trial = startTrial(recordAt(index));
    trial.game.getState().play([choose('hr')]);
    trial.swapCard(setup.deal.deck[2]);
    playOn(trial.game, ({ round }) => round === 4);
    trial.swapCard(setup.deal.deck[3]);
    playOn(trial.game, ({ step }) => step === 'activation');
    const [plan, { game, offer, left }] = [trial.plan(), realGame(index)];
    while (left(plan).length > 0) {
      const { kind, step, turn } = offer(plan);
      expect([kind, turn.length <= 1]).toEqual(['ready', true]);
      play(game, [step]);
    }
    expect(game.getState().view.you).toEqual(trial.game.getState().view.you);
    expect(game.getState().record.assisted).toBeUndefined();
  });

  test('follows only from the position that it was tried in, and has no steps once it is damaged', () => {
    const index = indexOf(3, 'choice');
    const trial = startTrial(recordAt(index));
    trial.game.getState().play([choose('hr')]);
    const plan = JSON.parse(JSON.stringify(trial.plan()));
    const follows = [index - 1, index, index + 5].map((at) => followsFrom(plan, recordAt(at)));
    expect(follows).toEqual([false, true, true]);
    expect(stepsOf(plan, recordAt(index + 5)).map(({ move }) => move)).toEqual([choose('hr')]);
    expect(stepsOf({ ...plan, deck: ['?'] }, recordAt(index))).toEqual([]);
    expect(stepsOf({ ...plan, moves: [{ type: 'fly' }] }, recordAt(index))).toEqual([]);
  });

  test('is not offered in a round that has gone another way', () => {
    const index = indexOf(3, 'choice');
    const trial = startTrial(recordAt(index));
    trial.game.getState().play([choose('hr')]);
    while (trial.game.getState().view.step !== 'activation') trial.game.getState().play([DONE]);
    const { game, offer } = realGame(index);
    game.getState().play([choose('management')]);
    expect(offer(trial.plan()).kind).toBe('blocked');
  });
});
