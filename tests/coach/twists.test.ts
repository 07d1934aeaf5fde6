import { expect, test } from 'vitest';
import { hintFor, playPar } from '../../src/coach';
import { newContext } from '../../src/coach/context';
import { FeatureReader } from '../../src/coach/evaluation/features';
import { AT } from '../../src/coach/evaluation/layout';
import { endingOf } from '../../src/coach/search/playout';
import { dealGame, randomFrom, scoreTable, viewOf } from '../../src/engine';
import { newRecord, readGame } from '../../src/records';
import { randomTwists } from '../../tools/fit/variants';
import { inActivation, inDepartments } from '../support/arrange';
import { statesOf } from './games';

const QUICK = { effort: 1 };
const andrewNetwork = true;

function featuresOf(state) {
  const reader = new FeatureReader(state, 'unknown');
  return { lead: reader.read(state), x: reader.x };
}

test('the printed game has no feature of a twist', () => {
  expect(
    featuresOf(inActivation())
      .x.slice(AT.twistCards)
      .every((value) => value === 0),
  ).toBe(true);
});

test.each(['one', 'two'])(
  'under twists the coach plays a legal game, and counts what they add to Andrew’s VP (%s)',
  (seed) => {
    const twists = {
      ...randomTwists(randomFrom(seed)),
      andrewNetwork,
      andrewTile: 5,
      andrewOpening: ['chicago', 'pittsburgh', 'new-york'],
      closedCities: ['denver'],
      departments: [{ id: 6, cell: 'a3' }],
    };
    const setup = dealGame({ seed, difficulty: 'expert', twists });
    const { moves } = playPar(setup, QUICK);
    const { state: end } = readGame(newRecord(setup, {}, moves)).value;
    expect(scoreTable(end).andrew.lines.connections).toBeGreaterThan(0);
    for (const state of statesOf({ setup, moves }).filter(({ step }) => step === 'activation')) {
      const printed = { ...state, twists: undefined };
      const added = scoreTable(state).andrew.total - scoreTable(printed).andrew.total;
      expect(featuresOf(printed).lead - featuresOf(state).lead).toBe(added);
    }
  },
);

test('filling the city that Andrew’s network needs is worth more when that network scores', () => {
  const disks = { chicago: ['andrew'], 'new-york': ['andrew'] };
  const andrew = { transport: { east: 2, midwest: 2 } };
  const gainByFilling = (twists) => {
    const [open, full] = [[null], ['you']].map((last) => ({
      ...inActivation({ round: 6, andrew, disks: { ...disks, pittsburgh: ['neutral', 'neutral', ...last] } }),
      twists,
    }));
    if (twists)
      expect(featuresOf(full).x[AT.twistNetwork.asLevels]).toBeLessThan(
        featuresOf(open).x[AT.twistNetwork.asLevels],
      );
    return endingOf(newContext(), full).value - endingOf(newContext(), open).value;
  };
  expect(gainByFilling({ andrewNetwork })).toBeGreaterThan(gainByFilling(undefined));
});

test('a surcharge lowers the outlook', () => {
  const state = inDepartments('management', { round: 6 });
  const leadWith = (twists) => hintFor(viewOf({ ...state, twists }), QUICK).outlook.lead;
  expect(leadWith({ donationSurcharge: 4 })).toBeLessThan(leadWith(undefined) - 2);
});
