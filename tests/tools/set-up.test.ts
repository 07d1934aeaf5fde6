/** The set-up tools, run against stand-ins for npm, Playwright, apt-get and the browser. */
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { satisfies } from 'semver';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../support/cli';

const scratch = scratchFolder();
let machines = 0;

/** A copy of the tools in a project of its own, with nothing on PATH but these shell scripts. */
function machine(programs, files = {}) {
  const name = String(machines++);
  const root = join(scratch.folder, name);
  for (const [file, contents] of Object.entries({ 'package.json': { type: 'module' }, ...files }))
    scratch.write(join(name, file), contents);
  for (const [program, script] of Object.entries(programs))
    scratch.write(join(name, 'bin', program), `#!/bin/sh\necho "${program} $*" >> ${root}/calls\n${script}`, {
      mode: 0o755,
    });
  for (const tool of ['steps.js', 'install.js', 'chromium.js', 'other-browsers.js', 'lanes.js'])
    cpSync(join('tools', tool), join(root, 'tools', tool));
  return (args, env) => ({
    ...spawnSync(process.execPath, args, {
      cwd: root,
      encoding: 'utf8',
      env: { PATH: join(root, 'bin'), ...env },
    }),
    calls: existsSync(join(root, 'calls')) ? readFileSync(join(root, 'calls'), 'utf8') : '',
  });
}

describe.skipIf(process.platform === 'win32')('installing dependencies', () => {
  const lock = {
    packages: {
      '': {},
      'node_modules/a': { version: '2.0.0' },
      'node_modules/b': { version: '1.0.0', optional: true },
    },
  };
  const installed = (version) => ({
    'node_modules/.package-lock.json': {},
    'node_modules/a/package.json': { version },
  });
  const install = (files, npm = '') =>
    machine({ npm }, { 'package-lock.json': lock, ...files })(['tools/install.js'], {
      NODE_ENV: 'production',
    });

  test.each([
    ['on a fresh clone', {}],
    ['after the lock file changes', installed('1.0.0')],
    ['after an install that was cut short', { 'node_modules/a/package.json': { version: '2.0.0' } }],
    ['after one that left the development packages out', { 'node_modules/.package-lock.json': {} }],
  ])('happens %s', (_, files) => {
    expect(install(files)).toMatchObject({
      status: 0,
      stdout: '',
      calls: expect.stringMatching(/^npm ci --include=dev/),
    });
  });

  test('does not happen when they are current', () => {
    expect(install(installed('2.0.0'))).toMatchObject({ status: 0, calls: '' });
  });

  test("happens after one under a Node.js that left a tool's native part out", () => {
    const native = (os) => ({ version: '1.0.0', optional: true, os: [os], cpu: [process.arch] });
    const packages = {
      'node_modules/a': { version: '2.0.0', optionalDependencies: { gnu: '1', musl: '1', other: '1' } },
      'node_modules/gnu': native(process.platform),
      'node_modules/musl': native(process.platform),
      'node_modules/other': native('aix'),
    };
    const broken = { ...installed('2.0.0'), 'package-lock.json': { packages } };
    expect(install(broken).calls).toMatch(/^npm ci/);
    expect(install({ ...broken, 'node_modules/gnu/package.json': { version: '1.0.0' } }).calls).toBe('');
  });

  test.each(['18.20.8', '20.18.3', '20.19.0', '21.7.3', '22.12.0', '22.13.0', '23.11.0', '24.0.0', '26.1.0'])(
    'on Node.js %s it goes on only if this package and all that it needs run there',
    (version) => {
      const script = `Object.defineProperty(process.versions, 'node', { value: '${version}' });
        await import('./tools/install.js');`;
      const run = machine({ npm: '' }, { 'package-lock.json': lock });
      const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
      const works = Object.values(packages).every(({ engines }) => satisfies(version, engines?.node ?? '*'));
      expect(satisfies(version, packages[''].engines.node)).toBe(works);
      expect(run(['--input-type=module', '--eval', script])).toMatchObject(
        works
          ? { status: 0 }
          : { status: 1, calls: '', stderr: expect.stringContaining(`This is ${version}`) },
      );
    },
  );

  test('fails when npm does', () => {
    expect(install({}, 'exit 1')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('could not be installed'),
    });
  });
});

describe.skipIf(process.platform === 'win32')('finding Chromium', () => {
  const makes = (file) => `echo '#!/bin/sh' > ${file}; /bin/chmod +x ${file}`;
  const find = (programs, { uid = 1000, ...env } = {}) => {
    const script = `import { chromiumPath } from './tools/chromium.js';
      process.getuid = () => ${uid};
      console.log(chromiumPath('./downloaded', { install: true }));`;
    return machine(programs)(['--input-type=module', '--eval', script], env);
  };

  test('CHROME_PATH comes first, and a wrong one is an error', () => {
    expect(find({ chromium: '', mine: '' }, { CHROME_PATH: 'bin/mine' }).stdout).toBe('bin/mine\n');
    expect(find({ chromium: '' }, { CHROME_PATH: 'gone' })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('CHROME_PATH is "gone"'),
    });
  });

  test('then one on PATH that starts', () => {
    expect(find({ chromium: 'exit 1', 'google-chrome': '' }).stdout).toMatch(/bin\/google-chrome\n$/);
  });

  test("then Playwright's download", () => {
    expect(find({ playwright: makes('downloaded'), 'apt-get': '' }, { uid: 0 })).toMatchObject({
      stdout: './downloaded\n',
      calls: expect.not.stringContaining('apt-get'),
    });
  });

  const offline = { playwright: 'exit 1', 'apt-get': makes('bin/chromium') };

  test("then, as root, Debian's package", () => {
    expect(find(offline, { uid: 0 })).toMatchObject({
      stdout: expect.stringMatching(/bin\/chromium\n$/),
      calls: expect.stringContaining('apt-get install -y chromium'),
    });
  });

  test('and otherwise it fails, naming the command to run', () => {
    expect(find(offline)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('npx playwright install'),
      calls: expect.not.stringContaining('apt-get'),
    });
  });
});

describe.skipIf(process.platform === 'win32')('getting Firefox and WebKit', () => {
  const programs = ['firefox', 'WebKitWebDriver', 'xvfb-run', 'xauth', 'dbus-launch', 'import', 'ss'];
  const lackingOpenbox = Object.fromEntries(programs.map((name) => [name, '']));
  const install = (uid, apt) => {
    const script = `import { installOtherBrowsers } from './tools/other-browsers.js';
      process.getuid = () => ${uid};
      console.log(installOtherBrowsers());`;
    return machine({ ...lackingOpenbox, 'apt-get': apt })(['--input-type=module', '--eval', script]);
  };

  test('as root, what is missing is installed', () => {
    expect(install(0, 'echo > bin/openbox')).toMatchObject({
      stdout: 'null\n',
      calls: expect.stringContaining('install -y --no-install-recommends openbox\n'),
    });
  });

  test('otherwise, or if that fails, the command is named', () => {
    const stdout = expect.stringContaining('sudo apt-get install -y --no-install-recommends openbox\n');
    expect(install(1000, '')).toMatchObject({ stdout, calls: '' });
    expect(install(0, 'exit 1')).toMatchObject({ stdout });
  });
});

describe.skipIf(process.platform === 'win32')('checks side by side', () => {
  const run = (programs, lanes) =>
    machine(programs)([
      '--input-type=module',
      '--eval',
      `import { runChecks } from './tools/lanes.js'; await runChecks(${JSON.stringify(lanes)});`,
    ]);

  test("run at once, and keep each one's output together", () => {
    const waits = 'echo one; while [ ! -e done ]; do /bin/sleep 0.01; done; echo three';
    expect(run({ waits, other: 'echo two; echo > done' }, [['waits'], ['other']])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('one\nthree'),
    });
  });

  test('fail if any one does, naming it, after all have run', () => {
    expect(run({ bad: 'exit 1', later: '', other: '' }, [['bad', 'later'], ['other']])).toMatchObject({
      status: 1,
      stderr: '\nFailed: bad\n',
      calls: expect.stringContaining('later'),
    });
  });
});

test('a checkout with core.autocrlf, as on Windows, has the same bytes as any other', () => {
  const git = (...args) =>
    spawnSync('git', ['-c', 'core.autocrlf=true', ...args], { cwd: join(scratch.folder, 'clone') });
  const files = { 'a.ts': 'one\ntwo\n', run: 'one\ntwo\n', 'results.csv': 'one\r\ntwo\r\n' };
  scratch.write('clone/.gitattributes', readFileSync('.gitattributes', 'utf8'));
  for (const [file, text] of Object.entries(files)) scratch.write(`clone/${file}`, text);
  git('init');
  git('add', '.');
  git('checkout-index', '--all', '--prefix=out/');
  for (const [file, text] of Object.entries(files))
    expect(readFileSync(join(scratch.folder, 'clone/out', file), 'utf8')).toBe(text);
});
