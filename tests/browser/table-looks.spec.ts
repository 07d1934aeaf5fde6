import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { CELLS } from '../../src/engine';
import { readGame } from '../../src/records';
import { PANES } from '../../src/ui/board/layout/panes';
import { fullGame } from '../support/examples';
import { axeViolations, layoutFaults } from './support/looks';
import { byTouch, isShown, pressTwice } from './support/press';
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

for (const [touch, viewport] of [
  [true, { width: 390, height: 844 }],
  [false, { width: 1440, height: 900 }],
]) {
  test.describe(touch ? 'by touch' : 'by mouse', () => {
    test.use({ hasTouch: touch, isMobile: touch, viewport });

    test('a crowded table and the first step have legible text, and targets that are large enough', async ({
      page,
    }) => {
      for (const [record, moves] of [[crowded], [fullGame.input, 0]]) {
        await openRecord(page, record, moves);
        if (touch) {
          await showPane(page, 'map');
          for (const zoom = page.getByLabel('Zoom in', { exact: true }); await zoom.isEnabled();)
            await zoom.click();
        }
        await eachPane(page, async (pane) =>
          expect(await layoutFaults(page, touch ? 44 : 24), pane).toEqual([]),
        );
      }
    });
  });
}

test('empty floors fold, and give their room to those with Departments', async ({ page }) => {
  const height = async (cell) => (await piece(page, `room:${cell}`).boundingBox()).height;
  await openRecord(page, fullGame.input, 3);
  expect(await height('c2')).toBeGreaterThan(3 * (await height('c4')));
  await pressPiece(page, 'lying:c1');
  await pressPiece(page, 'room:c4');
  await expect(piece(page, 'lying:c4')).toBeInViewport({ ratio: 1 });
  await openRecord(page, fullGame.input, 126);
  expect(await height('c4')).toBeGreaterThan(2 * (await height('c3')));
});

test('while the sides and the reserve are chosen, the donations and each tile’s effect are in view', async ({
  page,
}) => {
  for (const moves of [0, 2]) {
    await openRecord(page, fullGame.input, moves);
    await expect(piece(page, 'donation:health-east')).toBeInViewport({ ratio: 1 });
    await expect(piece(page, 'tile:6')).toContainText('Pay up to 3 goods');
    await expect(piece(page, 'tile:16')).toBeInViewport({ ratio: 1 });
    await showPane(page, 'map');
    await expect(page.locator('[data-city="chicago"]')).toBeInViewport();
  }
});

test('a tablet shows them too, either way round', async ({ page }) => {
  for (const [width, height] of [
    [768, 1024],
    [1024, 768],
  ]) {
    await page.setViewportSize({ width, height });
    for (const moves of [0, 2]) {
      await openRecord(page, fullGame.input, moves);
      await expect(piece(page, 'donation:health-east')).toBeInViewport({ ratio: 0.9 });
      await expect(piece(page, 'tile:6')).toContainText('up to 3 times');
      await expect(piece(page, 'tile:16')).toBeInViewport({ ratio: 0.9 });
    }
  }
});

test.describe('in a phone’s setup', () => {
  test.use({ hasTouch: true, isMobile: true });

  test('the donations and each tile’s effect stand with the sides and the reserve', async ({ page }) => {
    for (const [width, height, least] of [
      [390, 844, 44],
      [360, 640, 28],
      [844, 390, 28],
    ]) {
      await page.setViewportSize({ width, height });
      for (const moves of [0, 2]) {
        await openRecord(page, fullGame.input, moves);
        for (const key of ['donation:health-east', 'tile:16'])
          await expect(piece(page, key)).toBeInViewport({ ratio: 0.9 });
        await expect(piece(page, 'tile:6').getByText('up to 3 times').first()).toBeInViewport();
        expect(await layoutFaults(page, least)).toEqual([]);
      }
    }
  });

  test('a side’s letter turns its tab over, and a second tap does not turn it back', async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 664 });
    await openRecord(page, fullGame.input, 0);
    for (const pane of ['log', 'regions']) await showPane(page, pane, byTouch);
    const raisedLimit = piece(page, 'side:public:B').getByText('+3');
    await expect(raisedLimit).toBeHidden();
    await pressTwice(piece(page, 'side:public:B'), 'touch');
    await expect(raisedLimit).toBeInViewport({ ratio: 1 });
    await expect(piece(page, 'side:public:B')).toHaveAttribute('aria-pressed', 'true');
    await expect(piece(page, 'donation:health-east')).toBeInViewport({ ratio: 0.9 });
    expect(await axeViolations(page)).toEqual([]);
    await expectOtherThemeSound(page);
  });
});

test('the narrowest phone opens on the whole map, and so does a tablet under its Timeline', async ({
  page,
}) => {
  await openRecord(page, crowded);
  for (const [width, height, pane] of [
    [320, 568, 'map'],
    [568, 320, 'map'],
    [1024, 768, 'round'],
  ]) {
    await page.setViewportSize({ width, height });
    await showPane(page, pane);
    for (const city of ['San Francisco', 'Seattle', 'Boston', 'New Orleans'])
      await expect(page.locator('[data-city]').getByText(city)).toBeInViewport({ ratio: 0.95 });
  }
});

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
