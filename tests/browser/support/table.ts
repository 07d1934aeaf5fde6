/** Plays on the real table, as a player does. */
import { expect } from '@playwright/test';
import { panesHolding } from '../../../src/ui/board/layout/panes';
import { gesturesFor, turnsOf } from '../../support/gestures';

export { turnsOf };

export const piece = (page, key) => page.locator(`[data-target="${key}"]:visible`).last();

/** Opens a record from the home screen, with its first `moves` moves made. */
export async function openRecord(page, record, moves = record.moves.length) {
  const buffer = Buffer.from(JSON.stringify({ ...record, moves: record.moves.slice(0, moves) }));
  await page.goto('./');
  await page
    .getByLabel('Open a file')
    .setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer });
  await expect(page).toHaveURL(/#\/(game|review)\//);
  await expect(page.locator('main')).toBeVisible();
}

export const byMouse = (_, locator) => locator.click();
export const byTouch = (_, locator) => locator.tap();

/** Makes one move with `press`, turning to the part of the table that holds each piece, and confirms it if asked. */
export async function makeMove(page, { table, move }, press = byMouse) {
  for (const target of gesturesFor(table, move)) {
    const locator = piece(page, target.join(':'));
    if ((await locator.count()) === 0) {
      const [pane] = panesHolding([target]);
      if (pane) await press(page, page.locator(`[data-pane-button="${pane}"]:visible`));
    }
    await press(page, locator);
  }
  const confirm = page.locator('[data-confirm]');
  if (await confirm.count()) await press(page, confirm);
}

export async function makeMoves(page, turns, press = byMouse) {
  await expect(page.getByRole('region', { name: 'Company', includeHidden: true })).toBeAttached();
  for (const turn of turns) await makeMove(page, turn, press);
}

/** The scores in the bar along the top. */
export const expectScores = (page, you, andrew) =>
  expect(
    page.getByRole('button', { name: `You ${you}, Andrew ${andrew}.`, includeHidden: true }),
  ).toBeAttached();
