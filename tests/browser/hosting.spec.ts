import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, test } from '@playwright/test';
import sirv from 'sirv';

const FOLDER = '/games/carnegie/';

test('the built app runs from a sub-folder of a static host, and asks for nothing outside it', async ({
  page,
  context,
}) => {
  const files = sirv(process.env.DIST || 'dist', { dev: true });
  const host = createServer((request, response) => {
    if (!request.url.startsWith(FOLDER)) return response.writeHead(404).end();
    request.url = request.url.slice(FOLDER.length - 1);
    files(request, response);
  }).listen(0, '127.0.0.1');
  await once(host, 'listening');
  const address = `http://127.0.0.1:${host.address().port}${FOLDER}`;

  const faults = [];
  await context.route(
    (url) => !url.href.startsWith(address),
    (route) => {
      faults.push(`Asked for ${route.request().url()}`);
      return route.abort();
    },
  );
  context.on(
    'response',
    (response) => response.status() >= 400 && faults.push(`${response.status()} ${response.url()}`),
  );
  page.on('pageerror', (error) => faults.push(error.message));

  try {
    await page.goto(address);
    await page.getByRole('button', { name: 'Rules' }).click();
    await expect(page.getByRole('heading', { name: 'The game in brief' })).toBeVisible();
    await page.getByRole('button', { name: 'Close' }).click();

    await page.getByRole('link', { name: 'New game' }).click();
    await page.getByRole('button', { name: 'Start the game' }).click();
    await expect(page).toHaveURL((url) => url.href.startsWith(`${address}#/game/`));
    await page.reload();
    await expect(page.getByText('San Francisco').first()).toBeAttached();

    for (const screen of ['library', 'stats']) {
      await page.goto(`${address}#/${screen}`);
      await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    }
    await page.evaluate(() => document.fonts.ready);
    expect(faults).toEqual([]);
  } finally {
    host.close();
    host.closeAllConnections();
  }
});
