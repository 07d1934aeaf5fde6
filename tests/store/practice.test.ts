import { readFileSync } from 'node:fs';
import { setMany } from 'idb-keyval';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { readGame } from '../../src/records';
import { libraryTexts } from '../../src/records/library';
import { statesOf } from '../coach/games';
import { disk, newBrowser, newTab, upTo } from './browser';

/** The coach's workers, which answer when the test says so. */
const coach = vi.hoisted(() => ({
  runs: [],
  ask: (_game, _progress, onRound, firstRound) =>
    new Promise((answer) => coach.runs.push({ answer, onRound, firstRound })),
}));
vi.mock('../../src/store/jobs', () => ({
  spawnCoach() {},
  workerJob: (spec) => ({
    current: () => null,
    cancel() {},
    run: (input) => spec.work({ review: coach.ask, par: coach.ask }, input, () => {}),
  }),
}));

async function practiceTab() {
  const tab = await newTab();
  return {
    ...tab,
    ...(await import('../../src/store/practice/progress')),
    ...(await import('../../src/store/practice/reading')),
    ...(await import('../../src/store/practice/keptReviews')),
    ...(await import('../../src/store/practice/retries')),
    ...(await import('../../src/store/practice/reviews')),
    ...(await import('../../src/store/practice/standing')),
  };
}

const gameSoFar = readGame(upTo(9)).value.record;

let tab;
beforeEach(async () => {
  newBrowser();
  coach.runs = [];
  tab = await practiceTab();
});

async function exported() {
  const { records, data } = await tab.gatherLibrary();
  return libraryTexts([...records, ...data])[0];
}
const bringIn = async (text) => tab.importLibrary((await tab.readFile(new Blob([text]))).value);
async function moveToNewBrowser() {
  const file = await exported();
  newBrowser();
  tab = await practiceTab();
  return file;
}

describe('a mistake', () => {
  const due = (day) => tab.dueRetries(day);
  const nextDay = async () => (await tab.keptMistakes.get('m')).due;
  beforeEach(() => tab.keepMistake('m', gameSoFar, { yours: [] }, '2026-01-01'));

  test('comes back after a day, then at longer gaps, until it is got right', async () => {
    expect([await due('2026-01-01'), await due('2026-01-02')]).toEqual([[], ['m']]);
    const days = [];
    for (let miss = 0; miss < 5; miss++) {
      await tab.noteReturn('m', false, await nextDay());
      days.push(await nextDay());
    }
    expect(days).toEqual(['2026-01-05', '2026-01-12', '2026-01-26', '2026-02-25', '2026-03-27']);
    await tab.noteReturn('m', true, '2026-04-01');
    expect(await due('2030-01-01')).toEqual([]);
  });

  test('is not put right by a try before its day, or after a miss on that day', async () => {
    await tab.noteReturn('m', true, '2026-01-01');
    await tab.noteReturn('m', false, '2026-01-02');
    await tab.noteReturn('m', true, '2026-01-02');
    expect(await nextDay()).toBe('2026-01-05');
  });

  test('whose answer is looked up on its day waits for the next, with no miss', async () => {
    await tab.noteLookedUp('m', '2026-01-02');
    await tab.noteReturn('m', true, '2026-01-02');
    expect(await tab.keptMistakes.get('m')).toMatchObject({ due: '2026-01-03', misses: 0 });
  });

  test('that was got right is not brought back by another review', async () => {
    await tab.noteReturn('m', true, '2026-01-02');
    await tab.keepMistake('m', gameSoFar, { yours: [] }, '2026-01-03');
    expect(await nextDay()).toBeNull();
  });
});

describe('in the library’s export', () => {
  const progress = () =>
    Promise.all(
      [tab.puzzleResults, tab.solvedDays, tab.drillRecords, tab.keptMistakes].map((kept) => kept.all()),
    );

  test('progress travels with its version, and importing it twice changes nothing', async () => {
    await tab.notePuzzle('a', true);
    await tab.solvedDays.put('2026-01-01', true);
    await tab.drillRecords.put('network', 7);
    await tab.keepMistake('m', gameSoFar, { yours: [] }, '2026-01-01');
    const before = await progress();
    const file = await moveToNewBrowser();
    expect(
      JSON.parse(file)
        .data.map(({ topic, version }) => `${topic} ${version}`)
        .sort(),
    ).toEqual(['dailyPuzzle 1', 'drill 1', 'mistake 1', 'puzzle 1']);
    expect([(await bringIn(file)).data.gained, (await bringIn(file)).data.gained]).toEqual([
      { dailyPuzzle: 1, drill: 1, mistake: 1, puzzle: 1 },
      {},
    ]);
    expect(await progress()).toEqual(before);
  });

  const fileWith = (...data) => JSON.stringify({ kind: 'carnegie-library', version: 1, data });
  const value = (key, value, fields) => ({
    ...{ topic: 'puzzle', version: 1, updatedAt: '2020-01-01T00:00:00.000Z' },
    ...{ key, value, ...fields },
  });

  test('an older file takes nothing away', async () => {
    await tab.notePuzzle('a', true);
    await bringIn(fileWith(value('a', { solved: false, tries: 5 })));
    expect(await tab.puzzleResults.get('a')).toMatchObject({ solved: true });
  });
});

describe('a review', () => {
  const { record } = readGame(upTo(Infinity, { id: 'g' })).value;
  const states = statesOf({ setup: record, moves: record.moves });
  const par = { moves: record.moves, you: 150, andrew: 100, winner: 'you' };

  /** Every round as the coach's own, but for a wrong action in round 3. */
  const rounds = Array.from({ length: 21 }, (_, round) => {
    const from = states.findIndex((state) => state.round === round);
    const yours = record.moves.filter((_, at) => states[at].round === round);
    const same = { round, from, yours, coach: yours, cost: 0, noise: 0, verdict: 'same', luck: 0 };
    const outlook = { lead: 10, low: 0, high: 20 };
    if (round !== 3) return { ...same, outlook };
    const coach = [{ type: 'chooseAction', action: yours[0].action === 'hr' ? 'research' : 'hr' }];
    const gap = { cost: 9, noise: 2 };
    const mistake = { ...gap, from, yours, better: coach, decision: { kind: 'action' }, share: 9 };
    return { ...same, ...gap, outlook, coach, mistake, verdict: 'mistake' };
  });

  async function review(game = record) {
    await tab.reviewByItself(game);
    const [reviewing, playing] = coach.runs.splice(0);
    playing.answer(par);
    reviewing.answer({ rounds: rounds.slice(reviewing.firstRound) });
    await vi.waitFor(async () => expect((await tab.keptMistakes.all()).size).toBe(1), { timeout: 10_000 });
  }

  beforeEach(() => tab.bring(record));

  test('is kept with its game, travels with it, and is not made again', async () => {
    await review();
    const { reviewed } = tab.useReviewed.getState();
    const file = await moveToNewBrowser();
    await bringIn(file);
    await bringIn(file);
    await tab.reviewByItself(record);
    expect(tab.useReviewed.getState().reviewed).toEqual(reviewed);
    expect(coach.runs).toEqual([]);
    expect(await tab.summaries.get('g')).toMatchObject({ loss: 9, par: { you: 150, andrew: 100 } });
    expect(await tab.rows()).toHaveLength(1);
  });

  test('keeps its lesson with the position that it needs, to come back tomorrow', async () => {
    await review();
    const [kept] = (await tab.keptMistakes.all()).values();
    expect(readGame(kept.game).value.state).toMatchObject({ round: 3, step: 'choice' });
    expect(tab.readMistake(tab.positionsOf(kept.game), kept.mistake)).toMatchObject({ cost: 9 });
    expect((await tab.practiceStanding()).due).toBe(0);
  });

  test('is dropped once the game has changed, while par stays with the deal', async () => {
    await review();
    tab = await practiceTab();
    const reviewed = await tab.openReview({ ...record, moves: record.moves.slice(0, -3) });
    expect([reviewed.rounds, reviewed.par]).toEqual([[], par]);
  });

  test('with a move that does not fit its game is not read', async () => {
    await review();
    const kept = structuredClone(tab.useReviewed.getState().reviewed.rounds);
    const positions = tab.positionsOf(record);
    expect(tab.readRounds(positions, kept)).toHaveLength(21);
    kept[3].mistake.better = [{ type: 'advanceTab', project: 'housing' }];
    expect(tab.readRounds(positions, kept)).toBeUndefined();
  });

  test('that is cancelled keeps its rounds, and goes on from there after a reload', async () => {
    await tab.reviewByItself(record);
    const [{ onRound }] = coach.runs.splice(0);
    for (const round of rounds.slice(0, 5)) onRound(round);
    tab.stopCoach();
    expect(tab.useReviewed.getState().reviewed).toMatchObject({ rounds: { length: 5 }, complete: false });
    await vi.waitFor(async () => expect((await tab.keptReviews.get('g')).firstRounds).toHaveLength(5));

    tab = await practiceTab();
    await tab.reviewByItself(record);
    const [reviewing] = coach.runs;
    expect(reviewing.firstRound).toBe(5);
    reviewing.answer({ rounds: rounds.slice(5) });
    await vi.waitFor(async () => expect((await tab.keptReviews.get('g')).rounds).toHaveLength(21));
  });

  test('merges to the one that fits the game and got furthest, with par from either', () => {
    const game = tab.gameFingerprint(record);
    const whole = { game, rounds };
    const begun = { game, firstRounds: rounds.slice(0, 5), par };
    const stale = { game: 'before an undo', rounds };
    expect(tab.mergeReviews(begun, whole, record)).toEqual({ ...whole, par });
    expect(tab.mergeReviews(stale, begun, record)).toEqual(begun);
  });

  describe('of a game that is then marked as someone else’s', () => {
    const due = () => tab.dueRetries('2999-01-01');
    beforeEach(async () => {
      await review();
      await tab.setPlayer('g', 'Ann');
    });

    test('brings no lesson back until it is yours again', async () => {
      expect(await due()).toEqual([]);
      await tab.setPlayer('g', null);
      expect(await due()).toHaveLength(1);
    });

    test('leaves you the lesson of a turn that you played too', async () => {
      await tab.bring({ ...record, id: 'mine', moves: record.moves.slice(0, 80) });
      expect(await due()).toHaveLength(1);
    });

    test('takes its lessons with it when it is deleted', async () => {
      await tab.dropGuestRetries('g');
      expect((await tab.keptMistakes.all()).size).toBe(0);
    });
  });

  test('of a game that was taken over begins with the player’s first round, and seeks no par', async () => {
    await tab.reviewByItself({ ...record, takenOverAt: rounds[15].from });
    expect(coach.runs).toMatchObject([{ firstRound: 15 }]);
    coach.runs[0].answer({ rounds: rounds.slice(15) });
    await vi.waitFor(async () => expect((await tab.keptReviews.get('g')).rounds).toHaveLength(6));
    tab = await practiceTab();
    expect((await tab.openReview(record)).rounds[0].round).toBe(15);
  });

  test('of a friend’s game waits to be asked for', async () => {
    await tab.reviewByItself({ ...record, guest: true });
    expect(coach.runs).toEqual([]);
  });
});

test('a review and its retries that the last release stored open whole, and are not made again', async () => {
  const stored = JSON.parse(readFileSync('tests/fixtures/stored/v2/indexeddb-reviewed.json', 'utf8'));
  await setMany(stored, disk());
  const { record } = (await tab.openEntry('two-pars')).entry.game;
  await tab.reviewByItself(record);
  expect(coach.runs).toEqual([]);
  expect(tab.useReviewed.getState().reviewed).toMatchObject({
    complete: true,
    rounds: { length: 21 },
    par: { you: 213 },
  });
  await vi.waitFor(async () => expect(await tab.summaries.get('two-pars')).toHaveProperty('habits'));
  const retries = stored.flatMap(([key, { value }]) => (key.startsWith('data:mistake:') ? value : []));
  expect(await tab.dueRetries(retries[0].due)).toHaveLength(3);
  for (const { game, mistake } of retries)
    expect(tab.readMistake(tab.positionsOf(readGame(game).value.record), mistake)).toEqual(mistake);
});
