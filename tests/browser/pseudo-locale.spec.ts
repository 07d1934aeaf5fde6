/** In the pseudo-locale every letter of a message has an accent, so plain letters are text that no translator could reach. */
import { expect, test } from '@playwright/test';
import { packDeal, packGame } from '../../src/records/link';
import { ROUTES } from '../../src/ui/routes';
import { PSEUDO_LOCALE } from '../../src/words/languages';
import { fullGame, sheets } from '../support/examples';
import { gameUpTo, onDisk } from './support/library';
import { holdWorker, THINKING } from './support/practice';
import { plainEnglish, pseudo } from './support/pseudo';
import { visitWith } from './support/saves';
import { turnsOf } from './support/table';

test.use({ locale: PSEUDO_LOCALE });

const finished = { ...fullGame.input, id: 'done', name: undefined };
const sheet = { ...sheets[0].input, id: 'sheet', name: undefined };

async function expectNoEnglish(page, where) {
  await expect(page.locator('main').first()).toBeVisible();
  await expect(page.getByText(pseudo('One moment…'))).toHaveCount(0);
  expect.soft(await plainEnglish(page), where).toEqual([]);
}

const press = (page, name) =>
  page
    .getByRole('button', { name: pseudo(name) })
    .first()
    .click();

async function expectNoEnglishBehind(page, button) {
  await press(page, button);
  await expect(page.getByRole('dialog')).toBeVisible();
  await expectNoEnglish(page, button);
  await page.keyboard.press('Escape');
}

test('no route shows plain English', async ({ page }) => {
  const values = {
    game: ['g', 'bad', 'gone'],
    review: ['done'],
    replay: ['done'],
    pad: [undefined, 'sheet'],
    campaign: [undefined, 'homestead'],
    puzzles: [undefined, 'mistakes', 'all'],
    companion: [undefined],
    deal: [await packDeal(finished), 'cut'],
    shared: [await packGame(finished)],
  };
  // The coach's review has a test of its own below.
  await holdWorker(page);
  await visitWith(page, '', [gameUpTo(60, { name: undefined }), finished, sheet]);
  await expect(page.locator('html')).toHaveAttribute('lang', PSEUDO_LOCALE);
  await onDisk(page, 'saved:bad', '?');
  const routes = Object.entries(ROUTES).flatMap(([name, route]) =>
    typeof route === 'string' ? route : values[name].map((value) => (value ? route(value) : route())),
  );
  for (const route of [...routes, '#/puzzles/drill/network', '#/nowhere']) {
    const last = await page.$('main');
    await page.goto(`./${route}`);
    if (route !== ROUTES.home) await last?.waitForElementState('hidden');
    await expectNoEnglish(page, route.slice(0, 30));
  }
});

test('nor does any step of a game, or a dialog of its table', async ({ page }) => {
  const firsts = new Map(
    turnsOf(finished)
      .toReversed()
      .map(({ table, index }) => [`${table.step}-${table.turn.action}`, index]),
  );
  const games = [...firsts].map(([id, index]) => gameUpTo(index, { id, name: undefined }));
  await visitWith(page, '', games);
  for (const { id } of games) {
    const last = await page.$('main');
    await page.goto(`./${ROUTES.game(id)}`);
    await last?.waitForElementState('hidden');
    await page.locator('[data-status="legal"]:visible').first().hover();
    await expectNoEnglish(page, id);
  }
  for (const button of ['Menu', 'Hint']) await expectNoEnglishBehind(page, button);
});

test('nor the end of a game, its review and a retry', async ({ page }) => {
  await visitWith(page, 'game/done', [finished]);
  const review = page.getByRole('link', { name: pseudo('The full review') });
  await expect(review).toBeVisible();
  await expectNoEnglish(page, 'the end');
  await review.click();
  const retry = page.getByRole('link', { name: pseudo('Find a better turn') }).first();
  await expect(retry).toBeVisible(THINKING);
  await expect(page.getByRole('progressbar')).toHaveCount(0, THINKING);
  await expectNoEnglish(page, 'the review');
  await retry.click();
  await expect(page.locator('[data-status="legal"]').first()).toBeAttached();
  await expectNoEnglish(page, 'a retry');
});

test('nor the settings, or the Reference', async ({ page }) => {
  await page.goto('./');
  for (const button of ['Settings', 'Open a link', 'With the box']) await expectNoEnglishBehind(page, button);
  await press(page, 'Rules');
  await expect(page.getByRole('region', { name: pseudo('Reference text') })).toBeVisible();
  await expectNoEnglish(page, 'the Reference');
});
