import { expect } from '@playwright/test';
import { axeViolations, layoutFaults } from './looks';

export const line = (page, name) => page.locator(`[data-line="${name}"]`);

export async function expectBreakdown(page, expected) {
  for (const player of ['you', 'andrew']) {
    await expect(page.locator(`[data-total="${player}"]`)).toHaveText(String(expected[player].total));
    for (const [name, vp] of Object.entries(expected[player].lines))
      await expect(line(page, `${player}:${name}`)).toHaveText(String(vp));
  }
}

export const DEVICES = [
  { colorScheme: 'light', viewport: { width: 1280, height: 720 }, hasTouch: false, isMobile: false },
  { colorScheme: 'dark', viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
];

/** Sites reach their size by zooming, and employees take no taps here. The last two are hidden labels. */
const EXCUSED = /^small target: (site|station|lying):|^spilt text: (Rules|Settings)$/;

/** The layout fits, and axe finds nothing. */
export async function expectSound(page, { hasTouch }, what) {
  const faults = await layoutFaults(page, hasTouch ? 44 : 24);
  expect
    .soft(
      faults.filter((fault) => !EXCUSED.test(fault)),
      what,
    )
    .toEqual([]);
  expect.soft(await axeViolations(page), what).toEqual([]);
}
