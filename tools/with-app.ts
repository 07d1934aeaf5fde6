import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { chromium, type Browser } from '@playwright/test';
import sirv from 'sirv';
import { CHROMIUM_FLAGS, chromiumPath } from './chromium.js';

/** Serves a built app on loopback, for as long as `work` takes. */
export async function serving(folder: string, work: (baseURL: string) => Promise<void>): Promise<void> {
  const server = createServer(sirv(folder));
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  try {
    await work(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  } finally {
    server.close();
  }
}

/** Serves the built app and starts Chromium, for as long as `work` takes. Run `npm run build` first. */
export async function withApp(work: (browser: Browser, baseURL: string) => Promise<void>): Promise<void> {
  const browser = await chromium.launch({
    executablePath: chromiumPath(chromium.executablePath()),
    args: CHROMIUM_FLAGS,
  });
  try {
    await serving(process.env.DIST ?? 'dist', (baseURL) => work(browser, baseURL));
  } finally {
    await browser.close();
  }
}
