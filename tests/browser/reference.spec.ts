import { expect, test } from '@playwright/test';
import { fullGame } from '../support/examples';
import { axeViolations } from './support/looks';
import { openRecord } from './support/table';

for (const [colorScheme, viewport] of [
  ['light', { width: 1440, height: 900 }],
  ['dark', { width: 390, height: 844 }],
]) {
  test.describe(`${colorScheme}, ${viewport.width} px wide`, () => {
    test.use({ colorScheme, viewport });

    test('the reference can be browsed and searched, with no sideways scroll and no axe violation', async ({
      page,
    }) => {
      await page.goto('./');
      await page.getByRole('button', { name: 'Rules' }).click();
      const dialog = page.getByRole('dialog', { name: 'Reference' });
      const text = dialog.getByRole('region', { name: 'Reference text' });
      const contents = dialog.getByRole('navigation');

      await contents.getByRole('button', { name: 'Keyboard' }).click();
      await expect(text.getByRole('heading', { name: 'Keyboard' })).toBeInViewport();
      await expect(contents.locator('[aria-current=true]')).toHaveText('Keyboard');
      expect(await text.evaluate((pane) => pane.scrollWidth - pane.clientWidth)).toBe(0);
      expect(await axeViolations(page)).toEqual([]);

      await dialog.getByRole('searchbox').fill('opening staff');
      await text.getByText('See it on the board').click();
      await expect(text.locator('[data-highlighted]').last()).toBeInViewport({ ratio: 1 });
      expect(await text.evaluate((pane) => pane.scrollWidth - pane.clientWidth)).toBe(0);
      expect(await axeViolations(page)).toEqual([]);

      await dialog.getByRole('searchbox').fill('post office');
      await expect(text.getByRole('heading', { name: 'Post Office' })).toBeInViewport();
      expect(await axeViolations(page)).toEqual([]);
    });
  });
}

test('from the table, the reference opens at the thing that was asked about, and Back closes it alone', async ({
  page,
}) => {
  await openRecord(page, fullGame.input, 3);
  const dialog = page.getByRole('dialog', { name: 'Reference' });
  // The first opening loads the reference and the second does not, so they reach the page at different moments.
  for (const [about, heading] of [
    ['Andrew', 'One card a round'],
    ['the Company', 'Standing and lying'],
  ]) {
    await page.getByRole('button', { name: `Rules for ${about}` }).click();
    await expect(dialog.getByRole('heading', { name: heading })).toBeInViewport();
    await page.keyboard.press('Escape');
    await expect(dialog).toBeHidden();
    await page.waitForFunction(() => !history.state.reference);
  }

  const game = page.url();
  await page.keyboard.press('?');
  await expect(dialog).toBeVisible();
  await page.goBack();
  await expect(dialog).toBeHidden();
  await expect(page).toHaveURL(game);
});
