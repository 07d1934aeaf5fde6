import { describe, expect, test } from 'vitest';
import { gapBetween, markRetry } from '../../src/coach';
import { gradeWithPlayouts } from '../../src/coach/grade';
import { deedsOf } from '../../src/coach/lessons/changes';
import { playDeeds } from '../../src/coach/lessons/edits';
import { mistakeFrom } from '../../src/coach/lessons/fixing';
import { lessonOf } from '../../src/coach/lessons/mistakes';
import { readGame } from '../../src/records';
import { adviceWords } from '../../src/words/practice/lessons';
import { retryWords } from '../../src/words/practice/retry';
import game from '../fixtures/faults/lesson-round-10.json';
import { DONE, play } from '../support/arrange';
import { biasedGame } from '../support/biased';
import { every, roundsOf } from './games';

const { record } = readGame(game).value;
const rounds = roundsOf({ setup: record, moves: record.moves });

function mistakeIn({ start, moves }, work = {}) {
  const { grade, turn } = gradeWithPlayouts(start, moves, work);
  const mistake = mistakeFrom(grade, turn, 0);
  return mistake && { mistake, start: play(start, ...moves.slice(0, mistake.from)) };
}

describe('a round that let its income go by, and left its moves unused', () => {
  const { start, mistake } = mistakeIn(rounds[10]);
  const fix = deedsOf(start, mistake.better);
  const turnOf = (deeds) => [...playDeeds(start, deeds).moves, DONE];
  function verdictOn(moves) {
    const mark = markRetry(start, mistake, moves);
    return { ...mark, ...retryWords(start, mistake, moves, mark) };
  }

  test('gets both changes that it takes, as things to do', () => {
    const lesson = lessonOf(start, mistake);
    expect(lesson.kind).toBe('changes');
    expect(adviceWords(start, lesson).steps).toEqual([
      expect.stringMatching(/^Bring back 1 employee/),
      'Move an employee from the Lobby to Construction.',
      'At the end of the turn, activate 1 employee in Construction.',
    ]);
  });

  test('recovers half of its cost by them, and what the lesson claims on other decks too', () => {
    expect(mistake.recovers).toBeGreaterThanOrEqual(mistake.cost / 2);
    const { cost } = gapBetween(start, mistake.better, mistake.yours, { seed: 'other decks' });
    expect(cost).toBeGreaterThan(mistake.recovers / 2);
  });

  test('is put right by following the lesson', () => {
    expect(verdictOn(mistake.better)).toMatchObject({
      result: 'passed',
      recovered: mistake.recovers,
      missing: [],
    });
  });

  test('recovers nothing when it is played as before', () => {
    expect(verdictOn(mistake.yours)).toMatchObject({
      result: 'failed',
      verdict: 'That recovers nothing yet. 2 changes are still missing.',
    });
  });

  test('gets part of the credit for part of the fix, with what was mended and what is missing', () => {
    expect(verdictOn(turnOf(fix.filter(({ step }) => step !== 'activation')))).toMatchObject({
      result: 'partly',
      verdict:
        'You recovered about 9 of the lesson’s 15 VP. You mended one thing. One change is still missing.',
      mended: [expect.stringMatching(/^Bring back 1 employee/)],
      missing: ['At the end of the turn, activate 1 employee in Construction.'],
    });
  });

  test('is told that the income alone was right, though it pays only with the move', () => {
    expect(verdictOn(turnOf(fix.slice(0, 1))).verdict).toBe(
      'That recovers nothing yet. You mended one thing. One change is still missing. They pay only together.',
    );
  });

  test('is told that it was mended, before any new fault', () => {
    const moves = mistake.better.toSpliced(-1, 0, { type: 'sellGoods', count: 1 });
    expect(retryWords(start, mistake, moves, { result: 'partly', recovered: 4 })).toMatchObject({
      verdict: expect.stringContaining('You mended all that the lesson names, but changed something else'),
      missing: [],
      strayed: ['Leave out ‘Sell 1 goods cube’.'],
    });
  });
});

test('a mistake in the setup gets changes with a reason', () => {
  const { start, mistake } = mistakeIn(roundsOf(biasedGame({ seed: 'setup' }))[0], { effort: 1 });
  const { changes, insight } = lessonOf(start, mistake);
  expect(changes.length).toBeGreaterThan(0);
  expect(insight).not.toBeNull();
});

test.each(['base', 'expansion'])(
  'every fix in the %s pool is legal, ends its round, and has words',
  (pool) => {
    const options = { actionChoiceTile: true, newBeginning: pool === 'expansion' };
    const found = every(roundsOf(biasedGame({ seed: 'fixes', pool, options })), 3).flatMap(
      (round) => mistakeIn(round, { effort: 1 }) ?? [],
    );
    expect(found.length).toBeGreaterThan(2);
    for (const { start, mistake } of found) {
      const end = play(start, ...mistake.better);
      expect(end.round > start.round || end.step === 'over').toBe(true);
      expect(mistake.recovers).toBeGreaterThanOrEqual(mistake.cost / 2);
      expect(mistake.recovers).toBeLessThanOrEqual(mistake.cost);
      const { steps, ...sentences } = adviceWords(start, lessonOf(start, mistake));
      expect(steps.length).toBeGreaterThan(0);
      for (const text of [...steps, ...Object.values(sentences)])
        expect(text).toMatch(/^(?!.*(undefined|NaN)).+\.$/);
    }
  },
);

test('a turn played again from its deeds ends where it did', () => {
  for (const { start, moves } of roundsOf(biasedGame({ seed: 'deeds', pool: 'open' })))
    expect(playDeeds(start, deedsOf(start, moves)).end.you).toEqual(play(start, ...moves.slice(0, -1)).you);
});
