// The set-up tools are JavaScript, typed in comments, because they run before anything is installed.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/**
 * Runs a command line in the project's folder.
 * @param {string} command
 * @param {NodeJS.ProcessEnv} [env] What to add to the environment.
 * @param {import('node:child_process').StdioOptions} [stdio]
 * @returns {boolean} Whether it succeeded.
 */
export const succeeds = (command, env = {}, stdio = 'inherit') =>
  spawnSync(command, { cwd: ROOT, shell: true, stdio, env: { ...process.env, ...env } }).status === 0;

/**
 * @param {string} message
 * @returns {never}
 */
export function stop(message) {
  console.error(message);
  process.exit(1);
}
