/** The ways to press a control on the table. Each takes a CSS selector, and presses its last match that is shown. */
import { expect } from '@playwright/test';

export const shown = (page, selector) => page.locator(selector).filter({ visible: true }).last();

export const isShown = (page, selector) =>
  page.evaluate(
    (selector) => [...document.querySelectorAll(selector)].some((each) => each.checkVisibility()),
    selector,
  );

/** Ends the last press's gesture as a hand that moves away does, so that a script need not wait out the guard. */
const moveAway = (page) =>
  page.evaluate(() => dispatchEvent(new PointerEvent('pointermove', { clientX: -100 })));

/** For a locator that may lie where the last press was: `await (await afresh(yes)).click()`. */
export async function afresh(locator) {
  await moveAway(locator.page());
  return locator;
}

export const pressTwice = (locator, by = 'mouse') => pressInARow(locator, by, [0, 0.15]);

/** Presses the middle of a locator at each of these times, in seconds, whatever is there by then. */
export async function pressInARow(locator, by, times) {
  const page = locator.page();
  await expect(locator).toBeInViewport({ ratio: 0.9 });
  const { x, y, width, height } = await locator.boundingBox();
  const [atX, atY] = [x + width / 2, y + height / 2];
  const session = await page.context().newCDPSession(page);
  await moveAway(page);
  // The presses carry their own times, so the gap is neither waited for nor stretched by a slow machine.
  const start = Date.now() / 1000 - 0.15;
  for (const timestamp of times.map((time) => start + time)) {
    for (const down of [true, false]) {
      await (by === 'touch'
        ? session.send('Input.dispatchTouchEvent', {
            type: down ? 'touchStart' : 'touchEnd',
            touchPoints: down ? [{ x: atX, y: atY }] : [],
            timestamp,
          })
        : session.send('Input.dispatchMouseEvent', {
            type: down ? 'mousePressed' : 'mouseReleased',
            x: atX,
            y: atY,
            button: 'left',
            clickCount: 1,
            timestamp,
          }));
    }
  }
  await session.detach();
}

/** The middle of the control, if it is enabled, has stayed put for a frame, and is what a press there lands on. */
const aim = (page, selector) =>
  page.evaluate(async (selector) => {
    const control = [...document.querySelectorAll(selector)].findLast((each) => each.checkVisibility());
    if (!control) return null;
    const middle = () => {
      const { left, top, width, height } = control.getBoundingClientRect();
      return [left + width / 2, top + height / 2];
    };
    const willEnd = ({ playState, effect }) =>
      playState === 'running' && effect.getComputedTiming().endTime < Infinity;
    const spot = middle();
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    if (
      String(middle()) !== String(spot) ||
      document.getAnimations().some(willEnd) ||
      control.matches(':disabled, [aria-disabled="true"]') ||
      !control.contains(document.elementFromPoint(...spot))
    )
      return null;
    dispatchEvent(new PointerEvent('pointermove', { clientX: -100 }));
    window.pressLanded = new Promise((resolve) =>
      addEventListener('click', ({ target }) => resolve(control.contains(target)), {
        capture: true,
        once: true,
      }),
    );
    return spot;
  }, selector);

/** Presses the control if it can be pressed where it is just now, and says whether it did. */
export async function pressIfReady(page, selector, pressAt) {
  const spot = await aim(page, selector);
  if (!spot) return false;
  await pressAt(...spot);
  if (!(await page.evaluate(() => window.pressLanded))) throw new Error(`The press missed ${selector}.`);
  return true;
}

// A locator's own press searches the page in script and has several frames painted, so it is kept for a control
// that has to be waited for or scrolled to.

export async function byMouse(page, selector) {
  if (!(await pressIfReady(page, selector, (x, y) => page.mouse.click(x, y))))
    await (await afresh(shown(page, selector))).click();
}

export async function byTouch(page, selector) {
  if (!(await pressIfReady(page, selector, (x, y) => page.touchscreen.tap(x, y))))
    await (await afresh(shown(page, selector))).tap();
}

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** Where the control is from the focus, and whether it is earlier in the Tab order. With the focus, its outline. */
const bearing = (page, selector) =>
  page.evaluate((selector) => {
    const control = [...document.querySelectorAll(selector)].findLast((each) => each.checkVisibility());
    if (!control) return null;
    const active = document.activeElement;
    if (active === control) return { outline: getComputedStyle(control).outlineStyle };
    const [from, to] = [active, control].map((each) => each.getBoundingClientRect());
    return {
      x: to.left + to.width / 2 - from.left - from.width / 2,
      y: to.top + to.height / 2 - from.top - from.height / 2,
      back: Boolean(active.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_PRECEDING),
    };
  }, selector);

/** Reaches a control with the arrow keys while they get nearer, then with Tab, and presses Enter on it. */
export async function byKeyboard(page, selector) {
  let nearest = Infinity;
  for (let presses = 0; presses <= 120; presses++) {
    const way = await bearing(page, selector);
    if (!way) await shown(page, selector).waitFor();
    else if (way.outline) {
      expect(way.outline).not.toBe('none');
      return page.keyboard.press('Enter');
    } else {
      const distance = Math.hypot(way.x, way.y);
      const [arrow] = Object.entries(ARROWS).sort(
        ([, a], [, b]) => (b[0] - a[0]) * way.x + (b[1] - a[1]) * way.y,
      )[0];
      await page.keyboard.press(distance < nearest ? arrow : way.back ? 'Shift+Tab' : 'Tab');
      nearest = distance < nearest ? distance : 0;
    }
  }
  throw new Error(`The keyboard cannot reach ${selector}.`);
}
