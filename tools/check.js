/** The everyday checks: the static ones, and the tests that import a changed file. An argument names a commit to compare with. */
import { runChecks, STATIC_CHECKS, VITEST } from './lanes.js';

const [since = 'HEAD'] = process.argv.slice(2);
await runChecks([STATIC_CHECKS, [`${VITEST} --changed ${since}`]]);
