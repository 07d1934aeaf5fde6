/** Installs the dependencies, unless node_modules already holds what package-lock.json names. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, stop, succeeds } from './steps.js';

// The same as `engines` in package.json. On any other version, npm leaves out native parts of the build tools.
const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 13) || major >= 24))
  stop(
    `Carnegie Solo needs Node.js 20 (from 20.19), 22 (from 22.13), 24 or later. This is ${process.versions.node}.`,
  );

/** @param {string} file */
const read = (file) =>
  existsSync(join(ROOT, file)) ? JSON.parse(readFileSync(join(ROOT, file), 'utf8')) : null;

/**
 * @typedef {{ version: string, optional?: boolean, os?: string[], cpu?: string[], optionalDependencies?: object }} Locked
 * @type {Record<string, Locked>}
 */
const locked = read('package-lock.json').packages;

/**
 * A tool names its native part for each system as optional, and cannot run without one for this system.
 * @param {Locked} tool
 */
function hasNativePart({ optionalDependencies = {} }) {
  const fitting = Object.keys(optionalDependencies)
    .map((name) => `node_modules/${name}`)
    .filter(
      (part) => locked[part]?.os?.includes(process.platform) && locked[part].cpu?.includes(process.arch),
    );
  return fitting.length === 0 || fitting.some((part) => existsSync(join(ROOT, part)));
}

// npm writes its own lock file last, so an install that was cut short has none.
const current =
  existsSync(join(ROOT, 'node_modules/.package-lock.json')) &&
  Object.entries(locked).every(([folder, wanted]) => {
    if (folder === '') return true;
    const installed = read(join(folder, 'package.json'));
    return installed ? installed.version === wanted.version && hasNativePart(wanted) : wanted.optional;
  });

if (!current) {
  console.error('Installing dependencies…');
  // The flags overrule what NODE_ENV or an outer npm command would pass down. No dependency needs its
  // install script, and this package's own would call this file again.
  const command =
    'npm ci --include=dev --include=optional --ignore-scripts --no-audit --no-fund --no-global --no-dry-run';
  // Standard output stays clear for programs that read it, such as those that call `npm pack`.
  if (!succeeds(command, {}, ['ignore', 2, 2]))
    stop(`The dependencies could not be installed with "${command}".`);
}
