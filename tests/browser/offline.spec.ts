import {
  appendFileSync,
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import sirv from 'sirv';
import { fullGame } from '../support/examples';
import { afresh } from './support/press';
import { openFile, openRecord, piece, pressPiece } from './support/table';

/** Serves a copy of the build, which the test may then change. */
const withHost = test.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  folder: async ({}, provide) => {
    const folder = mkdtempSync(join(tmpdir(), 'carnegie-'));
    cpSync(process.env.DIST ?? 'dist', folder, { recursive: true });
    await provide(folder);
    rmSync(folder, { recursive: true });
  },
  baseURL: async ({ folder }, provide) => {
    const server = createServer(sirv(folder, { dev: true }));
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    await provide(`http://127.0.0.1:${server.address().port}/`);
    server.closeAllConnections();
    server.close();
  },
  serviceWorkers: 'allow',
});

withHost(
  'after one visit the app is installable, and a new game, its help and a hint all work offline',
  async ({ page, context }) => {
    await page.goto('./');
    await expect(page.getByText('Ready to play offline')).toBeVisible();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const { installabilityErrors } = await (
      await context.newCDPSession(page)
    ).send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

    const manifest = await page.evaluate(async () =>
      (await fetch(document.querySelector('link[rel=manifest]').href)).json(),
    );
    expect(manifest).toMatchObject({ name: 'Carnegie Solo', display: 'standalone', start_url: './' });
    expect(manifest.icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(['192x192', '512x512']));

    await context.setOffline(true);
    await page.goto('./?ref=x');
    await expect(page.getByRole('link', { name: 'New game' })).toBeVisible();
    await openFile(page, fullGame.input, 180);
    await page.keyboard.press('h');
    await page.getByRole('button', { name: 'Show a hint' }).press('Enter');
    await expect(page.getByRole('button', { name: 'Show the move' })).toBeVisible({ timeout: 60_000 });
    await page.keyboard.press('?');
    await expect(page.getByRole('dialog', { name: 'Reference' }).getByRole('searchbox')).toBeVisible();
  },
);

withHost(
  'an open tab finds an update and waits for consent, and a tab that gives none keeps all its parts',
  async ({ page, context, folder }) => {
    await openRecord(page, fullGame.input, 3);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const other = await context.newPage();
    await other.goto('./');
    for (const tab of [page, other]) await tab.evaluate(() => (window.notReloaded = true));

    release(folder, 'second');
    await page.evaluate(() => dispatchEvent(new Event('visibilitychange')));
    await expect(page.getByText('A new version is ready')).toBeVisible();
    await pressPiece(page, 'lying:c1');
    await pressPiece(page, 'room:a3');
    expect(await page.evaluate(() => window.notReloaded)).toBe(true);

    await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name: 'Update now' }).click()]);
    await expect(piece(page, 'lying:a3')).toBeVisible();
    await expect(page.getByText('A new version is ready')).toHaveCount(0);
    await other.getByRole('button', { name: 'Rules' }).click();
    await expect(other.getByRole('searchbox')).toBeVisible();
    expect(await other.evaluate(() => window.notReloaded)).toBe(true);
  },
);

const updateOffer = (page) => page.getByText('A new version is ready');

/** Puts another version on the host, in which the Reference's file has another name. */
function release(folder, name, { broken = false } = {}) {
  const [assets, worker, index] = ['assets', 'sw.js', 'index.html'].map((file) => join(folder, file));
  const reference = readdirSync(assets).find((file) => /^Reference-.*js$/.test(file));
  const renamed = `Reference-${name}.js`;
  renameSync(join(assets, reference), join(assets, renamed));
  const listed = readFileSync(worker, 'utf8').replace(
    /Reference-[\w-]+\.js/,
    broken ? 'Reference-lost.js' : renamed,
  );
  writeFileSync(worker, listed);
  writeFileSync(index, readFileSync(index, 'utf8').replace('/assets/index', '/assets/./index'));
}

/** Has the page look for an update, and waits until the download has ended, well or not. */
const lookForUpdate = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => installing.addEventListener('statechange', resolve));
  });

withHost(
  'every update is announced, after one that was put off and one that failed',
  async ({ page, folder }) => {
    await page.goto('./');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    for (const name of ['second', 'third']) {
      release(folder, `${name}-broken`, { broken: true });
      await lookForUpdate(page);
      await expect(updateOffer(page)).toBeHidden();
      release(folder, name);
      await lookForUpdate(page);
      await (await afresh(page.getByRole('button', { name: 'Later' }))).click();
    }
  },
);

withHost(
  'after a hard reload, a tab still has the parts of its version',
  async ({ page, context, folder }) => {
    await page.goto('./');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const devtools = await context.newCDPSession(page);
    await Promise.all([page.waitForEvent('load'), devtools.send('Page.reload', { ignoreCache: true })]);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    release(folder, 'second');
    await page.getByRole('button', { name: 'Rules' }).click();
    await expect(page.getByRole('searchbox')).toBeVisible();
  },
);

withHost.describe('with no service worker', () => {
  withHost.use({ serviceWorkers: 'block' });
  withHost('a part that a new version has replaced reloads the page', async ({ page, folder }) => {
    await page.goto('./');
    const rules = page.getByRole('button', { name: 'Rules' });
    await rules.waitFor();
    release(folder, 'second');
    await Promise.all([page.waitForEvent('load'), rules.click()]);
    await expect(rules).toBeVisible();
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
});

withHost.describe('in another language', () => {
  withHost.use({ locale: 'en-XA' });
  const kept = (page) =>
    page.evaluate(
      async () => (await (await caches.match('./locales/en-XA.js', { ignoreSearch: true }))?.text()) ?? '',
    );

  withHost(
    'its catalogue works offline after one visit, and an update renews it',
    async ({ page, context, folder }) => {
      expect(readFileSync(join(folder, 'sw.js'), 'utf8')).not.toContain('en-XA');
      await page.goto('./');
      await expect.poll(async () => (await kept(page)).length).toBeGreaterThan(0);
      appendFileSync(join(folder, 'locales/en-XA.js'), '// renewed');
      release(folder, 'second');
      await lookForUpdate(page);
      expect((await kept(page)).endsWith('// renewed')).toBe(true);
      rmSync(join(folder, 'locales'), { recursive: true });
      await context.setOffline(true);
      await page.reload();
      await expect(page.locator('html')).toHaveAttribute('lang', 'en-XA');
    },
  );
});
