import { expect } from '@playwright/test';
import { axeViolations } from './looks';

/** A theme changes colours alone, and these are axe's rules that read them. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/** Axe finds nothing in the theme that the device does not ask for. */
export async function expectOtherThemeSound(page, { colorScheme = 'light' } = {}) {
  await page.emulateMedia({ colorScheme: colorScheme === 'dark' ? 'light' : 'dark' });
  expect.soft(await axeViolations(page, COLOUR_RULES), 'the other theme').toEqual([]);
  await page.emulateMedia({ colorScheme });
}
