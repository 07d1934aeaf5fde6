import { expect, test } from '@playwright/test';
import { fullGame } from '../support/examples';
import { afresh } from './support/press';
import { openRecord, piece, pressPiece } from './support/table';

test.use({ locale: 'de-AT' });

test('a first visit follows the browser and fetches one catalogue, and the settings change it in mid-game', async ({
  page,
}) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(...(request.url().match(/(?<=locales\/)[\w-]+/) ?? [])));
  await openRecord(page, fullGame.input, 3);
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
  await pressPiece(page, 'lying:c1');
  await pressPiece(page, 'room:a3');
  const address = page.url();

  await page.getByRole('button', { name: 'Menü' }).click();
  await (await afresh(page.getByRole('radio', { name: 'Français' }))).click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'fr');
  await expect(page.getByRole('heading', { name: 'Ton entreprise' })).toBeVisible();
  await expect(piece(page, 'lying:a3')).toBeVisible();
  expect([page.url(), fetched]).toEqual([address, ['de', 'fr']]);
});

test('a browser that is too old is told so in its own language', async ({ page }) => {
  await page.addInitScript(() => delete window.CompressionStream);
  await page.goto('./');
  await expect(page.getByRole('heading')).toContainText('zu alt');
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
});
