import { expect, test } from 'vitest';
import { networkQuestion, slideQuestion } from '../../src/coach/puzzles/drills';
import { scoreTable } from '../../src/engine';
import { networkWhy, slideWhy } from '../../src/words/practice/drills';
import { edition } from '../support/arrange';

const SEEDS = Array.from({ length: 200 }, (_, index) => `drill-${index}`);

test('a network question offers what final scoring gives, among other choices', () => {
  const questions = SEEDS.map(networkQuestion);
  for (const question of questions) {
    const { table, choices, answer } = question;
    expect(answer).toBe(scoreTable(table).you.lines.connections);
    expect(choices).toContain(answer);
    expect(new Set(choices).size).toBe(4);
    expect(networkWhy(question)).toMatch(answer ? /make \d points\./ : /^No unbroken line/);
  }
  expect(new Set(questions.map(({ answer }) => answer))).toEqual(new Set([0, 3, 6, 9, 12, 18, 24, 27, 36]));
});

test('a card question’s reasons add up to where the card stops, and it stops at every VP card', () => {
  const questions = SEEDS.map(slideQuestion);
  for (const question of questions) {
    const slid = question.events.reduce(
      (sum, { type, spaces }) => sum + (type === 'cardSlid' ? spaces : 0),
      0,
    );
    expect(question.answer).toBe(edition.vpCards[Math.min(slid, 4)]);
    expect(slideWhy(question)).toMatch(slid ? /slides \d for / : 'stays where it starts');
  }
  expect(new Set(questions.map(({ answer }) => answer))).toEqual(new Set(edition.vpCards));
});
