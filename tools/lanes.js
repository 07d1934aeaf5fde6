import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { ROOT, stop } from './steps.js';

export const STATIC_CHECKS = ['oxfmt --check', 'tsc', 'oxlint', 'node tools/messages/check.js'];

/** By default Vitest leaves a core idle, which on two cores doubles the time. */
export const VITEST = 'vitest run --maxWorkers=100%';

/**
 * @param {string} command
 * @param {{ live: boolean, env?: NodeJS.ProcessEnv }} options Output that is not live is printed whole at the end.
 * @returns {Promise<boolean>} Whether it passed.
 */
async function passes(command, { live, env }) {
  const started = performance.now();
  if (live) console.log(`\n> ${command}`);
  const child = spawn(command, {
    cwd: ROOT,
    shell: true,
    stdio: live ? 'inherit' : ['ignore', 'pipe', 'pipe'],
    // React's production build cannot be tested, so the caller's NODE_ENV is not passed on.
    env: { ...process.env, NODE_ENV: 'test', ...env },
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream?.setEncoding('utf8').on('data', (text) => (output += text));
  const [status] = await once(child, 'close');
  const seconds = Math.round((performance.now() - started) / 1000);
  if (!live) console.log(`\n> ${command} (${seconds} s)\n${output}`.trimEnd());
  return status === 0;
}

/**
 * Runs the lanes side by side, and each lane's commands in turn. When all have ended, it stops the program if any
 * failed.
 * @param {string[][]} lanes
 * @param {NodeJS.ProcessEnv} [env] What to add to the environment.
 */
export async function runChecks(lanes, env) {
  /** @type {string[]} */
  const failed = [];
  await Promise.all(
    lanes.map(async (lane) => {
      for (const command of lane)
        if (!(await passes(command, { live: lanes.length === 1, env }))) failed.push(command);
    }),
  );
  if (failed.length > 0) stop(failed.map((command) => `\nFailed: ${command}`).join(''));
}
