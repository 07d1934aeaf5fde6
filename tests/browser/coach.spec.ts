import { expect, test } from '@playwright/test';
import { readGame } from '../../src/records';
import { statesOf } from '../coach/games';
import { fullGame } from '../support/examples';
import { gameUpTo, recordOnTable, stock } from './support/library';
import { axeViolations } from './support/looks';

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

async function askHint(page) {
  await button(page, 'Hint').click();
  await expect(button(panelOf(page), 'Play it')).toBeVisible(THINKING);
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

test('a hint ranks the actions, marks the board, and plays the turn from one plan', async ({ page }) => {
  await open(page, 'game', ROUND_3);
  const panel = panelOf(page);
  await askHint(page);
  const ranking = panel.getByRole('list', { name: 'The actions, best first' }).getByRole('listitem');
  await expect(ranking).toHaveCount(4);
  await expect(panel.getByRole('status')).toHaveText(
    `Choose ${await ranking.first().locator('b').textContent()}`,
  );
  await expect(panel).toContainText('(against ');
  await expect(page.locator('[data-highlighted]').first()).toBeVisible();
  await expectSound(page);

  await button(panel, 'Play it').click();
  await expect(button(panel, 'Play the whole turn')).toBeVisible(THINKING);
  const first = await panel.getByRole('status').textContent();
  const reason = await panel.getByText('This plan').textContent();
  await button(panel, 'Play it').click();
  await expect(panel.getByText('This plan')).toHaveText(reason);
  await button(page, 'Undo').click();
  await expect(panel.getByRole('status')).toHaveText(first);
  await button(panel, 'Play the whole turn').click();
  await expect(panel).toBeHidden();
  await expect(page.locator('[data-highlighted]')).toHaveCount(0);

  const played = await recordOnTable(page);
  expect(played.assisted).toEqual(['hint']);
  expect(readGame(played).value.state.round).toBe(4);
});

test('a hint is dropped when the game goes another way', async ({ page }) => {
  await open(page, 'game', ROUND_3, { assisted: ['rewind'] });
  await askHint(page);
  await button(page, 'Undo').click();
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
  await button(page, 'Hint').click();
  await expect(panelOf(page).getByRole('progressbar')).toBeVisible();
  await button(page, 'Undo').click();
  await button(page, 'Ask again').click();
  await button(panelOf(page), 'Cancel').click();
  await expect(panelOf(page)).toBeHidden();
  release();
  expect((await recordOnTable(page)).assisted).toEqual(['rewind']);
  await askHint(page);
});

test('a coach that cannot load says so, and can be tried again', async ({ page }) => {
  await open(page, 'game', ROUND_3);
  await page.route('**/worker*', (route) => route.abort(), { times: 1 });
  await button(page, 'Hint').click();
  await expect(panelOf(page).getByRole('alert')).toContainText('could not be loaded');
  await button(page, 'Try again').click();
  await expect(button(page, 'Play it')).toBeVisible(THINKING);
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
