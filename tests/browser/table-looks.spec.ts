import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { CELLS } from '../../src/engine';
import { readGame } from '../../src/records';
import { PANES } from '../../src/ui/board/layout/panes';
import { fullGame } from '../support/examples';
import { axeViolations, layoutFaults } from './support/looks';
import { isShown } from './support/press';
import { openRecord, piece, pressPiece, showPane } from './support/table';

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

for (const [width, height, touch] of [
  [390, 844, true],
  [820, 1180, true],
  [1280, 720],
  [1440, 900],
  [1920, 1080],
]) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: touch, isMobile: touch });

    test('a crowded table, the first step and a choice of row all fit, with legible text and targets that are large enough', async ({
      page,
    }) => {
      for (const [record, moves] of [[crowded], [fullGame.input, 0], [fullGame.input, 31]]) {
        await openRecord(page, record, moves);
        if (touch) {
          await showPane(page, 'map');
          for (const zoom = page.getByLabel('Zoom in'); await zoom.isEnabled();) await zoom.click();
        }
        await eachPane(page, async (pane) =>
          expect(await layoutFaults(page, touch ? 44 : 24), pane).toEqual([]),
        );
        for (const always of [
          piece(page, 'goods'),
          page.locator('[data-holding="money"]'),
          page.locator('footer'),
        ]) {
          await expect(always).toBeInViewport({ ratio: 1 });
        }
        if (width >= 1440 && moves !== 0)
          expect(await page.locator('main').evaluate((main) => main.scrollHeight - main.clientHeight)).toBe(
            0,
          );
      }
    });
  });
}

for (const colorScheme of ['light', 'dark']) {
  test.describe(`in ${colorScheme}`, () => {
    test.use({ colorScheme });

    test('the table, its tip, its question and its dialogs have no axe violation', async ({ page }) => {
      await openRecord(page, fullGame.input, 156);
      await pressPiece(page, 'row:research');
      await piece(page, 'room:c2').click({ force: true, position: { x: 20, y: 8 } });
      await expect(page.getByRole('button', { name: 'Read the rule' })).toBeVisible();
      expect(await axeViolations(page)).toEqual([]);
      for (const name of ['Cards', 'Menu']) {
        await page.getByRole('button', { name, exact: true }).click();
        await expect(page.getByRole('dialog')).toBeVisible();
        expect(await axeViolations(page)).toEqual([]);
        await page.keyboard.press('Escape');
      }
    });

    test('setup under the guide, and a building turn, have no axe violation', async ({ page }) => {
      await page.goto('./#/learn');
      await expect(page.getByRole('region', { name: 'Guide' })).toBeVisible();
      expect(await axeViolations(page)).toEqual([]);
      await openRecord(page, fullGame.input, 126);
      await showPane(page, 'supply');
      expect(await axeViolations(page)).toEqual([]);
      await showPane(page, 'log');
      await expect(page.getByRole('log')).toBeVisible();
      expect(await axeViolations(page)).toEqual([]);
    });
  });
}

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
