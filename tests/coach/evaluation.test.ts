import { expect, test } from 'vitest';
import { playPar } from '../../src/coach';
import { readMap } from '../../src/coach/evaluation/mapFeatures';
import { FeatureReader } from '../../src/coach/evaluation/features';
import { Evaluator } from '../../src/coach/evaluation/evaluator';
import { AT, FEATURE_NAMES, FEATURES } from '../../src/coach/evaluation/layout';
import { loadModel, storeModel } from '../../src/coach/evaluation/model';
import { UNSPENT_SHAPE } from '../../src/coach/evaluation/unspent';
import unspentWeights from '../../src/coach/evaluation/unspentWeights.json';
import weights from '../../src/coach/evaluation/weights.json';
import { newContext } from '../../src/coach/context';
import { afterChoice, afterRound } from '../../src/coach/search/luck';
import {
  backOf,
  cardsFitting,
  dealGame,
  POOLS,
  randomFrom,
  REGIONS,
  scoreTable,
  withDeck,
} from '../../src/engine';
import { plausibleBox } from '../../tools/fit/variants';
import { edition, inActivation, inDepartments, play, position } from '../support/arrange';
import { roundsOf, statesOf } from './games';

test.each(POOLS)('the VP that the evaluation starts from are the engine’s, in the %s pool', (pool) => {
  const figures = pool === 'base' ? undefined : plausibleBox(randomFrom(pool));
  const setup = dealGame({
    seed: 'banked',
    difficulty: 'expert',
    pool,
    figures,
    options: { actionChoiceTile: true },
  });
  const states = statesOf({ setup, moves: playPar(setup, { effort: 1 }).moves });
  for (const state of states.filter(({ step }) => step === 'activation')) {
    const { you, andrew, welfare } = scoreTable(state);
    const lead = you.total - welfare.you.vp - (andrew.total - welfare.andrew.vp);
    expect(new FeatureReader(state, 'unknown').read(state)).toBe(lead);
  }
});

test('the stored weights cover every feature, and no other', () => {
  expect(storeModel(loadModel(weights))).toEqual(weights);
  expect(storeModel(loadModel(unspentWeights, UNSPENT_SHAPE), UNSPENT_SHAPE)).toEqual(unspentWeights);
});

test('weights are read by name, in whatever order they were stored', () => {
  const features = Object.fromEntries(Object.entries(weights.features).reverse());
  expect(loadModel({ ...weights, features }).join()).toBe(loadModel(weights).join());
  expect(new Set(FEATURE_NAMES).size).toBe(FEATURES);
  expect(FEATURE_NAMES[AT.money.upTo8]).toBe('money.upTo8');
  expect(FEATURE_NAMES[AT.missions + REGIONS.indexOf('south')]).toBe('missions.south');
});

test('a reader that has seen other positions of the turn reads the same features as a new one', () => {
  const setup = dealGame({
    seed: 'reader',
    difficulty: 'normal',
    pool: 'open',
    figures: plausibleBox(randomFrom('reader')),
  });
  for (const { start, moves } of roundsOf({ setup, moves: playPar(setup, { effort: 1 }).moves })) {
    const turned = start.step === 'choice' ? 1 : 0;
    let state = play(start, ...moves.slice(0, turned));
    const used = new FeatureReader(state, 'unknown');
    for (const move of moves.slice(turned, -1)) {
      state = play(state, move);
      const fresh = new FeatureReader(state, 'unknown');
      expect([used.read(state), used.x.join()]).toEqual([fresh.read(state), fresh.x.join()]);
    }
  }
});

test('a position’s value does not depend on those judged before it', () => {
  const state = inDepartments('research');
  const next = play(state, { type: 'advanceTrack', region: 'east' });
  const [used, fresh] = [0, 1].map(() => new Evaluator(newContext(), state, 'hr'));
  expect(used.value(state)).not.toBeCloseTo(fresh.value(next), 3);
  expect(used.value(next)).toBeCloseTo(fresh.value(next), 9);
});

test('a connection’s distance counts the cities to enter, and goes round a full one', () => {
  const distance = (disks) => {
    const { goals, distances } = readMap(
      position({ disks: { chicago: ['you'], 'new-york': ['you'], ...disks } }),
    );
    const majors = edition.cities.filter(({ size }) => size === 'major').map(({ id }) => id);
    const set = (1 << majors.indexOf('chicago')) | (1 << majors.indexOf('new-york'));
    return distances[goals.findIndex((goal) => goal.set === set)];
  };
  expect(distance({})).toBe(1);
  expect(distance({ pittsburgh: ['you'] })).toBe(0);
  // By St. Louis, Cincinnati and Washington.
  expect(distance({ pittsburgh: ['andrew', 'andrew', 'neutral'] })).toBe(3);
});

test('the luck of a card averages nothing over the cards with its back', () => {
  const check = (state, place, turn) => {
    const cards = cardsFitting(state, backOf(edition.cardById.get('A01')));
    const lucks = cards.map(({ id }) => turn(withDeck(state, state.deck.with(place, id))).luck);
    expect(Math.max(...lucks)).toBeGreaterThan(1);
    expect(lucks.reduce((sum, luck) => sum + luck)).toBeCloseTo(0, 9);
  };
  check(position(), 0, (state) => afterChoice(state, 'construction'));
  check(inActivation({ andrew: { card: 'N01' } }), 1, afterRound);
});
