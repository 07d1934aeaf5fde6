/** Whatever the table states as sure holds after every legal choice, in whole seeded games with their real decks. */
import { expect, test } from 'vitest';
import {
  ACTIONS,
  andrewGain,
  andrewsNextCall,
  applyMove,
  checkMove,
  copyState,
  DIFFICULTIES,
  incomeChance,
  legalMoves,
  linkedGroups,
  networkPlans,
  previewMove,
  REGIONS,
  rowOutlook,
  scoreTable,
  viewOf,
  waitingDisks,
} from '../../../src/engine';
import { callWords, incomeChanceWords, previewNotes } from '../../../src/words/table';
import nextCall from '../../fixtures/forecasts/next-call.json';
import { CELL, choose, DONE, edition, inDepartments } from '../../support/arrange';
import { biasedGame, turnsOf } from '../../support/biased';

const turns = Array.from({ length: 8 }, (_, seed) => [
  ...turnsOf(biasedGame({ seed: `comes-true-${seed}`, difficulty: DIFFICULTIES[seed % 4] })),
]).flat();
/** Each round's choice, and its last moment. */
const stops = turns
  .filter(
    ({ before, move }) => before.step === 'choice' || (before.step === 'activation' && move.type === 'done'),
  )
  .map(({ before }) => before);
const choices = stops.filter(({ step }) => step === 'choice');

function played(state, move) {
  const after = copyState(state);
  applyMove(after, move);
  return after;
}

/** The event of the next round to begin, once for each choice that you could make on the way. */
function nextEvents(state) {
  let now = state;
  while (now.step !== 'choice' && now.step !== 'over') {
    now = played(now, DONE);
    if (now.step === 'event') return [now];
  }
  return now.step === 'over' ? [] : ACTIONS.map((action) => played(now, choose(action)));
}

/** Every way through the next rounds, as the event of each. */
const waysOn = (state, rounds) =>
  rounds === 0
    ? [[]]
    : nextEvents(state).flatMap((event) =>
        event.round === 20 ? [[event]] : waysOn(event, rounds - 1).map((rest) => [event, ...rest]),
      );

const callIn = ({ round, turn: { action, row, income, donation }, progress }) => ({
  round,
  action,
  row,
  index: progress[row],
  event: { income, donation },
});

test('Andrew’s next call is what he then makes, whichever row you take', () => {
  const seen = { sure: 0, depends: 0 };
  for (const state of stops) {
    const call = andrewsNextCall(viewOf(state));
    if (!call) continue;
    seen[call.unless ? 'depends' : 'sure']++;
    for (const way of waysOn(state, state.step === 'choice' ? 2 : 1)) {
      const yours = way.length > 1 ? way[0].turn.action : undefined;
      expect(call.unless?.yours.includes(yours) ? call.unless.call : call).toMatchObject(callIn(way.at(-1)));
      expect(andrewsNextCall(viewOf(state), yours)).toMatchObject(callIn(way.at(-1)));
    }
  }
  expect(Math.min(seen.sure, seen.depends)).toBeGreaterThan(30);
});

test('income comes no sooner than was said, always when it was sure, and after each choice that was named', () => {
  const seen = { sure: 0, never: 0, named: 0 };
  const wrong = [];
  for (const state of stops) {
    const ways = waysOn(state, 4);
    for (const region of REGIONS) {
      const chance = incomeChance(viewOf(state), region);
      for (const way of ways) {
        const came = way.find(({ turn }) => turn.income === region)?.round ?? Infinity;
        const named = chance?.chosenIn === state.round && chance.actions.includes(way[0].turn.action);
        const promised = named || (chance?.by === 'sure' && chance.round <= way.at(-1).round);
        if (!chance) seen.never++;
        else if (promised) seen[named ? 'named' : 'sure']++;
        if (promised ? came !== chance.round : came < (chance?.round ?? Infinity))
          wrong.push({ round: state.round, region, chance, came });
      }
    }
  }
  expect(wrong).toEqual([]);
  for (const count of Object.values(seen)) expect(count).toBeGreaterThan(50);
});

test('the forecast before a move is the one after it', () => {
  let missions = 0;
  for (const { before, move, after, events } of turns) {
    if (!events.some(({ type }) => type === 'missionBegan')) continue;
    missions++;
    const previewed = previewMove(viewOf(before), move).after;
    for (const region of REGIONS)
      expect(incomeChance(previewed, region)).toEqual(incomeChance(viewOf(after), region));
  }
  expect(missions).toBeGreaterThan(30);
});

test('each row gives you and Andrew what it showed', () => {
  for (const state of choices)
    for (const action of ACTIONS) {
      const view = viewOf(state);
      const chosen = played(state, choose(action));
      const { row, event, atWork } = rowOutlook(view, action);
      expect(chosen.turn).toMatchObject({ row, ...event });
      expect(atWork.turn).toEqual(played(chosen, DONE).turn);
      const [least, most] = andrewGain(view, view.backs.current, action).range;
      const gain = scoreTable(chosen).andrew.total - scoreTable(state).andrew.total;
      expect(gain >= least && gain <= most).toBe(true);
    }
});

test('the rules accept every build of every plan, for the study that it names', () => {
  let plans = 0;
  for (const state of choices.filter((_, index) => index % 2 === 1)) {
    const { network, links } = networkPlans(viewOf(state));
    for (const { from, to, builds, study } of links) {
      plans++;
      const now = copyState(state);
      Object.assign(now, { step: 'departments' });
      Object.assign(now.turn, { action: 'construction', study });
      now.you.goods = 99;
      const office = now.you.company.find(({ holds }) => holds === 'construction');
      const make = (move) => {
        expect(checkMove(now, move)).toBeNull();
        applyMove(now, move);
      };
      for (const room of now.you.company) if (room.holds === 27) room.standing = 1;
      for (const build of builds) {
        while (waitingDisks(now, build.project) === 0) make({ type: 'advanceTab', project: build.project });
        office.standing = 1;
        now.turn.used = 0;
        make({ type: 'buildProject', cell: office.cell, station: 0, ...build });
      }
      const linked = linkedGroups(edition, now.you).find((cities) => cities.includes(to));
      expect(linked).toContain(from ?? network.majors[0]);
    }
  }
  expect(plans).toBeGreaterThan(50);
});

test('in round 19 no income is promised that no choice can give', () => {
  const state = [...turnsOf({ setup: nextCall, moves: nextCall.moves })].at(-1).after;
  expect(callWords(andrewsNextCall(viewOf(state)))).toBe(
    'Round 20: Andrew picks Human Resources, with income in the Midwest and a donation.',
  );
});

test('the question before a Mission knows the back of his next card', () => {
  const management = edition.cards.find(({ deck, action }) => deck === 'normal' && action === 'management');
  const view = viewOf(inDepartments('management', { cards: ['A01', management.id] }));
  const move = legalMoves(view).find(({ cell, mission }) => cell === CELL.finance && mission === 'west');
  expect(incomeChanceWords(view, 'west')).toContain('round 3 at the soonest');
  expect(previewNotes(view, previewMove(view, move)).join(' ')).toContain(incomeChanceWords(view, 'west'));
});
