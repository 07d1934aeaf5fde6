import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { fullGame } from '../support/examples';
import { downloadFrom, gameUpTo, lines, onDisk, recordOnTable } from './support/library';
import { makeMoves, openFile, openRecord, piece, turnsOf } from './support/table';

const turns = turnsOf(fullGame.input);
const play = (page, index) => makeMoves(page, [turns[index]]);
const expectMoves = async (page, count) =>
  expect((await recordOnTable(page)).moves).toEqual(gameUpTo(count).moves);
const movesOnDisk = async (page) => (await onDisk(page, 'saved:g'))?.record.moves.length;

const watching = (page) => page.getByText('open in another tab');
const unsaved = (page) => page.getByRole('alert').filter({ hasText: 'not being saved' });

async function secondTab(page) {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  return tab;
}

test('a reload resumes after a move, and after an undo', async ({ page }) => {
  await openRecord(page, gameUpTo(1));
  await play(page, 1);
  await play(page, 2);
  await page.reload();
  await expectMoves(page, 3);
  await expect(watching(page)).toBeHidden();
  await page.getByRole('button', { name: 'Undo' }).click();
  await page.reload();
  await expectMoves(page, 2);
});

test('closing the tab before the database has the move loses nothing', async ({ page, context }) => {
  await openRecord(page, gameUpTo(1));
  // A transaction that never ends keeps every save waiting until the tab is gone.
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('carnegie-solo').onsuccess = ({ target }) => {
          const store = target.result.transaction('library', 'readwrite').objectStore('library');
          const again = () => resolve(void (store.get('nothing').onsuccess = again));
          again();
        };
      }),
  );
  await play(page, 1);
  const home = new URL('#/', page.url()).href;
  await page.close();

  const tab = await context.newPage();
  await tab.goto(home);
  await tab.getByRole('link', { name: /Continue playing/ }).click();
  await expectMoves(tab, 2);
});

test('a second tab watches, can take over, and hands the game back when it closes', async ({ page }) => {
  await openRecord(page, gameUpTo(1));
  const second = await secondTab(page);
  await expect(watching(second)).toBeVisible();
  await expect(second.getByRole('button', { name: 'Undo' })).toBeDisabled();
  await play(page, 1);
  await expect.poll(async () => (await recordOnTable(second)).moves.length).toBe(2);

  await second.getByRole('button', { name: 'Play here instead' }).click();
  await expect(watching(page)).toBeVisible();
  await expect(watching(second)).toBeHidden();
  await play(second, 2);
  await second.close();

  await expect(watching(page)).toBeHidden();
  await play(page, 3);
  await expectMoves(page, 4);
  await page.goto('./#/library');
  await expect(lines(page)).toHaveCount(1);
});

test('without Web Locks, two tabs follow each other and lose no move', async ({ page, context }) => {
  await context.addInitScript(() => delete Navigator.prototype.locks);
  await openRecord(page, gameUpTo(1));
  const second = await secondTab(page);
  await play(page, 1);
  // The move spreads out the Supply, which would pull a button from under a press that came first.
  await expect(piece(second, 'tile:6')).toHaveAttribute('data-status', 'legal');
  await play(second, 2);
  await expect.poll(() => movesOnDisk(page)).toBe(3);
  await expectMoves(page, 3);
});

test('with storage blocked a new game can be played and exported, under a banner', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'indexedDB'])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
  });
  await page.goto('./#/new');
  await page.getByRole('radio', { name: /^Normal/ }).check();
  await page.getByRole('button', { name: 'Start the game' }).click();
  await play(page, 0);
  const exported = await downloadFrom(unsaved(page).getByRole('button', { name: 'Export this game' }));
  expect(JSON.parse(exported)).toMatchObject({ difficulty: 'normal', moves: gameUpTo(1).moves });

  await page.goto('./#/library');
  await expect(lines(page)).toHaveCount(1);
  const library = await downloadFrom(unsaved(page).getByRole('button', { name: 'Export the library' }));
  expect(JSON.parse(library).games).toEqual(
    [JSON.parse(exported)].map((game) => ({ ...game, updatedAt: expect.any(String) })),
  );
});

test('with storage full the game goes on under a banner, which leaves when there is room', async ({
  page,
  context,
  baseURL,
}) => {
  const devtools = await context.newCDPSession(page);
  const { origin } = new URL(baseURL);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await openFile(page, gameUpTo(1));
  await play(page, 1);
  await expect(unsaved(page)).toBeVisible();

  await devtools.send('Storage.overrideQuotaForOrigin', { origin });
  await play(page, 2);
  await expect(unsaved(page)).toBeHidden();
  await expect.poll(() => movesOnDisk(page)).toBe(3);
});

test('the app asks for persistent storage when it first keeps a game', async ({ page }) => {
  await page.addInitScript(() => {
    StorageManager.prototype.persist = async () => (window.askedToPersist = true);
  });
  await openFile(page, gameUpTo(1));
  expect(await page.evaluate(() => window.askedToPersist)).toBe(true);
});

test('what version 1 stored opens in a real browser', async ({ page }) => {
  const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/stored/v1/${name}.json`, 'utf8'));
  await page.goto('./#/library');
  await expect(page.getByText('The shelves are empty')).toBeVisible();
  for (const [key, value] of fixture('indexeddb')) await onDisk(page, key, value);
  await page.evaluate((items) => Object.assign(localStorage, items) && null, fixture('local-storage'));
  await page.reload();
  await expect(lines(page)).toContainText(['Under way', 'A friend’s', 'Club night', '=Given up', 'A win']);
  await page.getByRole('link', { name: 'Resume Under way' }).click();
  expect((await recordOnTable(page)).moves).toHaveLength(3);
});
