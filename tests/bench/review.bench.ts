/**
 * A whole review of weakly played games, par included, beside that of the release which searched for no lessons.
 * The app gives the review and par a core each, so the longer of the two is the wait.
 */
import { execSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { weakGame } from '../../tools/measure/weak';
import { secondsFor, verdict } from './coach-baseline';

const REFERENCE = '84d821e';
const GAMES = Number(process.env.GAMES ?? 6);
const LIMIT = 1.25;

/** Both builds load from outside the project, since its compiler settings change how fast the same code runs. */
async function coachFrom(writeSource) {
  const folder = mkdtempSync(join(tmpdir(), 'carnegie-review-'));
  writeSource(folder);
  cpSync('package.json', join(folder, 'package.json'));
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  const build = await import(pathToFileURL(join(folder, 'src/coach/index.ts')).href);
  rmSync(folder, { recursive: true });
  return { build, wait: 0, work: 0 };
}

const builds = [
  await coachFrom((folder) => execSync(`git archive ${REFERENCE} src | tar -x -C "${folder}"`)),
  await coachFrom((folder) => cpSync('src', join(folder, 'src'), { recursive: true })),
];
for (const { build } of builds) build.reviewGame(weakGame('bench-warm-up'), { effort: 1 });
for (let game = 0; game < GAMES; game++) {
  const record = weakGame(`bench-${game}`);
  for (const timed of game % 2 ? builds.toReversed() : builds) {
    const review = secondsFor(() => timed.build.reviewGame(record));
    const par = secondsFor(() => timed.build.playPar(record));
    timed.wait += Math.max(review, par) / GAMES;
    timed.work += (review + par) / GAMES;
  }
}

const [before, now] = builds;
for (const [name, measure] of [
  ['on two cores', 'wait'],
  ['on one core', 'work'],
]) {
  const ratio = now[measure] / before[measure];
  verdict(
    `a review and par ${name}: ${now[measure].toFixed(1)} s, ${ratio.toFixed(2)} times the reference (at most ${LIMIT})`,
    ratio <= LIMIT,
  );
}
