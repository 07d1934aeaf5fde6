import { expect, test } from '@playwright/test';
import { readGame } from '../../src/records';
import { packGame } from '../../src/records/link';
import { games } from '../support/examples';
import { DEVICES, expectBreakdown, expectSound, line } from './support/explained';
import { recordOnTable } from './support/library';
import { holdWorker } from './support/practice';
import { visitWith } from './support/saves';
import { makeMoves, openRecord, turnsOf } from './support/table';

const [won, lost] = ['base expert 3', 'base difficult 2'].map((name) =>
  games.find((game) => game.name === name),
);

/** The coach's workers are held, as reviewing each game would only slow these tests. */
async function open(page, { input }, route, notes = {}) {
  await holdWorker(page);
  await visitWith(page, route, [{ ...input, id: 'g', ...notes }]);
}

for (const device of DEVICES) {
  test.describe(`${device.colorScheme}, ${device.viewport.width} px wide`, () => {
    test.use(device);

    test('the end screen gives the winner and both breakdowns, and leads to the review', async ({ page }) => {
      await open(page, won, 'game/g');
      await expect(page.getByRole('heading', { name: 'You win' })).toBeInViewport();
      await expectBreakdown(page, won.expect);
      await line(page, 'andrew:cards').click();
      await page.getByRole('button', { name: /^The 6 VP card/ }).click();
      await expect(page.getByRole('list', { name: 'The cards under it' })).toBeVisible();
      // Short of its end, some line lies partly under the buttons that stay in view.
      await line(page, 'andrew:donations').evaluate((last) => last.scrollIntoView());
      await expectSound(page, device, 'the end screen');
      await page.getByRole('link', { name: 'The full review' }).click();
      await expect(page.getByText(/^You won by 2, above all on donations \(54 to 6\)/)).toBeInViewport();
    });

    test('the review says at once why a game was lost, and lights what scored', async ({ page }) => {
      await open(page, lost, 'review/g');
      await expect(page.getByText(/^Andrew won by 16, above all on his action cards/)).toBeInViewport();
      await expectSound(page, device, 'the review');
      await page.getByRole('button', { name: 'Every point' }).click();
      await expectBreakdown(page, lost.expect);
      const points = page.getByRole('dialog', { name: 'Every point' });
      await line(page, 'you:connections').click();
      await expect(points.locator('td[aria-current]')).toHaveText('9');
      await points.getByRole('region', { name: 'Map' }).scrollIntoViewIfNeeded();
      await expect(points.locator('[data-city="pittsburgh"] [data-highlighted]')).toBeInViewport();
      await line(page, 'andrew:donations').click();
      await page.getByRole('button', { name: /4 donations of yours × 2 = 8/ }).click();
      await expect(points.locator('[data-highlighted]')).toHaveCount(5);
      await line(page, 'you:employees').click();
      await expect(points.locator('[data-highlighted]')).toHaveCount(12);
      await expectSound(page, device, 'the Company');
    });

    // The wide replay has its test among the lessons'.
    if (!device.isMobile) return;

    test('the replay keeps its place over a reload, and plays on as a new game', async ({ page }) => {
      await open(page, won, 'replay/g');
      await page.getByRole('slider').fill('120');
      await page.getByRole('button', { name: 'Next round' }).click();
      await expect(page.getByRole('heading', { level: 1 })).toHaveText('Round 14 of 20');
      const at = Number(await page.getByRole('slider').inputValue());
      await expect(page).toHaveURL(new RegExp(`#/replay/g/${at}$`));
      await page.reload();
      await expect(page.getByRole('slider')).toHaveValue(String(at));
      await expectSound(page, device, 'the replay');
      await page.getByRole('button', { name: 'Play on from here' }).click();
      const practice = await recordOnTable(page);
      expect(practice.moves.slice(0, at)).toEqual(readGame(won.input).value.record.moves.slice(0, at));
      expect(practice.assisted).toContain('rewind');
    });
  });
}

test('a resigned game ends as a loss', async ({ page }) => {
  await open(page, won, 'game/g', { moves: won.input.moves.slice(0, 20), resigned: true });
  await expect(page.getByRole('heading', { name: 'Andrew wins' })).toBeVisible();
  await expect(page.getByText(/^You resigned, which is a loss\. You led by/)).toBeVisible();
});

test('a shared game replays by keyboard without being kept, and Back returns to its review', async ({
  page,
}) => {
  await page.goto(`./#/shared/${await packGame(lost.input)}`);
  const replay = page.getByRole('button', { name: 'Replay the game' });
  await replay.press('Enter');
  await expect(page.getByText('The table as it was dealt.')).toBeVisible();
  await page.keyboard.press('End');
  await page.getByRole('button', { name: / 86, Andrew 102\. Show the breakdown/ }).press('Enter');
  const breakdown = page.getByRole('dialog', { name: 'The score at this point' });
  await expect(breakdown).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(breakdown).toBeHidden();
  await page.getByRole('button', { name: 'Back', exact: true }).press('Enter');
  await expect(replay).toBeFocused();
  await replay.press('Enter');
  await expect(page.getByText('The table as it was dealt.')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('dialog', { name: 'Replay' })).toBeHidden();
  await expect(page.getByRole('button', { name: 'Keep in my library' })).toBeVisible();
});

test('a piece on the highlighted board gives its full words, and its rule', async ({ page }) => {
  await open(page, won, 'game/g');
  const dialog = page.getByRole('dialog', { name: 'Final score' });
  const site = dialog.locator('[data-target="site:reno:0"]');
  await expect(site).toBeVisible();
  await site.click({ force: true });
  await dialog.getByRole('button', { name: 'Read the rule' }).click();
  await expect(page.getByRole('dialog', { name: 'Reference' })).toBeVisible();
});

test.describe('the end screen, while the library is read', () => {
  test.use({ viewport: { width: 390, height: 844 } });

  async function beforeLastMove(page) {
    await holdWorker(page);
    await openRecord(page, won.input, won.input.moves.length - 1);
    return () => makeMoves(page, turnsOf(won.input).slice(-1));
  }

  test('shows no button in a place that it then leaves', async ({ page }) => {
    const finish = await beforeLastMove(page);
    await page.evaluate(() => {
      window.sightings = [];
      new MutationObserver(() => {
        const review = document.querySelector('dialog[open] a[href^="#/review"][data-tone]');
        if (!review) return;
        const shown = review.checkVisibility({ visibilityProperty: true });
        window.sightings.push({ at: performance.now(), shown, top: review.getBoundingClientRect().top });
      }).observe(document.body, { childList: true, subtree: true, attributes: true });
    });
    await finish();
    const dialog = page.getByRole('dialog', { name: 'Final score' });
    await expect(dialog.getByRole('list', { name: 'What this game earned' })).toBeVisible();
    await expect(dialog.getByRole('link', { name: /^Next/ })).toBeVisible();
    const sightings = await page.evaluate(() => window.sightings);
    const [first, last] = [sightings[0], sightings.at(-1)];
    expect(last.top).toBeGreaterThan(first.top);
    // A machine that is slower than the screen's patience is shown it sooner, as the next test holds.
    const early = sightings.filter(({ at }) => at - first.at < 500);
    expect(early.filter(({ shown, top }) => shown && top !== last.top)).toEqual([]);
  });

  test('gives the score all the same if the library does not answer', async ({ page }) => {
    const finish = await beforeLastMove(page);
    await page.evaluate(
      () =>
        new Promise((resolve) => {
          indexedDB.open('carnegie-solo').onsuccess = ({ target }) => {
            const library = target.result.transaction('library', 'readwrite').objectStore('library');
            const keepBusy = () => (library.get('nothing').onsuccess = keepBusy);
            keepBusy();
            resolve();
          };
        }),
    );
    await finish();
    await expect(page.getByRole('link', { name: 'The full review' })).toBeVisible({ timeout: 4000 });
    await expect(page.getByRole('list', { name: 'What this game earned' })).toBeHidden();
  });
});
