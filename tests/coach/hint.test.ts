import { describe, expect, test } from 'vitest';
import { hintFor, planFor, playPar } from '../../src/coach';
import {
  ACTIONS,
  backOf,
  cardOf,
  dealFault,
  dealGame,
  editionOf,
  POOLS,
  PROJECTS,
  reveals,
  scoreTable,
  seenCards,
  standingIn,
  departmentIn,
  tabIncome,
  viewOf,
  waitingDisks,
  withDeck,
} from '../../src/engine';
import { newRecord, readGame } from '../../src/records';
import { hintWords } from '../../src/words/coach/hint';
import { differenceWords, named } from '../../src/words/coach/reasons';
import { CELL, edition, inDepartments, play, position, projectsAt } from '../support/arrange';
import { biasedGame } from '../support/biased';
import { every, statesOf } from './games';

const QUICK = { effort: 1 };

describe('a plan', () => {
  test.each(POOLS)(
    'is legal to its end from any point of a game in the %s pool, with both table rules',
    (pool) => {
      const options = { actionChoiceTile: true, andrewSkipsTwins: true };
      for (const seed of ['one', 'two']) {
        for (const state of statesOf(biasedGame({ seed, pool, options }))) {
          const plan = planFor(viewOf(state), QUICK);
          const beforeLast = play(state, ...plan.slice(0, -1));
          expect(beforeLast.round).toBe(state.round);
          expect(seenCards(beforeLast)).toEqual(seenCards(state));
          expect(reveals(beforeLast, plan.at(-1)) || play(beforeLast, plan.at(-1)).step === 'over').toBe(
            true,
          );
        }
      }
    },
  );

  test('is the same in a hint as in the coach’s own play', () => {
    for (const state of every(statesOf(biasedGame({ seed: 'same' })), 45)) {
      const hint = hintFor(viewOf(state), { effort: 1500 });
      expect(hint.plan).toEqual(planFor(viewOf(state), { effort: 1500 }));
      expect(hint.move).toEqual(hint.plan[0]);
    }
  });

  test('takes the project that completes a connection in the last round', () => {
    const state = inDepartments('construction', {
      round: 20,
      disks: { chicago: ['you'], 'new-york': ['you'] },
      you: { projects: projectsAt('chicago', 'new-york'), transport: { midwest: 2, east: 1 } },
    });
    expect(hintFor(viewOf(state)).move).toMatchObject({ type: 'buildProject', city: 'pittsburgh' });
  });

  test('looks past first steps that tie in the last round, and compares its plan with a worse one', () => {
    // 3 study for 2 VP, 4 for 3 and 7 for 6 look alike, but only Commerce goes on to use all nine.
    const tabs = { housing: { space: 4 }, commerce: { space: 4 }, public: { side: 'A', space: 5 } };
    const state = inDepartments('research', {
      round: 20,
      rooms: { [CELL.research]: { standing: 0b111 } },
      you: { tabs },
    });
    const { plan, rival } = hintFor(viewOf(state));
    const steps = plan.filter(({ type }) => type === 'advanceTab');
    expect(steps.map(({ project }) => project)).toEqual(['commerce', 'commerce']);
    expect(rival.behind).toBeGreaterThan(0);
  });
});

describe('a hint', () => {
  test('ranks all four actions when you choose, and plays the first', () => {
    const { ranking, move } = hintFor(viewOf(position()), QUICK);
    expect(ranking.map(({ action }) => action).sort()).toEqual(ACTIONS.toSorted());
    expect(ranking[0]).toEqual({ action: move.action, behind: 0 });
    const gaps = ranking.map(({ behind }) => behind);
    expect(gaps).toEqual(gaps.toSorted((a, b) => a - b));
  });

  test('reports progress that never goes back', () => {
    const shares = [];
    hintFor(viewOf(position()), { progress: (done) => shares.push(done) });
    expect(shares.length).toBeGreaterThan(0);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.at(-1)).toBeLessThanOrEqual(1);
  });

  test('is refused once the game is over', () => {
    expect(() => hintFor(viewOf(position({ step: 'over' })))).toThrow('The game is over');
  });

  test('is the same for two records that differ only in hidden cards', () => {
    const { setup, moves } = biasedGame({ seed: 'fair', difficulty: 'difficult' });
    const states = statesOf({ setup, moves });
    const firstOf = (round) => states.findIndex((state) => state.round === round);
    for (const count of [0, firstOf(1), firstOf(4), firstOf(9), firstOf(14)]) {
      const state = states[count];
      const seen = seenCards(state);
      // Every unseen card gives way to another: with the same back where that shows, else of the same kind.
      const deck = [...seen];
      for (const id of state.deck.slice(seen.length)) {
        const card = cardOf(edition, id);
        const backShows = deck.length <= state.round;
        const fits = (other) => (backShows ? backOf(other) === backOf(card) : other.deck === card.deck);
        deck.push(
          (edition.cards.find((other) => other !== card && fits(other) && !deck.includes(other.id)) ?? card)
            .id,
        );
      }
      const twin = { ...setup, deal: { ...setup.deal, deck } };
      expect(dealFault(twin)).toBeNull();
      expect(deck[seen.length]).not.toBe(state.deck[seen.length]);
      const [ours, theirs] = [setup, twin].map((each) =>
        hintFor(viewOf(readGame(newRecord(each, {}, moves.slice(0, count))).value.state)),
      );
      expect(theirs).toEqual(ours);
    }
  });
});

describe('a reason', () => {
  const sum = (of) => PROJECTS.reduce((total, project) => total + (of(project) ?? 0), 0);
  function recount(measure, table) {
    const { you } = table;
    const [, region, what] = /^(.+)(Track|Missions)$/.exec(measure) ?? [];
    if (region) return what === 'Track' ? you.transport[region] : you.missions[region];
    if (measure.endsWith('Staff'))
      return you.company
        .filter((room) => `${departmentIn(table, room)?.type}Staff` === measure)
        .reduce((count, room) => count + standingIn(room), 0);
    if (measure.endsWith('Income'))
      return sum((project) => tabIncome(table, project)[measure.replace('Income', '')]);
    return {
      vp: scoreTable(table).you.total,
      andrewVp: scoreTable(table).andrew.total,
      money: you.money,
      goods: you.goods,
      recruits: you.recruits,
      departments: scoreTable(table).you.items.filter(({ line }) => line === 'departments').length,
      waiting: sum((project) => waitingDisks(table, project)),
    }[measure];
  }

  test('gives the figures that playing the plan and its rival really leads to', () => {
    const setup = dealGame({ seed: 'reasons', difficulty: 'normal' });
    const measures = new Set();
    for (const state of every(statesOf({ setup, moves: playPar(setup, QUICK).moves }), 2)) {
      const hint = hintFor(viewOf(state), QUICK);
      const { plan, likely, rival, differences } = hint;
      if (!rival) continue;
      const from = likely ? withDeck(state, state.deck.with(state.round - 1, likely.card)) : state;
      if (likely) expect(backOf(cardOf(editionOf(state), likely.card))).toBe(viewOf(state).backs.current);
      const ours = play(from, ...(likely ? [...plan, ...likely.moves] : plan.slice(0, -1)));
      const theirs = play(from, ...rival.moves);
      // reasons.test.ts checks the distance to a link, on a map where it can be counted by eye.
      for (const difference of differences.filter(({ measure }) => measure !== 'link')) {
        const figures = [ours, theirs].map((table) => recount(difference.measure, table));
        expect([difference.plan, difference.rival]).toEqual(figures);
        expect(figures[0]).not.toBe(figures[1]);
        expect(differenceWords(state, named(''), difference)).toMatch(
          new RegExp(`\\b${figures[0]}\\b.*, not \\D*${figures[1]}\\.$`),
        );
        if (differences[0].weight > 0)
          expect(hintWords(state, hint).reason).toContain(differenceWords(state, named(''), difference));
        measures.add(difference.measure);
      }
    }
    expect(measures.size).toBeGreaterThan(10);
  });

  test('says what the plan gains, and no drawback, where the next best counts as much or more', () => {
    const state = inDepartments('management');
    const hint = hintFor(viewOf(state), QUICK);
    const drawback = { measure: 'money', subject: { kind: 'money' }, plan: 1, rival: 99, weight: -9 };
    const { reason } = hintWords(state, { ...hint, differences: [drawback] });
    const [gain] = hint.gains;
    expect([gain.plan, gain.rival]).toEqual(
      [play(state, ...hint.plan.slice(0, -1)), state].map((table) => recount(gain.measure, table)),
    );
    expect(reason).toContain(differenceWords(state, named('This plan'), gain));
    expect(reason).not.toContain('99');
  });
});
