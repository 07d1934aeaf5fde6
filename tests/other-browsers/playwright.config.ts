import { defineConfig } from '@playwright/test';
import '../../tools/messages/register.js';

const { PLAYWRIGHT_OUTPUT, TEST_PORT = '4736' } = process.env;
const baseURL = `http://127.0.0.1:${TEST_PORT}/`;

/** Playwright only runs the test here. The browsers are the system's own, which it cannot drive. */
export default defineConfig({
  outputDir: PLAYWRIGHT_OUTPUT || '../../test-results',
  workers: 1,
  timeout: 1_200_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: { baseURL },
  webServer: { command: `node ../../lib/carnegie-solo.js --port ${TEST_PORT}`, url: baseURL },
});
