import { expect, test } from '@playwright/test';
import { readGame } from '../../src/records';
import { statesOf } from '../coach/games';
import { fullGame } from '../support/examples';
import { gameUpTo, recordOnTable } from './support/library';
import { axeViolations } from './support/looks';
import { button, holdWorker, THINKING } from './support/practice';
import { afresh, pressTwice } from './support/press';
import { openRecord } from './support/table';

const { record } = readGame(fullGame.input).value;
const states = statesOf({ setup: record, moves: record.moves });
const ROUND_3 = states.findIndex(({ round }) => round === 3);

const panelOf = (page) => page.getByRole('region', { name: 'The coach’s hint' });

const open = (page, moves, notes) => openRecord(page, gameUpTo(moves, notes));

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

test('a hint comes by degrees, marks the game and the board, and plays the turn short of its end', async ({
  page,
}) => {
  await open(page, ROUND_3);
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

test('the table plays on while the coach thinks, and a hint that is not shown marks nothing', async ({
  page,
}) => {
  await open(page, ROUND_3, { assisted: ['rewind'] });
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

test('a coach that cannot load can be tried again, and its hint is dropped when the game goes another way', async ({
  page,
}) => {
  await open(page, ROUND_3, { assisted: ['rewind'] });
  await page.route('**/worker*', (route) => route.abort(), { times: 1 });
  await openHint(page);
  await expect(panelOf(page).getByRole('alert')).toContainText('could not be loaded');
  await button(page, 'Try again').click();
  await showMove(page);

  await goBackPastCard(page);
  await expect(panelOf(page)).toContainText('The position has changed.');
  await expect(page.locator('[data-highlighted]')).toHaveCount(0);
  await button(page, 'Ask again').click();
  await expect(panelOf(page).getByRole('status')).not.toContainText(/Choose|changed/, THINKING);
});

test.describe('on a dark phone', () => {
  test.use({ colorScheme: 'dark', viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('the hint fits, with its button in sight', async ({ page }) => {
    await open(page, ROUND_3);
    for (const name of ['Hint', 'Show a hint', 'Show the move'])
      await (await afresh(button(page, name))).tap(THINKING);
    await expect(button(page, 'Play it')).toBeInViewport({ ratio: 1 });
    await expectSound(page);
  });
});
