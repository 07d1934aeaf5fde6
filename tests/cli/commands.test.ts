import { once } from 'node:events';
import { readdirSync, readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { version } from '../../package.json';
import { RANKS } from '../../src/coach/ranks';
import { dealGame } from '../../src/engine';
import { writeInputs } from '../../tools/answers/inputs';
import { bundledCli } from '../support/cli';
import { fullGame, games, illegal, sheets, twists } from '../support/examples';

const { folder, write, run, start, json } = await bundledCli();
const good = write('good.json', fullGame.input);

describe('score', () => {
  test('prints one JSON line for each example, in order, and a bad file does not stop the others', () => {
    const examples = [...illegal, ...games, ...sheets];
    const files = examples.map(({ input }, index) => write(`examples/${index}.json`, input));
    const { status, lines } = json('score', ...files);
    expect(lines).toMatchObject(
      examples.map((example, index) => ({ file: files[index], ...example.expect })),
    );
    expect(status).toBe(1);
  });

  test("prints both sides' lines and the winner", () => {
    const { you, andrew } = fullGame.expect;
    const { status, stdout } = run('score', good);
    expect(stdout).toMatch(
      new RegExp(
        `^You +${you.total}\\n[^]*Connections +${you.lines.connections}\\n[^]*^Andrew +${andrew.total}\\n`,
        'm',
      ),
    );
    expect(stdout).toContain(`, ${you.total} to ${andrew.total}.`);
    expect(status).toBe(0);
  });

  test("names a game's house rules, and gives Andrew's network its line", () => {
    const { input, expect: expected } = twists.find(({ name }) => name === 'game 9');
    const { stdout } = run('score', write('twisted.json', input));
    expect(stdout).toContain('House rule: Each donation of yours costs $5 more.\n');
    expect(stdout).toMatch(
      new RegExp(`^Andrew [^]*Connections +${expected.andrew.lines.connections}\\n`, 'm'),
    );
  });

  test('says where an unfinished game stands', () => {
    const { stdout } = run('score', write('early.json', { ...fullGame.input, moves: [] }));
    expect(stdout).toMatch(/Setup, Tabs step\n[^]*If the game ended now/);
  });

  test('names the cause for a missing file, a folder and a huge file', () => {
    truncateSync(join(folder, write('huge.json', '')), 2 ** 32);
    const { status, lines } = json('score', 'missing.json', 'lib', 'huge.json', good);
    expect(lines.map(({ error }) => error?.message)).toEqual([
      expect.stringMatching(/no such file/),
      expect.stringMatching(/is a folder/),
      expect.stringMatching(/at most 1 MB/),
      undefined,
    ]);
    expect(status).toBe(1);
  });

  test("reports a refusal on standard error with its move, and a file's text cannot steer the terminal", () => {
    const { stdout, stderr } = run(
      'score',
      write('escape.json', { ...fullGame.input, moves: [{ type: '\u001b[2J' }] }),
    );
    expect([stdout, stderr]).toEqual([
      '',
      'escape.json: moves[0]: Setup: There is no move of the type "\uFFFD[2J".\n',
    ]);
  });

  test('stops quietly when its reader has seen enough', async () => {
    const child = start('score', ...Array(300).fill(good));
    const complaints = [];
    child.stderr.on('data', (text) => complaints.push(String(text)));
    child.stdout.once('data', () => child.stdout.destroy());
    expect([(await once(child, 'close'))[0], complaints]).toEqual([0, []]);
  });

  test.each([0, 300])(
    'exits with 1 for a bad file at place %i, though its reader has gone',
    async (place) => {
      const child = start('score', '--json', ...Array(300).fill(good).toSpliced(place, 0, 'missing.json'));
      child.stdout.once('data', () => child.stdout.destroy());
      expect((await once(child, 'close'))[0]).toBe(1);
    },
  );
});

const SIMULATE = [
  'simulate',
  '--player',
  'random',
  '--difficulty',
  'expert',
  '--games',
  '12',
  '--seed',
  'a/b',
];

describe('simulate', () => {
  const totals = (...flags) => ({ ...json(...SIMULATE, ...flags).lines[0], seconds: 0 });
  const recordsIn = (out) => readdirSync(join(folder, out)).map((name) => join(out, name));
  const read = (file) => JSON.parse(readFileSync(join(folder, file), 'utf8'));

  test('gives the same figures for the same seed, and others for another', () => {
    expect(totals()).toEqual(totals('--pool', 'base'));
    expect(totals()).not.toEqual(totals('--seed', 'c'));
  });

  test('keeps records that replay to its figures, each with the seed of its deal', () => {
    const summary = totals('--pool', 'open', '--out', 'kept/open');
    const files = recordsIn('kept/open');
    const { lines } = json('score', ...files);
    const mean = (side) => expect.closeTo(lines.reduce((sum, line) => sum + line[side].total, 0) / 12, 2);
    const won = (winner) => lines.filter((line) => line.winner === winner).length;
    expect(lines.map(({ step }) => step)).toEqual(Array(12).fill('over'));
    expect(summary).toEqual({
      games: 12,
      wins: won('you'),
      shared: won('shared'),
      meanScore: mean('you'),
      meanAndrew: mean('andrew'),
      moves: files.flatMap((file) => read(file).moves).length,
      seconds: 0,
    });
    expect(read(files[2])).toMatchObject(dealGame({ seed: 'a/b-3', difficulty: 'expert', pool: 'open' }));
  });

  test("never overwrites another seed's records", () => {
    for (const seed of ['x', 'y']) run(...SIMULATE, '--seed', seed, '--out', 'both');
    expect(recordsIn('both')).toHaveLength(24);
  });

  test("plays a rank with its twists on the same deals, and keeps its records apart from Expert's", () => {
    for (const flags of [[], ['--rank', '12']]) run(...SIMULATE, ...flags, '--out', 'ranked');
    const records = recordsIn('ranked').map(read);
    expect(records).toHaveLength(24);
    expect(records[12]).toMatchObject({
      version: 3,
      rank: 12,
      twists: RANKS[11].twists,
      deal: records[0].deal,
    });
  });

  test.each([
    [['--rank', '13'], /from 1 to 12/],
    [['--rank', '1', '--difficulty', 'normal'], /needs --difficulty expert/],
  ])('refuses %j', (flags, cause) => {
    expect(run(...SIMULATE, ...flags)).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
  });

  test('says so when it cannot write its records', () => {
    expect(run(...SIMULATE, '--out', good)).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/cannot be written to the folder good.json: file already exists/),
    });
  });

  test('prints wins, mean scores and speed', () => {
    expect(run(...SIMULATE).stdout).toMatch(/^12 games.*\nWins +\d+.*\nMean score +\d.*\nSpeed +\d+ moves/);
  });
});

describe('the server', () => {
  test('says so when the app is not built', () => {
    expect(run('--port', '0')).toMatchObject({ status: 1, stderr: expect.stringMatching(/not built/) });
  });

  test('serves the app on loopback, and a second one on that port stops and says why', async () => {
    write('dist/index.html', '<title>The app</title>');
    const server = start('--port', '0');
    onTestFinished(() => void server.kill());
    const [address, port] = String(await once(server.stdout, 'data')).match(/http:\/\/127\.0\.0\.1:(\d+)\//);

    const page = await fetch(address);
    expect([await page.text(), page.headers.get('cache-control')]).toEqual([
      '<title>The app</title>',
      'no-cache',
    ]);
    expect((await fetch(`${address}good.json`)).status).toBe(404);
    for (const range of ['bytes=5-2', 'bytes=-1-', 'bytes=99999-', 'lines'])
      expect(await (await fetch(address, { headers: { range } })).text()).toBe('<title>The app</title>');
    for (const path of ['%', '%00', '%E0%A4%A']) expect((await fetch(address + path)).ok).toBe(false);
    expect(run('--port', port)).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(`Port ${port} is already in use`),
    });
  });
});

describe('the command line', () => {
  test('has help, which gives the fixed address, and a version', () => {
    expect(run('--help')).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/127\.0\.0\.1:4735[^]*score FILE[^]*simulate --player/),
    });
    expect(run('score', '-h').stdout).toMatch(/^Usage:\n {2}carnegie-solo score/);
    expect(run('--version').stdout).toBe(`${version}\n`);
  });

  test.each([
    [['scor'], 'no command "scor"'],
    [['score'], 'at least one file'],
    [['score', '--jsno', good], "Unknown option '--jsno'"],
    [['--port', '70000'], '--port must be a whole number from 0 to 65535'],
    [['simulate', '--player', 'random'], '--difficulty is missing'],
    [[...SIMULATE, '--games', '0'], '--games must be a whole number of at least 1'],
    [[...SIMULATE, '--games', '1e3'], '--games must be a whole number'],
    [[...SIMULATE, '--pool', 'all'], '--pool must be one of base, expansion, open'],
    [[...SIMULATE, '--player', 'constructor'], '--player must be one of'],
  ])('refuses %j, with status 2', (args, cause) => {
    expect(run(...args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
  });
});

describe('what a release answered', () => {
  writeInputs(folder);
  const answersOf = (release) => JSON.parse(readFileSync(`tests/fixtures/answers/${release}.json`, 'utf8'));
  const linesOf = (stdout) => stdout.split('\n').flatMap((line) => (line ? JSON.parse(line) : []));
  const asksCoach = ([command, , player]) =>
    command !== 'score' && (command !== 'simulate' || player === 'coach');

  /** Each field's path with its type. What a move holds depends on its type, so only that is looked at. */
  function shapeOf(value, path = '') {
    if (Array.isArray(value)) return value.flatMap((item) => shapeOf(item, `${path}[]`));
    if (typeof value !== 'object') return [`${path}: ${typeof value}`];
    const fields = 'type' in value ? [['type', value.type]] : Object.entries(value);
    return fields.flatMap(([key, field]) => shapeOf(field, `${path}.${key}`));
  }

  // The first release had no review, knew no version 2, and scored most of the typed files wrongly.
  const first = answersOf('2210aca').filter(
    ({ args: [command, file] }) => command !== 'review' && !/^(your-box|typed)/.test(file),
  );
  const last = answersOf('84d821e');
  const named = (kept) => [kept.args.filter((arg, index) => index < 3 || arg === '--json').join(' '), kept];

  test.each(last.filter(({ args }) => args.includes('--json')).map(named))(
    '%s keeps every field',
    (_, kept) => {
      const { status, stdout } = run(...kept.args);
      const releases = [kept, ...first.filter(({ args }) => args.join() === kept.args.join())];
      for (const release of releases) {
        const lines = linesOf(release.stdout);
        expect(status).toBe(release.status);
        expect(shapeOf(linesOf(stdout))).toEqual(expect.arrayContaining(shapeOf(lines)));
        // A stronger coach gives other advice, and no run takes the same time.
        if (!asksCoach(kept.args))
          expect(linesOf(stdout)).toMatchObject(lines.map(({ seconds, ...line }) => line));
      }
    },
  );

  test.each(last.filter(({ args }) => !args.includes('--json') && !asksCoach(args)).map(named))(
    '%s prints the same text',
    (_, kept) => {
      // Usage grows with each new flag.
      const told = ({ status, stdout, stderr }) => [
        status,
        stdout.replace(/ in [\d.]+ s .*/, ''),
        stderr.replace(/^Usage:[^]*/m, ''),
      ];
      expect(told(run(...kept.args))).toEqual(told(kept));
    },
  );
});
