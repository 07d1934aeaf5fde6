import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { legalMoves, MOVE_TYPES } from '../../src/engine';
import { readGame } from '../../src/records';
import { panesHolding } from '../../src/ui/board/layout/panes';
import { draftTargets } from '../../src/ui/play/draft';
import { games, yourBox } from '../support/examples';
import { gesturesFor, turnsOf } from '../support/gestures';
import { THINKING } from './support/practice';
import { isShown, pressIfReady } from './support/press';
import { openRecord } from './support/table';

/** The least room of the layouts in which a prompt can crowd the board. Each press is made at the last. */
const TIGHTEST = [
  [1366, 650],
  [640, 360],
  [360, 640],
];
const SIZES = [[1440, 900], [1024, 768], [844, 390], ...TIGHTEST];

const shop = { ...yourBox.find(({ name }) => name === 'the standard start').input, moves: [] };
const sevenAway = JSON.parse(readFileSync('tests/fixtures/seven-away.json', 'utf8'));
const positions = [
  ...games.flatMap(({ input }) => turnsOf(input).map(({ table, index }) => ({ input, table, index }))),
  ...[shop, sevenAway].map((input) => ({ input, table: readGame(input).value.state })),
].map((position) => ({ ...position, legal: legalMoves(position.table) }));

const STEPS = {
  ...Object.fromEntries(MOVE_TYPES.map((type) => [type, (move) => move.type === type])),
  'takeIncome, with seven to bring back': (move) => move.type === 'takeIncome' && move.employees === 7,
  'takeIncome, with a cash choice': (move) => move.cash,
  'activate, on Payroll terms': (move) => move.pay,
  'work, for a region': (move) => move.region && move.type === 'work' && move.count > 1,
  'work, on a Mission': (move) => move.mission && move.take,
};

/** What is on offer but cut off, covered or off the screen. The map pans, so one of its sites will do. */
const outOfView = (page) =>
  page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    const drawn = (selector) =>
      [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
    const seen = (element) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      return [0.25, 0.75].every((share) => {
        const hit = document.elementFromPoint(left + width / 2, top + height * share);
        // A room on offer lies under its own employees.
        return hit && (element.contains(hit) || element.parentElement.contains(hit));
      });
    };
    const sites = drawn('[data-city] [data-status]');
    const pieces = drawn('main [data-status]').filter((piece) => !sites.includes(piece));
    const faults = [...pieces, ...drawn('footer :is(button, [role="status"]), header button, nav button')]
      .filter((element) => !seen(element))
      .map((element) => element.dataset.target ?? element.textContent);
    if (sites.length > 0 && !sites.some(seen)) faults.push('every site');
    if (drawn('[data-wanted]').length > 0 && sites.length + pieces.length === 0)
      faults.push('the whole part');
    return faults;
  });

async function expectInView(page, moment, sizes = TIGHTEST) {
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    expect.soft(await outOfView(page), `${moment}, at ${width}×${height}`).toEqual([]);
  }
}

const tapInPlace = (page, selector) =>
  expect.poll(() => pressIfReady(page, selector, (x, y) => page.touchscreen.tap(x, y)), selector).toBe(true);

const isDraft = (move) => draftTargets(move).length > 0;

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

async function takeStep(page, fits) {
  const count = ({ legal }) => legal.filter(fits).length;
  const { input, table, index, legal } = positions.reduce((best, other) =>
    count(other) > count(best) ? other : best,
  );
  await openRecord(page, input, index);
  await expect(page.getByRole('contentinfo')).toBeVisible();
  await expectInView(page, 'at first', SIZES);

  // Of many sites, a player takes one that can be seen.
  const inView = await page.evaluate(() =>
    [...document.querySelectorAll('[data-city] [data-status]')]
      .filter((site) => {
        const { left, top, width, height } = site.getBoundingClientRect();
        return site.contains(document.elementFromPoint(left + width / 2, top + height / 2));
      })
      .map((site) => site.dataset.target),
  );
  const move = legal.findLast(
    (move) => fits(move) && (!move.city || inView.includes(`site:${move.city}:${move.site}`)),
  );
  const gestures = gesturesFor(table, move);
  for (const target of move.city
    ? gestures.slice(gestures.findIndex(([kind]) => kind === 'site'))
    : gestures) {
    const selector = `[data-target="${target.join(':')}"]`;
    if (!(await isShown(page, selector))) {
      await tapInPlace(page, `[data-pane-button="${panesHolding([target])[0]}"]`);
      await expectInView(page, `on turning to ${target}`);
    }
    await tapInPlace(page, selector);
    const choosing = target === gestures.at(-1) ? await isShown(page, '[data-confirm]') : !isDraft(move);
    if (choosing) await expectInView(page, `after ${target}`);
  }
}

test('all that each kind of step needs is in view on every screen, with no scrolling', async ({ page }) => {
  test.slow();
  for (const [name, fits] of Object.entries(STEPS)) await test.step(name, () => takeStep(page, fits));
});

test('the mark of an assisted game takes no room from the table or the step’s name', async ({ page }) => {
  const { input, index } = positions.find(
    ({ table }) => table.round === 20 && table.step === 'event' && table.turn.action === 'construction',
  );
  await openRecord(page, input, index);
  const table = await page.locator('main').boundingBox();
  await openRecord(page, { ...input, assisted: ['hint'] }, index);
  await expect(page.getByText('Assisted', { exact: true })).toBeInViewport({ ratio: 1 });
  expect(await page.locator('main').boundingBox()).toEqual(table);
  const step = page.getByText('Construction · Event');
  expect(await step.evaluate((name) => name.scrollWidth - name.clientWidth)).toBe(0);

  for (const [width, height] of [
    [390, 844],
    [844, 390],
  ]) {
    await page.setViewportSize({ width, height });
    const round = await page.getByRole('heading', { level: 1 }).boundingBox();
    const mark = await page.getByText('Assisted', { exact: true }).boundingBox();
    expect(mark.x, `beside the round, at ${width}×${height}`).toBeGreaterThan(round.x + round.width);
  }
});

test('the shop and a hint leave the Timeline whole', async ({ page }) => {
  await openRecord(page, { ...shop, assisted: ['hint'] });
  await page.getByRole('button', { name: 'Hint' }).tap();
  await expect(page.getByRole('button', { name: 'Show the move' })).toBeVisible(THINKING);
  const spilt = await page
    .locator('[data-target^="row:"]')
    .evaluateAll((rows) =>
      rows.map(
        (row) =>
          row.lastElementChild.previousElementSibling.getBoundingClientRect().bottom >
          row.getBoundingClientRect().bottom + 1,
      ),
    );
  expect(spilt).toEqual([false, false, false, false]);
});
