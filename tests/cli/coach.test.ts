import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hintFor, reviewGame } from '../../src/coach';
import { viewOf } from '../../src/engine';
import { newRecord, readGame } from '../../src/records';
import { hintWords } from '../../src/words/coach/hint';
import { statesOf } from '../coach/games';
import { DONE } from '../support/arrange';
import { biasedGame } from '../support/biased';
import { bundledCli } from '../support/cli';

const cli = await bundledCli();
const game = biasedGame({ seed: 'cli-coach' });
const states = statesOf(game);
const atChoice = states.findIndex(({ round }) => round === 5);
const recordUpTo = (count) => newRecord(game.setup, {}, game.moves.slice(0, count));
const choice = cli.write('choice.json', recordUpTo(atChoice));

test('hint gives the app’s own move by default, and follows --effort', () => {
  for (const effort of [undefined, 1]) {
    const hint = hintFor(viewOf(states[atChoice]), { effort });
    const [{ move }, { reason }] = [hint, hintWords(states[atChoice], hint)];
    const { status, lines } = cli.json('hint', choice, ...(effort ? ['--effort', String(effort)] : []));
    expect(status).toBe(0);
    expect(lines).toMatchObject([{ file: choice, move, plan: [move], reason, outlook: hint.outlook }]);
  }
});

test('hint prints the move, the four actions and the reason for people', () => {
  expect(cli.run('hint', choice, '--effort', '1').stdout).toMatch(
    /Round 5, Choice step\nMove: Choose [^]*Actions, best first: (.+, ){3}.+\nWhy: /,
  );
});

test('a finished game or a sheet is an error that does not stop the other files', () => {
  const over = cli.write('over.json', recordUpTo(Infinity));
  const sheet = cli.write('sheet.json', {
    kind: 'carnegie-sheet',
    version: 1,
    edition: 1,
    you: {},
    andrew: {},
  });
  const { status, lines } = cli.json(
    'hint',
    over,
    sheet,
    cli.write('new.json', recordUpTo(0)),
    '--effort',
    '1',
  );
  expect(status).toBe(1);
  expect(lines).toMatchObject([
    { file: over, error: { message: expect.stringContaining('game is over') } },
    { file: sheet, error: { message: expect.stringContaining('score sheet') } },
    { file: 'new.json', move: { type: 'chooseTabs' } },
  ]);
});

test('an effort that is not a count is refused', () => {
  const { status, stderr } = cli.run('hint', choice, '--effort', '0');
  expect([status, stderr]).toEqual([2, expect.stringContaining('--effort must be a whole number')]);
});

test('simulate --player coach repeats itself, and its records score as it says', () => {
  const args = 'simulate --player coach --difficulty expert --games 2 --seed s --pool open --effort 1'.split(
    ' ',
  );
  const [{ seconds, ...totals }] = cli.json(...args, '--out', 'games').lines;
  expect(cli.json(...args).lines).toMatchObject([totals]);
  const { lines } = cli.json(
    'score',
    ...readdirSync(join(cli.folder, 'games')).map((file) => join('games', file)),
  );
  expect(lines.map(({ step }) => step)).toEqual(['over', 'over']);
  expect((lines[0].you.total + lines[1].you.total) / 2).toBe(totals.meanScore);
});

test('review prints the completed rounds of an unfinished game, and goes on past a bad file', () => {
  const { rounds } = reviewGame(recordUpTo(atChoice + 1), { effort: 1 });
  const files = [
    cli.write('bad.json', {}),
    cli.write('begun.json', recordUpTo(atChoice + 1)),
    cli.write('unplayed.json', recordUpTo(0)),
  ];
  const { status, lines } = cli.json('review', ...files, '--effort', '1');
  expect(status).toBe(1);
  expect(lines[0]).toEqual(cli.json('score', files[0]).lines[0]);
  expect(lines[1].rounds.map(({ round }) => round)).toEqual([0, 1, 2, 3, 4]);
  expect(lines[1].rounds).toMatchObject(
    rounds.map(({ cost, noise, verdict, outlook }) => ({
      cost: expect.closeTo(cost, 0.9),
      noise: expect.closeTo(noise, 0.9),
      verdict,
      outlook,
    })),
  );
  expect(lines[2]).toEqual({ file: 'unplayed.json', rounds: [], lessons: [] });
});

test('review says in words what a mistake cost, which decision made it, and why', () => {
  // A setup in which nobody is moved or activated.
  const idle = newRecord(game.setup, {}, [...game.moves.slice(0, 3), DONE, DONE]);
  expect(cli.run('review', cli.write('idle.json', idle), '--effort', '1').stdout).toMatch(
    /Setup +Cost \d+ ± \d+ VP\n( +.+: about \d+ VP (lost|passed up)\n)+ +The coach’s round .+, not /,
  );
});

test('review gives a lesson for each mistake, whose fix is a whole round that can be played in its place', () => {
  // Nobody is moved in the setup, and nobody works in round 1.
  const moves = [
    ...game.moves.slice(0, 3),
    DONE,
    DONE,
    { type: 'chooseAction', action: 'management' },
    DONE,
    DONE,
    DONE,
  ];
  const file = cli.write('lazy.json', newRecord(game.setup, {}, moves));
  const [{ rounds, lessons }] = cli.json('review', file, '--effort', '1').lines;
  const mistakes = rounds.filter(({ verdict }) => verdict === 'mistake');
  expect(mistakes.length).toBeGreaterThan(0);
  expect(lessons.map(({ round }) => round)).toEqual(mistakes.map(({ round }) => round));
  for (const { round, text, recovers, fix } of lessons) {
    const before = moves.slice(0, round === 0 ? 0 : 5);
    expect(readGame(newRecord(game.setup, {}, [...before, ...fix])).value.state.round).toBe(round + 1);
    expect(recovers).toBeGreaterThanOrEqual(rounds[round].cost / 2 - 0.1);
    expect(text).toMatch(/recovers about \d+ VP\.$/);
  }
});
