import { describe, expect, test } from 'vitest';
import { chapterOf, CHAPTERS, tableOf } from '../../src/campaign/chapters';
import { hardnessOf, MEASURED_CHAPTERS } from '../../src/campaign/measured';
import { nearnessTo } from '../../src/campaign/nearness';
import { goalsAt, isMet, STARS, starsAt } from '../../src/campaign/stars';
import { roundsPlayed, tryAt } from '../../src/campaign/tries';
import { unpackMoves } from '../../src/coach/puzzles/packing';
import { applyMove, startGame } from '../../src/engine';
import { newRecord, readGame } from '../../src/records';
import proofs from '../fixtures/campaign.json';

/** By way of a file, so that the setup and every move are checked. */
const read = ({ setup, moves }) => readGame(JSON.parse(JSON.stringify(newRecord(setup, {}, moves)))).value;

test('the chapters go through his life in order, and at least six are short', () => {
  const years = CHAPTERS.map(({ year }) => year);
  expect(years).toEqual(years.toSorted());
  expect(CHAPTERS.length).toBeGreaterThanOrEqual(18);
  expect(CHAPTERS.filter(({ rounds }) => rounds).length).toBeGreaterThanOrEqual(6);
});

test('the chapters begin gentle and end fierce, and every grade between is used', () => {
  const grades = CHAPTERS.map(({ id }) => hardnessOf(MEASURED_CHAPTERS[id]));
  expect([grades[0], grades.at(-1)]).toEqual([1, 5]);
  expect(new Set(grades).size).toBe(5);
});

describe.each(CHAPTERS)('$id', (chapter) => {
  test('each try has the same table and the same cards seen, and a deck of its own after them', () => {
    const [one, other] = ['one', 'other'].map((seed) => read(tryAt(chapter, seed)));
    const seen = roundsPlayed(chapter);
    expect({ ...one.state, deck: one.state.deck.slice(0, seen) }).toEqual({
      ...other.state,
      deck: other.state.deck.slice(0, seen),
    });
    expect(one.state.deck).not.toEqual(other.state.deck);
    expect(one.record.twists).toEqual(tableOf(chapter).twists);
    expect(one.state).toMatchObject(chapter.rounds ? { round: seen + 1, step: 'choice' } : { round: 0 });
  });

  test('a stored game earns every star, and only at its end', () => {
    const { seed, moves: packed } = proofs[chapter.id];
    const start = tryAt(chapter, seed);
    const { moves } = unpackMoves(startGame(start.setup), packed);
    expect(moves.slice(0, start.moves.length)).toEqual(start.moves);
    expect(starsAt(chapter, read({ ...start, moves }).state)).toEqual(STARS);
    expect(starsAt(chapter, read({ ...start, moves: moves.slice(0, -1) }).state)).toEqual([]);
  });

  test('passing every turn meets no goal', () => {
    const start = tryAt(chapter, 'idle');
    const { moves } = unpackMoves(
      startGame(tryAt(chapter, proofs[chapter.id].seed).setup),
      proofs[chapter.id].moves,
      3,
    );
    const { state } = read(chapter.rounds ? start : { ...start, moves });
    while (state.step !== 'over')
      applyMove(state, state.step === 'choice' ? { type: 'chooseAction', action: 'hr' } : { type: 'done' });
    expect(goalsAt(chapter, state).filter(isMet)).toEqual([]);
  });

  test('the coach has been measured on it', () => {
    expect(MEASURED_CHAPTERS[chapter.id].games).toBeGreaterThanOrEqual(20);
  });
});

test('a feat earns no star in a game that is lost', () => {
  const [chapter] = CHAPTERS;
  const { setup } = tryAt(chapter, proofs[chapter.id].seed);
  const { state } = unpackMoves(startGame(setup), proofs[chapter.id].moves);
  state.you.vp -= goalsAt(chapter, state)[0].have;
  expect(goalsAt(chapter, state).map(isMet)).toEqual([false, true, false]);
  expect(starsAt(chapter, state)).toEqual([]);
  state.you.vp++;
  expect(starsAt(chapter, state)).toEqual(['win', 'feat']);
});

test.each(CHAPTERS)('the feat of $id is never called out of reach in a game that earns it', (chapter) => {
  const { setup } = tryAt(chapter, proofs[chapter.id].seed);
  const state = startGame(setup);
  for (const move of unpackMoves(startGame(setup), proofs[chapter.id].moves).moves) {
    if (move.type === 'done') expect(nearnessTo(chapter.feat, state).outOfReach).toBeFalsy();
    applyMove(state, move);
  }
});

describe('how near a feat is', () => {
  function nearnessWith(id, closedCities = [], yours = []) {
    const chapter = chapterOf(id);
    const closed = [...(chapter.twists.closedCities ?? []), ...closedCities];
    const state = startGame({ ...tableOf(chapter), twists: { closedCities: closed } });
    state.you.projects = yours.map((city) => ({ city, site: 0, project: 'housing' }));
    return nearnessTo(chapter.feat, state);
  }

  test('from coast to coast counts your cities on the shortest way', () => {
    expect(nearnessWith('eads')).toEqual({ have: 0, need: 9 });
    expect(nearnessWith('eads', [], ['el-paso', 'new-york', 'seattle'])).toEqual({ have: 2, need: 9 });
    expect(nearnessWith('eads', ['dallas'])).toEqual({ have: 0, need: 10 });
  });

  test('is out of reach once the map is cut, or too few sites are free', () => {
    expect(nearnessWith('eads', ['dallas', 'san-antonio']).outOfReach).toBe(true);
    const majors = ['san-francisco', 'chicago'];
    expect(nearnessWith('railroad', majors.slice(0, 1)).outOfReach).toBe(false);
    expect(nearnessWith('railroad', majors).outOfReach).toBe(true);
  });
});
