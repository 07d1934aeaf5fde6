import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { build } from 'vite';
import { afterAll } from 'vitest';

/** A folder that lasts for one test file, and a way to put files in it. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'carnegie-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  const write = (name, contents, options) => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(
      join(folder, name),
      typeof contents === 'string' ? contents : JSON.stringify(contents),
      options,
    );
    return name;
  };
  return { folder, write };
}

/** The real bundle, built into a scratch folder with no node_modules, and run from there. */
export async function bundledCli() {
  const { folder, write } = scratchFolder();
  // By Vite's API: its command allows one build of a project at a time, even into different folders.
  await build({
    configFile: 'vite.cli.config.ts',
    logLevel: 'error',
    build: { outDir: join(folder, 'lib') },
  });
  write('package.json', { type: 'module' });
  const bin = join(folder, 'lib/carnegie-solo.js');
  const run = (...args) => spawnSync(process.execPath, [bin, ...args], { cwd: folder, encoding: 'utf8' });
  return {
    folder,
    write,
    run,
    start: (...args) => spawn(process.execPath, [bin, ...args], { cwd: folder }),
    /** The exit status and the parsed lines of a run with `--json`. */
    json(...args) {
      const { status, stdout } = run(...args, '--json');
      return {
        status,
        lines: stdout
          .trimEnd()
          .split('\n')
          .map((line) => JSON.parse(line)),
      };
    },
  };
}
