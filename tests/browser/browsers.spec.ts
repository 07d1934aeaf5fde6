/** What other people's browsers do to the app. */
import { expect, test } from '@playwright/test';
import { fullGame } from '../support/examples';
import { translate } from '../support/translate';
import { makeMoves, openRecord, turnsOf } from './support/table';

const textOf = (page) => page.evaluate(() => document.getElementById('root').textContent.toUpperCase());

test('a translated table plays on through a new round, and says all that an untranslated one does', async ({
  page,
  browser,
}) => {
  const turns = turnsOf(fullGame.input);
  const next = turns.findIndex(({ table }) => table.round === 2);
  const made = fullGame.input.moves.indexOf(turns[next - 2].move);
  const plain = await browser.newPage();
  const tabs = [page, plain];
  await Promise.all(tabs.map((tab) => openRecord(tab, fullGame.input, made)));
  for (const turn of turns.slice(next - 2, next + 2)) {
    await page.evaluate(translate);
    await Promise.all(tabs.map((tab) => makeMoves(tab, [turn])));
    await expect(async () => expect(await textOf(page)).toBe(await textOf(plain))).toPass();
  }
  await expect(page.locator('font').first()).toBeAttached();
  await plain.close();
});

test('a part that cannot be loaded leaves the table in play', async ({ page }) => {
  await openRecord(page, fullGame.input, 1);
  await expect(page.getByRole('button', { name: 'Menu' })).toBeVisible();
  await page.route(/assets/, (route) => route.abort());
  await page.getByRole('button', { name: 'Menu' }).click();
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await page.keyboard.press('Escape');
  await makeMoves(page, turnsOf(fullGame.input).slice(1, 3));
});

test('an app that cannot be loaded says so, and a reload starts it', async ({ page }) => {
  await page.route(/assets\/start-.*js/, (route) => route.abort());
  await page.goto('./');
  await expect(page.getByText('could not be loaded')).toBeVisible();
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Reload' }).click();
  await expect(page.getByRole('link', { name: 'New game' })).toBeVisible();
});

test.describe('set to another language', () => {
  test.use({ locale: 'en-XA' });
  test('a catalogue that cannot be loaded leaves the app in English, and says so', async ({ page }) => {
    await page.route(/locales/, (route) => route.abort());
    await page.goto('./');
    await expect(page.getByText('Your language could not be loaded')).toBeVisible();
    await expect(page.getByRole('link', { name: 'New game' })).toBeVisible();
  });
});

test('a browser that is too old is told which it needs', async ({ page }) => {
  await page.addInitScript(() => delete window.CompressionStream);
  await page.goto('./');
  await expect(page.getByText('Safari 16.4')).toBeVisible();
  await expect(page.locator('#root')).toBeEmpty();
});

test('with forced colours, your disk keeps its own and stands out from an open site', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await openRecord(page, fullGame.input, 3);
  const fill = (selector) =>
    page
      .locator(`[data-city] ${selector}`)
      .first()
      .evaluate((element) => getComputedStyle(element).backgroundColor);
  const [yours, open] = [await fill('[data-holder="you"]'), await fill('[data-free]')];
  expect(yours).not.toBe(open);
  await page.emulateMedia({ forcedColors: 'none' });
  expect(await fill('[data-holder="you"]')).toBe(yours);
});
