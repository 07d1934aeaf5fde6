import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const AXE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');
const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** @param runOnly Tags, or the names of rules. */
export async function axeViolations(page, runOnly = WCAG) {
  // Loading axe costs a third as much as a run, so a page keeps it.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${readFileSync(AXE, 'utf8')};null`);
  return page.evaluate(async (runOnly) => {
    const { violations } = await window.axe.run({ runOnly, resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 120)} ${failureSummary}`),
    );
  }, runOnly);
}

/** Sideways scroll, text that is too small or spills from its piece, targets that are too small, rooms that overflow, and cities that overlap. */
export const layoutFaults = (page, leastTarget) =>
  page.evaluate((least) => {
    const faults = [];
    const shown = (element) =>
      element.checkVisibility({ visibilityProperty: true }) && !element.closest('.visually-hidden, [inert]');
    const name = (element) => element.dataset.target ?? element.ariaLabel ?? element.textContent;
    for (const box of [document.documentElement, document.querySelector('main')]) {
      if (box.scrollWidth > box.clientWidth) faults.push(`${box.tagName} is wider than the screen`);
    }
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode());) {
      const element = text.parentElement;
      if (!text.data.trim() || !shown(element)) continue;
      if (parseFloat(getComputedStyle(element).fontSize) < 12) faults.push(`small text: ${text.data}`);
      const range = new Range();
      range.selectNode(text);
      const own = range.getBoundingClientRect();
      const frame = (
        element.closest('button') ??
        element.closest('[aria-label="The United States"] > *') ??
        document.body
      ).getBoundingClientRect();
      if (own.left < frame.left - 1 || own.right > frame.right + 1) faults.push(`spilt text: ${text.data}`);
    }
    for (const target of [...document.querySelectorAll('button, a')].filter(shown)) {
      const { width, height } = target.getBoundingClientRect();
      // Employees stand closer where a second row of them would push a floor out of view.
      const squeezed = /^(station|lying):/.test(target.dataset.target) && width >= 22;
      if (Math.min(squeezed ? least : width, height) < least - 0.5)
        faults.push(`small target: ${name(target)} ${width}×${height}`);
    }
    for (const room of [...document.querySelectorAll('[aria-label="Company"] [data-holds]')].filter(shown)) {
      const { bottom } = room.getBoundingClientRect();
      if ([...room.children].some((part) => part.getBoundingClientRect().bottom > bottom + 1))
        faults.push(`overfull room: ${room.dataset.holds}`);
    }
    const cities = [...document.querySelectorAll('[data-city]')]
      .filter(shown)
      .map((city) => ({ city, boxes: [...city.children].map((part) => part.getBoundingClientRect()) }));
    const meet = (a, b) =>
      a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
    for (const [index, one] of cities.entries()) {
      for (const other of cities.slice(index + 1)) {
        if (one.boxes.some((a) => other.boxes.some((b) => meet(a, b))))
          faults.push(`${name(one.city)} overlaps ${name(other.city)}`);
      }
    }
    return faults;
  }, leastTarget);
