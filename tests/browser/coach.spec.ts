import { expect, test } from '@playwright/test';
import { readGame } from '../../src/records';
import { statesOf } from '../coach/games';
import { fullGame } from '../support/examples';
import { gameUpTo, recordOnTable, stock } from './support/library';
import { axeViolations } from './support/looks';
import { afresh, pressTwice } from './support/press';

const { record } = readGame(fullGame.input).value;
const states = statesOf({ setup: record, moves: record.moves });
const ROUND_3 = states.findIndex(({ round }) => round === 3);
const THINKING = { timeout: 90_000 };

const panelOf = (page) => page.getByRole('region', { name: 'The coach’s hint' });
const button = (within, name) => within.getByRole('button', { name, exact: true });

async function open(page, screen, moves, notes) {
  await stock(page, [gameUpTo(moves, notes)]);
  await page.goto(`./#/${screen}/g`);
}

async function openHint(page) {
  await button(page, 'Hint').click();
  await button(page, 'Show a hint').click();
}

async function showMove(page) {
  await (await afresh(button(panelOf(page), 'Show the move'))).click(THINKING);
}

async function askHint(page) {
  await openHint(page);
  await showMove(page);
}

async function expectSound(page) {
  expect(await axeViolations(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
}

/** Keeps the worker from loading until the returned function is called. */
async function holdWorker(page) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/worker*', (route) => held.then(() => route.continue()));
  return release;
}

test('a hint comes by degrees, marks the game and the board, and plays the turn short of its end', async ({
  page,
}) => {
  await open(page, 'game', ROUND_3);
  const panel = panelOf(page);
  await openHint(page);
  await expect(panel.getByRole('status')).toContainText('You can rule out', THINKING);
  await expect(page.locator('[data-highlighted]')).toHaveCount(0);
  await showMove(page);
  await expect(page.locator('[data-highlighted]')).toHaveCount(1);
  await expectSound(page);
  const choice = await panel.getByRole('status').textContent();
  await button(panel, 'Why?').click();
  const ranking = page.getByRole('list', { name: 'The actions, best first' }).getByRole('listitem');
  await expect(ranking).toHaveCount(4);
  expect(choice).toBe(`Choose ${await ranking.first().locator('b').textContent()}.`);
  await page.keyboard.press('Escape');

  await button(panel, 'Play it').click();
  await expect(button(panel, 'Show the whole turn')).toBeVisible(THINKING);
  const first = await panel.getByRole('status').textContent();
  await pressTwice(button(panel, 'Play it'));
  await button(page, 'Undo').click();
  await expect(panel.getByRole('status')).toHaveText(first);
  await button(panel, 'Show the whole turn').click();
  await expect(panel.getByRole('listitem').first()).toContainText(first.slice(0, -1));
  await expectSound(page);
  await (await afresh(button(panel, 'Play the whole turn'))).click();
  await expect(panel).toBeHidden();
  await expect(page.locator('[data-highlighted]')).toHaveCount(0);

  const played = await recordOnTable(page);
  expect(played.assisted).toEqual(['hint']);
  expect(readGame(played).value.state).toMatchObject({ round: 3, step: 'activation' });
});

async function goBackPastCard(page) {
  await button(page, 'Undo').click();
  await button(page, 'Go back anyway').click();
}

test('a hint is dropped when the game goes another way', async ({ page }) => {
  await open(page, 'game', ROUND_3, { assisted: ['rewind'] });
  await askHint(page);
  await goBackPastCard(page);
  await expect(panelOf(page)).toContainText('The position has changed.');
  await expect(page.locator('[data-highlighted]')).toHaveCount(0);
  await button(page, 'Ask again').click();
  await expect(panelOf(page).getByRole('status')).not.toContainText(/Choose|changed/, THINKING);
});

test('the table plays on while the coach thinks, and a hint that is not shown marks nothing', async ({
  page,
}) => {
  await open(page, 'game', ROUND_3, { assisted: ['rewind'] });
  const release = await holdWorker(page);
  await openHint(page);
  await expect(panelOf(page).getByRole('progressbar')).toBeVisible();
  await goBackPastCard(page);
  await button(page, 'Ask again').click();
  await (await afresh(button(panelOf(page), 'Cancel'))).click();
  await expect(panelOf(page)).toBeHidden();
  release();
  expect((await recordOnTable(page)).assisted).toEqual(['rewind']);
  await askHint(page);
});

test('a coach that cannot load says so, and can be tried again', async ({ page }) => {
  await open(page, 'game', ROUND_3);
  await page.route('**/worker*', (route) => route.abort(), { times: 1 });
  await openHint(page);
  await expect(panelOf(page).getByRole('alert')).toContainText('could not be loaded');
  await button(page, 'Try again').click();
  await showMove(page);
});

test.describe('on a dark phone', () => {
  test.use({ colorScheme: 'dark', viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('the hint fits, with its button in sight', async ({ page }) => {
    await open(page, 'game', ROUND_3);
    await askHint(page);
    await expect(button(page, 'Play it')).toBeInViewport({ ratio: 1 });
    await expectSound(page);
  });

  test('the review names the costliest rounds, par can be replayed, and a round tried again', async ({
    page,
  }) => {
    await open(page, 'review', Infinity);
    await button(page, 'Review my game').click();
    await button(page, 'Cancel').click();
    await button(page, 'Review my game').click();
    await button(page, 'Find par').click();
    const worst = page.getByRole('region', { name: 'What cost most' }).getByRole('group');
    await expect(worst).toHaveCount(3, THINKING);
    await expect(worst.first()).toContainText(/Cost \d+ ± \d+ VP/);
    await expect(page.getByRole('region', { name: 'Every round' }).getByRole('group')).toHaveCount(21);
    await expect(page.getByRole('row', { name: /^The coach \d{3} / })).toBeVisible(THINKING);
    await expectSound(page);

    await button(page, 'Replay the coach’s game').click();
    await expect(page).toHaveURL(/#\/replay\/kept-/);
    await page.goBack();
    const name = await worst.first().locator('b').textContent();
    await worst.first().getByRole('button', { name: 'Try again from here' }).click();
    await expect(page).toHaveURL(/#\/game\/(?!g$)/);
    const from = states.findIndex(({ round }) => round === Number(name.replace(/\D/g, '')));
    const { moves } = await recordOnTable(page);
    expect(moves.slice(0, from)).toEqual(record.moves.slice(0, from));
    expect(moves.slice(from).filter(({ type }) => type !== 'done')).toEqual([]);
  });
});
