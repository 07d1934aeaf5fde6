/** Finds the system's Firefox and WebKit, and what drives them. */
import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { succeeds } from './steps.js';

/** @param {string[]} names */
const onPath = (...names) =>
  names
    .flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);

export const firefoxPath = () => onPath('firefox-esr', 'firefox');

export const miniBrowserPath = () =>
  readdirSync('/usr/lib')
    .flatMap((folder) => ['4.1', '4.0'].map((api) => `/usr/lib/${folder}/webkit2gtk-${api}/MiniBrowser`))
    .find(existsSync);

/** Debian's packages, each with the programs that show that it is there. */
const PACKAGES = {
  'firefox-esr': ['firefox-esr', 'firefox'],
  'webkit2gtk-driver': ['WebKitWebDriver'],
  xvfb: ['xvfb-run'],
  xauth: ['xauth'],
  'dbus-x11': ['dbus-launch'],
  openbox: ['openbox'],
  imagemagick: ['import'],
  iproute2: ['ss'],
};

const missing = () =>
  Object.entries(PACKAGES).flatMap(([name, programs]) => (onPath(...programs) ? [] : name));

/**
 * Installs whatever is missing, if it runs as root.
 * @returns {string | null} What to tell the user if anything is still missing.
 */
export function installOtherBrowsers() {
  const install = () => `apt-get install -y --no-install-recommends ${missing().join(' ')}`;
  if (missing().length > 0 && process.getuid?.() === 0)
    succeeds(`apt-get update && ${install()}`, { DEBIAN_FRONTEND: 'noninteractive' });
  return missing().length > 0
    ? `This test needs Firefox and WebKitGTK, on Linux. On Debian, get what is missing with\n  sudo ${install()}`
    : null;
}
