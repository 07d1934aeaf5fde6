import { expect, test } from 'vitest';
import {
  ACTIONS,
  andrewGain,
  andrewsNextCard,
  andrewsThreats,
  cardsToCome,
  incomeChance,
  incomeOfOne,
  keyOf,
  REGIONS,
  scoreTable,
  viewOf,
} from '../../../src/engine';
import { choose, edition, play, position } from '../../support/arrange';
import { turnsOf } from '../../support/biased';
import { games } from '../../support/examples';

const played = games.slice(0, 8).map(({ input }) => {
  const turns = [...turnsOf({ setup: input, moves: input.moves })];
  const rounds = new Map(
    turns.flatMap(({ after, events }) =>
      events.some(({ type }) => type === 'actionChosen') ? [[after.round, events]] : [],
    ),
  );
  const stops = turns.filter(
    ({ move, before }) =>
      move.type === 'chooseAction' || (move.type === 'done' && before.step === 'activation'),
  );
  return { stops, rounds };
});

const normalCard = (action) =>
  edition.cards.find((card) => card.deck === 'normal' && card.action === action).id;

test('once his back tells the next round, only one region can be next', () => {
  const view = viewOf(
    play(position({ cards: ['A01', normalCard('management')] }), choose('hr'), { type: 'done' }),
  );
  expect(REGIONS.map((region) => incomeChance(view, region))).toEqual([
    expect.objectContaining({ round: 5, by: 'you' }),
    { round: 3, by: 'you', chosenIn: 3, actions: ['research'] },
    { round: 3, by: 'you', chosenIn: 3, actions: ['management', 'construction'] },
    { round: 2, by: 'sure', chosenIn: 2, actions: ['management'] },
  ]);
});

test('one employee brings back the transport income, and hires nobody from an empty supply', () => {
  const inEast = (recruits) => incomeOfOne(position({ you: { recruits, transport: { east: 2 } } }), 'east');
  expect([inEast(1), inEast(0)]).toEqual([{ employees: 1 }, {}]);
});

test('his mean gain is that of playing out each card that fits', () => {
  const view = viewOf(position({ cards: [normalCard('research')] }));
  for (const action of ACTIONS) {
    const gains = andrewsNextCard(view).cards.map(
      ({ id }) =>
        scoreTable(play(position({ cards: [id] }), choose(action))).andrew.total -
        scoreTable(view).andrew.total,
    );
    expect(andrewGain(view, 'research', action).mean).toBeCloseTo(
      gains.reduce((a, b) => a + b) / gains.length,
    );
  }
});

test('his next card is among those that he could hold, and takes only what was threatened', () => {
  for (const { stops, rounds } of played)
    for (const { before, move } of stops) {
      const view = viewOf(before);
      const next = andrewsNextCard(view);
      if (!next || (move.type === 'done' && next.round % 2 === 1)) continue;
      const card = expect.objectContaining({ id: before.deck[next.round - 1] });
      expect(next.cards).toContainEqual(card);
      expect(cardsToCome(view)).toContainEqual(card);
      const threatened = andrewsThreats(view, move.action).map(({ target }) => keyOf(target));
      for (const event of rounds.get(next.round) ?? []) {
        if (event.type === 'andrewBuilt') expect(threatened).toContain(`site:${event.city}:${event.site}`);
        if (event.type === 'andrewDonated') expect(threatened).toContain(`donation:${event.donation}`);
      }
    }
});

test('a card that will not build or donate threatens nothing', () => {
  const before = (action) => play(position({ cards: ['A01', normalCard(action)] }), choose('hr'));
  expect(andrewsThreats(viewOf(before('management')))).toEqual([]);
  expect(andrewsThreats(viewOf(before('construction')))).not.toEqual([]);
});
