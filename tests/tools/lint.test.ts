/** The project's own lint settings, run on a small project that breaks each of them once. */
import { spawnSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/cli';

const { folder, write } = scratchFolder();

const FAULTS = [
  ['src/engine/a.ts', "import '../store/game';", 'engine may import only: itself'],
  ['src/engine/b.ts', 'export const draw = Math.random();', 'Math.random'],
  ['src/engine/c.ts', 'export const now = new Date();', "'Date'"],
  ['src/store/a.ts', "import 'react';", 'Only ui draws'],
  ['src/coach/a.ts', "import 'node:fs';", 'Only cli runs on Node'],
  ['src/words/a.ts', "import '../engine/edition/first/map';", "through the game's edition"],
  ['src/ui/board/a.ts', "import '../../store/game';", 'ui/board knows only engine and words'],
  ['src/ui/coach/a.ts', "await import('../play/Screen');", 'ui/coach may not import ui/play'],
  ['src/ui/play/a.ts', "export * from '../board/map/City';", 'through its index'],
  ['src/ui/novel/a.ts', "import '../kit/Button';", 'Give ui/novel its place'],
  ['src/ui/kit/a.tsx', 'export const A = () => <img src="a" />;', 'alt'],
  ['src/ui/kit/b.ts', 'export const useB = (on: boolean) => on && useId();', 'conditionally'],
  ['src/ui/kit/c.tsx', 'export const C = () => <p>Bare text</p>;', 'not marked for translation'],
  ['src/words/b.ts', 'export const b = (city: string) => `Built in ${city}`;', 'not marked for translation'],
  ['src/words/c.ts', 'export const c = (city: string) => t`Built in ${city.trim()}`;', 'variable'],
  ['tests/a.test.ts', 'const idle = 1;', 'never used'],
];

test('the linter names each wrong import and each other fault, and passes a sound file', () => {
  for (const file of ['.oxlintrc.json', 'tools/import-order.js']) write(file, readFileSync(file, 'utf8'));
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  write('package.json', { type: 'module' });
  write('src/ui/play/sound.ts', "import '../board';\nimport '../../coach';\nimport '../routes';");
  for (const [file, code] of FAULTS) write(file, code);
  const { status, stdout } = spawnSync(
    process.execPath,
    [resolve('node_modules/oxlint/bin/oxlint'), '--format', 'json', 'src', 'tests'],
    { cwd: folder, encoding: 'utf8' },
  );
  const found = JSON.parse(stdout).diagnostics.map(({ filename, message }) => [filename, message]);
  expect(status).toBe(1);
  expect(Object.fromEntries(found)).toEqual(
    Object.fromEntries(FAULTS.map(([file, , words]) => [file, expect.stringContaining(words)])),
  );
});
