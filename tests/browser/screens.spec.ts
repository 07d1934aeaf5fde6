import { expect, test } from '@playwright/test';
import { dayOf, seedOfDay } from '../../src/store/library/days';
import { games, sheets } from '../support/examples';
import { gameUpTo, onDisk, pickFile, stock } from './support/library';
import { axeViolations } from './support/looks';

/** Whatever scrolls sideways, is written too small, or is too small to press. */
const misfits = (page, target) =>
  page.evaluate((target) => {
    const found = [];
    for (const element of document.querySelectorAll('html, body *')) {
      if (!element.checkVisibility()) continue;
      const { fontSize, overflowX } = getComputedStyle(element);
      const name = `${element.tagName} ${element.textContent.slice(0, 30)}`;
      const scrolls = overflowX === 'auto' || element === document.documentElement;
      if (scrolls && element.scrollWidth > element.clientWidth) found.push(`scrolls: ${name}`);
      const hasText = [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE);
      if (hasText && parseFloat(fontSize) < 12) found.push(`small text: ${name}`);
      if (!element.matches('a, button, input')) continue;
      const { width, height } = (element.closest('label') ?? element).getBoundingClientRect();
      if (Math.round(Math.min(width, height)) < target) found.push(`small target: ${name}`);
    }
    return found;
  }, target);

for (const [colorScheme, viewport, touch] of [
  ['light', { width: 1920, height: 1080 }, false],
  ['dark', { width: 390, height: 844 }, true],
]) {
  test.describe(`${colorScheme}, ${viewport.width} px wide`, () => {
    test.use({ colorScheme, viewport, hasTouch: touch, isMobile: touch });

    test('the screens around the table fit, and have no axe violation', async ({ page }) => {
      async function check(text) {
        await expect(page.getByText(text).first()).toBeVisible();
        expect(await misfits(page, touch ? 44 : 24), text).toEqual([]);
        expect(await axeViolations(page), text).toEqual([]);
      }

      const playing = gameUpTo(30, { name: 'W'.repeat(120), assisted: ['hint', 'rewind'] });
      await stock(page, [
        playing,
        ...games.slice(0, 4).map(({ name, input }) => ({ ...input, id: name, seed: seedOfDay(dayOf()) })),
        sheets[0].input,
      ]);
      await onDisk(page, 'saved:bad', 'garbage');
      await page.reload();
      await check('Damaged save');
      await page.getByRole('button', { name: /^Rename, export or share W/ }).click();
      await check('Play this deal again');
      await page.goto('./#/stats');
      await check('Where your points come from');
      await page.goto('./#/practice');
      await check('Review today’s deal');
      await page.goto('./#/new');
      await check('Your rival');
      await page.goto('./#/game/bad');
      await check('This save is damaged');
      await page.goto('./#/');
      await check('Continue playing');
      await page.getByRole('button', { name: 'Keep them safe' }).click();
      await check('Keep a copy');
      await page.keyboard.press('Escape');
      await page.getByRole('button', { name: 'Settings' }).click();
      await check('Ask before forfeiting');
      await page.keyboard.press('Escape');
      await pickFile(page, '{');
      await check('The file was not opened');
    });
  });
}

test('the chosen theme applies at once, and after a reload', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('radio', { name: 'Dark' }).check();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await page.reload();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
});
