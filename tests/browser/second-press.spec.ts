import { expect, test } from '@playwright/test';
import { fullGame } from '../support/examples';
import { pressInARow, pressTwice } from './support/press';
import { openRecord, piece, pressConfirm } from './support/table';

const heading = (page) => page.getByRole('heading', { level: 1 });
const button = (page, name) => page.getByRole('button', { name, exact: true });

test('neither a double click nor a held key runs through a warning, and a later press answers it', async ({
  page,
}) => {
  await openRecord(page, fullGame.input, 10);
  await pressTwice(piece(page, 'done'));
  await expect(page.locator('[data-confirm]')).toBeVisible();
  await page.keyboard.press('Escape');
  await piece(page, 'done').focus();
  for (let repeats = 0; repeats < 4; repeats++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expect(heading(page)).toHaveText('Setup');
  await pressConfirm(page);
  await expect(heading(page)).not.toHaveText('Setup');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('a double tap on Resign only asks, beside a name of any length', async ({ page }) => {
    await openRecord(page, { ...fullGame.input, name: 'W'.repeat(120) }, 15);
    await button(page, 'Menu').tap();
    await expect(page.getByRole('link', { name: 'Replay so far' })).toBeInViewport({ ratio: 1 });
    await button(page, 'Resign').scrollIntoViewIfNeeded();
    await pressTwice(button(page, 'Resign'), 'touch');
    await expect(button(page, 'Play on')).toBeFocused();
  });

  test('three and four taps in a row are one gesture, however long they take in all', async ({ page }) => {
    await openRecord(page, fullGame.input, 10);
    await pressInARow(piece(page, 'done'), 'touch', [0, 0.3, 0.6, 0.9]);
    await expect(page.locator('[data-confirm]')).toBeVisible();
    await expect(heading(page)).toHaveText('Setup');
  });

  test('a double tap opens a dialog and leaves it open, and a tap on its backdrop closes it', async ({
    page,
  }) => {
    await openRecord(page, fullGame.input, 15);
    await pressTwice(button(page, 'Menu'), 'touch');
    await expect(page.getByRole('dialog', { name: 'Menu' })).toBeVisible();
    await page.touchscreen.tap(2, 420);
    await expect(page.getByRole('dialog')).toHaveCount(0);
  });
});
