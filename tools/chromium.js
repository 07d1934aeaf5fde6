import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { succeeds } from './steps.js';

/** The headless shell comes first, because it opens a page in half the time. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];
/** Keeps Chromium from calling home. */
export const CHROMIUM_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];
const DOWNLOAD = 'playwright install chromium --no-shell';
const DEBIAN = 'apt-get update && apt-get install -y chromium && apt-get install -y chromium-headless-shell';

const NO_CHROMIUM = `The browser tests need Chromium, and none was found. Get one with
  npx playwright install --with-deps chromium
or, on Debian,
  sudo apt-get install chromium
or set CHROME_PATH to the browser's executable.`;

/**
 * A file can be there and not start, for want of a library. On Windows, asking would open a window.
 * @param {string} file
 */
const starts = (file) =>
  existsSync(file) && (process.platform === 'win32' || spawnSync(file, ['--version']).status === 0);

/**
 * The browser to test with: CHROME_PATH, else one on PATH, else Playwright's download.
 * @param {string} downloaded Where Playwright keeps its download.
 * @param {{ install?: boolean }} [options] Whether to get one if there is none.
 * @returns {string}
 */
export function chromiumPath(downloaded, { install = false } = {}) {
  const { CHROME_PATH, PATH = '' } = process.env;
  if (CHROME_PATH) {
    if (starts(CHROME_PATH)) return CHROME_PATH;
    throw new Error(
      `CHROME_PATH is "${CHROME_PATH}", which is not a browser that starts. Correct it or unset it.`,
    );
  }
  const places = [
    ...NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name))),
    downloaded,
  ];
  const installers = install ? [DOWNLOAD, ...(process.getuid?.() === 0 ? [DEBIAN] : [])] : [];
  let found = places.find(starts);
  for (const command of installers) {
    if (found) break;
    console.error(`No Chromium found. Trying: ${command}`);
    succeeds(command, { DEBIAN_FRONTEND: 'noninteractive' });
    found = places.find(starts);
  }
  if (!found) throw new Error(NO_CHROMIUM);
  return found;
}
