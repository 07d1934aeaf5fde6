/** Runs the benchmarks one at a time, so that none disturbs another. Arguments pick some by name. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, stop, succeeds } from './steps.js';

const names = process.argv.slice(2);
const all = readdirSync(join(ROOT, 'tests/bench')).filter((file) => file.endsWith('.bench.ts'));
const chosen = all.filter((file) => names.length === 0 || names.some((name) => file.includes(name)));
if (chosen.length === 0) stop(`No benchmark matches "${names.join(' ')}". There are: ${all.join(', ')}.`);

const failed = chosen.filter((file) => {
  console.log(`\n> ${file}`);
  // The coach has no messages, and their compiler would count in its memory.
  const messages = file.startsWith('coach') ? '' : '--import ./tools/messages/register.js';
  return !succeeds(`tsx ${messages} tests/bench/${file}`, { NODE_ENV: 'production' });
});
if (failed.length > 0) stop(`\nFailed: ${failed.join(', ')}`);
