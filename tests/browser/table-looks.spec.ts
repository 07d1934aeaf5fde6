import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { CELLS } from '../../src/engine';
import { readGame } from '../../src/records';
import { PANES } from '../../src/ui/board/layout/panes';
import { fullGame } from '../support/examples';
import { axeViolations, layoutFaults } from './support/looks';
import { isShown } from './support/press';
import { openRecord, piece, pressPiece, showPane } from './support/table';
import { expectOtherThemeSound } from './support/themes';

const crowded = JSON.parse(readFileSync('tests/fixtures/crowded.json', 'utf8'));

test('the crowded position has ten built Departments and all 15 employees', () => {
  const { you } = readGame(crowded).value.state;
  expect(you.company.filter(({ holds }) => holds)).toHaveLength(CELLS.length);
  expect(you.recruits).toBe(0);
});

async function eachPane(page, look) {
  for (const pane of PANES) {
    if (!(await isShown(page, `[data-pane-button="${pane}"]`))) continue;
    await showPane(page, pane);
    await look(pane);
  }
}

async function expectFit(page, { width, touch, moves }) {
  if (touch) {
    await showPane(page, 'map');
    for (const zoom = page.getByLabel('Zoom in'); await zoom.isEnabled();) await zoom.click();
  }
  await eachPane(page, async (pane) => expect(await layoutFaults(page, touch ? 44 : 24), pane).toEqual([]));
  for (const always of [piece(page, 'goods'), page.locator('[data-holding="money"]'), page.locator('footer')])
    await expect(always).toBeInViewport({ ratio: 1 });
  if (width >= 1440 && moves !== 0)
    expect(await page.locator('main').evaluate((main) => main.scrollHeight - main.clientHeight)).toBe(0);
}

for (const [touch, ...sizes] of [
  [true, [390, 844], [820, 1180]],
  [false, [1280, 720], [1440, 820], [1440, 900], [1920, 1080]],
]) {
  test.describe(touch ? 'by touch' : 'by mouse', () => {
    test.use({ hasTouch: touch, isMobile: touch });

    test('a crowded table, the first step and a choice of row all fit, with legible text and targets that are large enough', async ({
      page,
    }) => {
      for (const [record, moves] of [[crowded], [fullGame.input, 0], [fullGame.input, 31]]) {
        await openRecord(page, record, moves);
        for (const [width, height] of sizes) {
          await page.setViewportSize({ width, height });
          await test.step(`after ${moves ?? 'all'} moves, at ${width}×${height}`, () =>
            expectFit(page, { width, touch, moves }));
        }
      }
    });
  });
}

test('the table, its tip, its question, its dialogs and the guide have no axe violation in either theme', async ({
  page,
}) => {
  async function expectNoViolation(what) {
    expect.soft(await axeViolations(page), what).toEqual([]);
    await expectOtherThemeSound(page);
  }

  await page.goto('./#/learn');
  await expect(page.getByRole('region', { name: 'Guide' })).toBeVisible();
  await expectNoViolation('setup under the guide');

  await openRecord(page, fullGame.input, 126);
  await showPane(page, 'supply');
  await expectNoViolation('a building turn');
  await showPane(page, 'log');
  await expect(page.getByRole('log')).toBeVisible();
  await expectNoViolation('the log');

  await openRecord(page, fullGame.input, 156);
  await pressPiece(page, 'row:research');
  await piece(page, 'room:c2').click({ force: true, position: { x: 20, y: 8 } });
  await expect(page.getByRole('button', { name: 'Read the rule' })).toBeVisible();
  await expectNoViolation('a tip and a question');
  for (const name of ['Cards', 'Menu']) {
    await page.getByRole('button', { name, exact: true }).click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await expectNoViolation(name);
    await page.keyboard.press('Escape');
  }
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  // The colours are those checked above, so each part is checked in one theme.
  test('no part of a crowded table has an axe violation', async ({ page }) => {
    await openRecord(page, crowded);
    await eachPane(page, async (pane) => {
      await page.emulateMedia({ colorScheme: PANES.indexOf(pane) % 2 ? 'dark' : 'light' });
      expect(await axeViolations(page), pane).toEqual([]);
    });
  });
});
