/** One game for both browsers. Each gives a page that can `goto`, `reload`, `evaluate`, `clickAt` and `screenshot`. */
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@playwright/test';
import { isShown, pressIfReady } from '../browser/support/press';
import { makeMove, turnsOf } from '../browser/support/table';
import { fullGame } from '../support/examples';
import { withFirefox } from './firefox';
import { withWebKit } from './webkit';

const turns = turnsOf(fullGame.input);
const MIDDLE = turns.findIndex(({ table }) => table.round === 11);

/** Tries again until the answer is true. */
const until = (what, attempt, timeout) =>
  expect.poll(attempt, { message: what, intervals: [50], timeout }).toBe(true);
const THINKING = 240_000;
const DOUBLE_CLICK = 600;
/** Asks for a hint, and puts it away. */
const HINT = '[aria-label="Hint"]';

const scrollTo = (page, selector) =>
  page.evaluate(
    (selector) =>
      [...document.querySelectorAll(selector)]
        .findLast((each) => each.checkVisibility())
        ?.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
    selector,
  );

/** Ends the animations, as a player in a hurry does with a key. */
const hurry = (page) =>
  page.evaluate(() => {
    for (const each of document.getAnimations())
      if (each.effect.getComputedTiming().endTime < Infinity) each.finish();
  });

let lastClick = { x: 0, y: 0, time: 0 };

/** These browsers count two quick clicks on one spot as a double click, which the table does not take for a yes. */
async function clickOnce(page, x, y) {
  const wait = lastClick.time + DOUBLE_CLICK - Date.now();
  if (wait > 0 && Math.hypot(x - lastClick.x, y - lastClick.y) < 40) await sleep(wait);
  await page.clickAt(x, y);
  lastClick = { x, y, time: Date.now() };
}

const click = (page, selector) =>
  until(`${selector} can be clicked`, async () => {
    await hurry(page);
    return (await pressIfReady(page, selector, (x, y) => clickOnce(page, x, y))) || scrollTo(page, selector);
  });

const textsOf = (page, selector) =>
  page.evaluate(
    (selector) => [...document.querySelectorAll(selector)].map((each) => each.ariaLabel ?? each.textContent),
    selector,
  );

/** A page forgets this when it reloads. */
const watchForErrors = (page) =>
  page.evaluate(() => {
    window.errors = [];
    // An event with no error is a notice, such as that a ResizeObserver will be called a frame late.
    addEventListener('error', ({ error }) => error && window.errors.push(String(error)));
    addEventListener('unhandledrejection', ({ reason }) => window.errors.push(String(reason)));
  });
const expectNoErrors = async (page) => expect(await page.evaluate(() => window.errors)).toEqual([]);

async function openDeal(page) {
  await until('the home screen opens', () => isShown(page, 'label:has(input[type="file"])'));
  await page.evaluate(
    (text) => {
      const files = new DataTransfer();
      files.items.add(new File([text], 'game.json'));
      const input = document.querySelector('input[type="file"]');
      input.files = files.files;
      input.dispatchEvent(new Event('change', { bubbles: true }));
    },
    JSON.stringify({ ...fullGame.input, moves: [] }),
  );
  await until('the table opens', () => isShown(page, '[data-target="done"]'));
}

async function reloadInPlace(page) {
  const pieces = () =>
    textsOf(page, '[data-target^="site:"], [data-target^="station:"], [data-target^="row:"]');
  const before = await pieces();
  expect(before).not.toEqual([]);
  await expectNoErrors(page);
  await page.reload();
  await watchForErrors(page);
  await expect.poll(pieces).toEqual(before);
}

async function closeMenuByBackdrop(page) {
  await click(page, '[aria-label="Menu"]');
  await until('the menu opens', () => isShown(page, 'dialog[open] a'));
  await clickOnce(page, 8, 400);
  await until('its backdrop closes it', async () => !(await isShown(page, 'dialog[open]')));
}

async function askForHint(page) {
  expect(await isShown(page, '[data-highlighted]')).toBe(false);
  await click(page, HINT);
  await click(page, 'dialog[open] [data-tone="primary"]');
  const MORE = '[aria-label="The coach’s hint"] [data-tone="primary"]';
  await until('the coach gives a nudge', () => isShown(page, MORE), THINKING);
  await click(page, MORE);
  await until('the hint marks the board', () => isShown(page, '[data-highlighted]'), THINKING);
}

async function expectFinalScore(page) {
  for (const side of ['you', 'andrew']) {
    const { total, lines } = fullGame.expect[side];
    await expect.poll(() => textsOf(page, `[data-total="${side}"]`)).toEqual([String(total)]);
    for (const [line, vp] of Object.entries(lines))
      expect(await textsOf(page, `[data-line="${side}:${line}"]`), line).toEqual([String(vp)]);
  }
}

async function review(page) {
  await click(page, 'a[href*="#/review/"]');
  await until(
    'the review opens',
    async () => !(await isShown(page, 'dialog[open]')) && isShown(page, 'main summary'),
  );
  await until(
    'the coach has drawn its lessons and found par',
    async () =>
      (await textsOf(page, 'main a')).includes('Find a better turn') &&
      (await textsOf(page, 'main th')).includes('Par') &&
      !(await isShown(page, 'progress')),
    THINKING,
  );
}

for (const [name, withBrowser] of Object.entries({ Firefox: withFirefox, WebKit: withWebKit })) {
  test(`in ${name}, a game with a reload, a hint and a review ends on the right score`, ({ baseURL }) =>
    withBrowser({ width: 1440, height: 900 }, async (page) => {
      const screenshot = (moment) => page.screenshot(test.info().outputPath(`${moment}.png`));
      try {
        await page.goto(baseURL);
        await watchForErrors(page);
        await openDeal(page);
        for (const turn of turns.slice(0, MIDDLE)) await makeMove(page, turn, click);
        await reloadInPlace(page);
        await closeMenuByBackdrop(page);
        await askForHint(page);
        await screenshot('hint');
        await click(page, HINT);
        for (const turn of turns.slice(MIDDLE)) await makeMove(page, turn, click);
        await expectFinalScore(page);
        await screenshot('score');
        await review(page);
        await expectNoErrors(page);
      } finally {
        await screenshot('last');
      }
    }));
}
