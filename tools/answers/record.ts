/** Keeps what a release's command answers, as a fixture: `npm run tool -- tools/answers/record.ts NAME PATH/carnegie-solo.js`. */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { writeInputs } from './inputs';

const [release, command] = process.argv.slice(2);
if (!release || !command) throw new Error('Name the release, and the path of its command.');
const folder = mkdtempSync(join(tmpdir(), 'carnegie-answers-'));
const { games, sheets, illegal, ownFigures, typed, beforeChoice, midRound } = writeInputs(folder);

const simulate = (flags: string) => ['simulate', ...flags.split(' ')];
const questions = [
  ['score', ...games, ...sheets, beforeChoice],
  ['score', ...illegal, 'missing.json'],
  ['score', ...typed],
  ['score', ...ownFigures],
  ['hint', beforeChoice, midRound, ...sheets.slice(0, 1), '--effort', '50'],
  ['review', beforeChoice, ...sheets.slice(0, 1), '--effort', '50'],
  simulate('--player random --difficulty normal --games 3 --seed kept --pool expansion'),
  simulate('--player coach --difficulty expert --games 1 --seed kept --effort 1'),
  simulate('--player nobody --difficulty normal --games 1 --seed kept'),
];

const answers = questions
  .flatMap((args) => [args, [...args, '--json']])
  .map((args) => {
    const options = { cwd: folder, encoding: 'utf8' } as const;
    const { status, stdout, stderr } = spawnSync(process.execPath, [resolve(command), ...args], options);
    return JSON.stringify({ args, status, stdout, stderr });
  });
writeFileSync(`tests/fixtures/answers/${release}.json`, `[\n${answers.join(',\n')}\n]\n`);
rmSync(folder, { recursive: true });
