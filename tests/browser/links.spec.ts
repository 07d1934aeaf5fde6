import { expect, test } from '@playwright/test';
import { fullGame } from '../support/examples';
import { gameUpTo, lines, recordOnTable, stock } from './support/library';

const finished = gameUpTo(Infinity, { name: 'Sunday' });

async function choose(page, action) {
  await stock(page, [finished]);
  await page.getByRole('button', { name: /^Rename, export or share/ }).click();
  await page.getByRole('button', { name: action }).click();
}

async function linkFrom(page, action) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await choose(page, action);
  await page.getByRole('button', { name: 'Copy the link' }).click();
  await expect(page.getByText('Copied.')).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

test("a deal link, pasted into a friend's own copy, gives the same deal unassisted", async ({
  page,
  browser,
}) => {
  const link = await linkFrom(page, 'Share the deal');
  const friend = await browser.newPage();
  await friend.goto(new URL('#/', link).href);
  await friend.getByRole('button', { name: 'Open a link' }).click();
  await friend
    .getByLabel('Link', { exact: true })
    .fill(`https://example.invalid/carnegie/${new URL(link).hash}`);
  await friend.keyboard.press('Enter');
  await friend.getByRole('button', { name: 'Play this deal' }).click();
  const record = await recordOnTable(friend);
  expect(record).toMatchObject({ deal: finished.deal, difficulty: finished.difficulty, moves: [] });
  expect(record.assisted).toBeUndefined();
  await friend.close();
});

test('a game link shows the finished game, and keeps it only when asked, out of the statistics', async ({
  page,
  browser,
}) => {
  const link = await linkFrom(page, 'Share the game');
  const friend = await browser.newPage();
  await friend.goto(link);
  await expect(friend.getByRole('main')).toContainText(String(fullGame.expect.you.total));
  await friend.getByRole('link', { name: 'Library' }).click();
  await expect(friend.getByText('The shelves are empty')).toBeVisible();
  await friend.goBack();
  await friend.getByRole('button', { name: 'Keep in my library' }).click();
  await expect(friend).toHaveURL(/#\/review\//);
  await friend.getByRole('link', { name: 'Library' }).click();
  await expect(lines(friend)).toContainText([/Sunday.*A friend’s game/]);
  await friend.getByRole('link', { name: 'Statistics' }).click();
  await expect(friend.getByText('No finished game yet')).toHaveCount(4);
  await friend.close();
});

test('a link that is cut off says so', async ({ page }) => {
  await page.goto((await linkFrom(page, 'Share the game')).slice(0, -20));
  await expect(page.getByRole('alert')).toContainText('cut off or damaged');
});

test('the same deal again is a new game, marked as played before', async ({ page }) => {
  await choose(page, 'Play this deal again');
  expect(await recordOnTable(page)).toMatchObject({ deal: finished.deal, moves: [], assisted: ['repeat'] });
});

test('the same table can be played at another difficulty', async ({ page }) => {
  await choose(page, 'Another difficulty');
  await page.getByRole('button', { name: 'Normal', exact: true }).click();
  const { deck, ...table } = finished.deal;
  expect(await recordOnTable(page)).toMatchObject({ difficulty: 'normal', deal: table, moves: [] });
});
