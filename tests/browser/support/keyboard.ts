import { expect } from '@playwright/test';

const KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** Where the focus is from the element: its offset, and whether it comes earlier in the Tab order. */
const bearing = (locator) =>
  locator.evaluate((element) => {
    const active = document.activeElement;
    if (active === element) return null;
    const [from, to] = [active, element].map((each) => each.getBoundingClientRect());
    return {
      x: to.left + to.width / 2 - from.left - from.width / 2,
      y: to.top + to.height / 2 - from.top - from.height / 2,
      back: Boolean(active.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_PRECEDING),
    };
  });

/** Reaches an element with the arrow keys while they get nearer, then with Tab, and presses Enter on it. */
export async function byKeyboard(page, locator) {
  let nearest = Infinity;
  for (let presses = 0, way; (way = await bearing(locator)); presses++) {
    if (presses > 120) throw new Error(`The keyboard cannot reach ${locator}.`);
    const distance = Math.hypot(way.x, way.y);
    const [arrow] = Object.entries(KEYS).sort(
      ([, a], [, b]) => (b[0] - a[0]) * way.x + (b[1] - a[1]) * way.y,
    )[0];
    await page.keyboard.press(distance < nearest ? arrow : way.back ? 'Shift+Tab' : 'Tab');
    nearest = distance < nearest ? distance : 0;
  }
  expect(await locator.evaluate((element) => getComputedStyle(element).outlineStyle)).not.toBe('none');
  await page.keyboard.press('Enter');
}
