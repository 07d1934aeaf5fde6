import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { chromium, type Browser } from '@playwright/test';
import sirv from 'sirv';
import { CHROMIUM_FLAGS, chromiumPath } from './chromium.js';

/** Serves the built app on loopback and starts Chromium, for as long as `work` takes. Run `npm run build` first. */
export async function withApp(work: (browser: Browser, baseURL: string) => Promise<void>): Promise<void> {
  const server = createServer(sirv(process.env.DIST ?? 'dist'));
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const browser = await chromium.launch({
    executablePath: chromiumPath(chromium.executablePath()),
    args: CHROMIUM_FLAGS,
  });
  try {
    await work(browser, `http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  } finally {
    await browser.close();
    server.close();
  }
}
