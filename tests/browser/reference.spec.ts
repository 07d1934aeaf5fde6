import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';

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
      expect((await new AxeBuilder({ page }).include('dialog').analyze()).violations).toEqual([]);

      await dialog.getByRole('searchbox').fill('post office');
      await expect(text.getByRole('heading', { name: 'Post Office' })).toBeInViewport();
      expect((await new AxeBuilder({ page }).include('dialog').analyze()).violations).toEqual([]);
    });
  });
}
