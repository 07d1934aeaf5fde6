import { expect, test } from '@playwright/test';
import { fullGame } from '../support/examples';
import { byKeyboard, byMouse, byTouch } from './support/press';
import { makeMoves, openRecord, turnsOf } from './support/table';

test.describe.configure({ timeout: 300_000 });

const turns = turnsOf(fullGame.input);
const [firstHalf, secondHalf] = [turns.slice(0, 80), turns.slice(80)];

async function expectFinalScore(page) {
  const end = page.getByRole('dialog', { name: 'Final score' });
  await expect(end).toContainText('You win');
  for (const side of ['you', 'andrew']) {
    const { total, lines } = fullGame.expect[side];
    await expect(end.locator(`[data-total="${side}"]`).first()).toHaveText(String(total));
    for (const [line, vp] of Object.entries(lines).filter(([, vp]) => vp)) {
      await expect(end.locator(`[data-line="${side}:${line}"]`)).toHaveText(String(vp));
    }
  }
}

/** Every piece on the table with its state, which a reload must leave as it was. */
const pieces = (page) =>
  page
    .locator('[data-target]')
    .evaluateAll((all) => all.map((piece) => piece.ariaLabel ?? piece.textContent));

async function reloadInPlace(page) {
  const before = await pieces(
    page.locator('header, [aria-label="Map"], [aria-label="Company"], [aria-label="Andrew"]'),
  );
  await page.reload();
  await expect
    .poll(() =>
      pieces(page.locator('header, [aria-label="Map"], [aria-label="Company"], [aria-label="Andrew"]')),
    )
    .toEqual(before);
}

test('a full game, by keyboard alone up to a reload and then by mouse', async ({ page }) => {
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  await openRecord(page, fullGame.input, 0);
  await makeMoves(page, firstHalf, byKeyboard);
  await reloadInPlace(page);
  await makeMoves(page, secondHalf, byMouse);
  await expectFinalScore(page);
  expect(errors).toEqual([]);
});

test.describe('on a phone', () => {
  test.use({
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
    serviceWorkers: 'allow',
  });

  test('a full game by touch, reloaded offline in the middle', async ({ page, context }) => {
    await openRecord(page, fullGame.input, 0);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await makeMoves(page, firstHalf, byTouch);
    await context.setOffline(true);
    await reloadInPlace(page);
    await makeMoves(page, secondHalf, byTouch);
    await expectFinalScore(page);
  });
});
