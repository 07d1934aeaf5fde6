/** Plays on the real table, as a player does. */
import { expect } from '@playwright/test';
import { panesHolding } from '../../../src/ui/board/layout/panes';
import { gesturesFor, turnsOf } from '../../support/gestures';
import { byMouse, isShown, shown } from './press';
import { visitWith } from './saves';

export { turnsOf };

const targetSelector = (key) => `[data-target="${key}"]`;

export const piece = (page, key) => shown(page, targetSelector(key));
export const pressPiece = (page, key, press = byMouse) => press(page, targetSelector(key));
export const pressConfirm = (page, press = byMouse) => press(page, '[data-confirm]');
export const showPane = (page, pane, press = byMouse) => press(page, `[data-pane-button="${pane}"]`);

let opened = 0;

/** Sits down to a saved game, with its first `moves` moves made. */
export async function openRecord(page, record, moves = record.moves.length) {
  const id = record.id ?? `game-${opened++}`;
  const last = await page.$('main');
  await visitWith(page, `game/${id}`, [{ ...record, id, moves: record.moves.slice(0, moves) }]);
  await last?.waitForElementState('hidden');
  await expect(page.locator('[data-board] [data-holds]').first()).toBeAttached();
}

/** The same from a file, by way of the home screen. */
export async function openFile(page, record, moves = record.moves.length) {
  const buffer = Buffer.from(JSON.stringify({ ...record, moves: record.moves.slice(0, moves) }));
  await page.goto('./');
  await page
    .getByLabel('Open a file')
    .setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer });
  await expect(page).toHaveURL(/#\/(game|review)\//);
  await expect(page.locator('main')).toBeVisible();
}

/** Makes one move with `press`, turning to the part of the table that holds each piece, and confirms it if asked. */
export async function makeMove(page, { table, move }, press = byMouse) {
  for (const target of gesturesFor(table, move)) {
    const key = target.join(':');
    const [pane] = panesHolding([target]);
    if (pane && !(await isShown(page, targetSelector(key)))) await showPane(page, pane, press);
    await pressPiece(page, key, press);
  }
  if (await isShown(page, '[data-confirm]')) await pressConfirm(page, press);
}

export async function makeMoves(page, turns, press = byMouse) {
  await expect(page.locator('[aria-label="Company"]')).toBeAttached();
  for (const turn of turns) await makeMove(page, turn, press);
}

/** The scores in the bar along the top. */
export const expectScores = (page, you, andrew) =>
  expect(
    page.getByRole('button', { name: `You ${you}, Andrew ${andrew}.`, includeHidden: true }),
  ).toBeAttached();
