import { expect } from '@playwright/test';
import { axeViolations } from './looks';

/** Axe finds nothing in the theme that the device does not ask for. */
export async function expectOtherThemeSound(page, { colorScheme }) {
  await page.emulateMedia({ colorScheme: colorScheme === 'dark' ? 'light' : 'dark' });
  expect.soft(await axeViolations(page), 'the other theme').toEqual([]);
  await page.emulateMedia({ colorScheme });
}
