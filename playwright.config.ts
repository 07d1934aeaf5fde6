import { chromium, defineConfig } from '@playwright/test';
import { CHROMIUM_FLAGS, chromiumPath } from './tools/chromium.js';
import './tools/messages/register.js';

const { BASE_URL, PAINT, PLAYWRIGHT_OUTPUT, TEST_PORT = '4736', CI } = process.env;
const baseURL = BASE_URL || `http://127.0.0.1:${TEST_PORT}/`;

/**
 * With next to no memory for tiles, Chromium lays pages out and hit-tests them as ever, but fills in few pixels.
 * No test reads one, and filling them in software is a fifth of the run.
 */
const FEW_PIXELS = ['--force-gpu-mem-available-mb=1', '--log-level=3'];

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '**/*.spec.ts',
  outputDir: PLAYWRIGHT_OUTPUT || 'test-results',
  workers: 2,
  fullyParallel: true,
  forbidOnly: Boolean(CI),
  timeout: 120_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  use: {
    baseURL,
    viewport: { width: 1440, height: 900 },
    actionTimeout: 20_000,
    screenshot: PAINT ? 'only-on-failure' : 'off',
    // Painting motion in software is slow. A spec about motion turns it on for itself.
    reducedMotion: 'reduce',
    // A spec about working offline turns them on for itself.
    serviceWorkers: 'block',
    launchOptions: {
      executablePath: chromiumPath(chromium.executablePath()),
      args: [...CHROMIUM_FLAGS, ...(PAINT ? [] : FEW_PIXELS)],
    },
  },
  // The built app, served as users get it, unless BASE_URL names a server that is already running.
  webServer: BASE_URL
    ? undefined
    : { command: `node lib/carnegie-solo.js --port ${TEST_PORT}`, url: baseURL },
});
