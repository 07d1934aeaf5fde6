import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { fullGame } from '../../support/examples';
import { visitWith } from './saves';

/** The full game's first moves, under the id "g". */
export const gameUpTo = (count, notes = {}) => ({
  ...fullGame.input,
  id: 'g',
  moves: fullGame.input.moves.slice(0, count),
  ...notes,
});

export const libraryOf = (games, sheets = []) => ({ kind: 'carnegie-library', version: 1, games, sheets });

/** Picks a file on the home screen or in the library. It may be bytes, text or a value for JSON. */
export function pickFile(page, content) {
  const buffer = Buffer.from(
    typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content),
  );
  return page
    .getByLabel('Open a file')
    .setInputFiles({ name: 'file.json', mimeType: 'application/json', buffer });
}

/** Opens the library screen, with these games and sheets in it. */
export async function stock(page, records) {
  await visitWith(page, 'library', records);
  await expect(lines(page).first()).toBeVisible();
}

export const lines = (page) =>
  page.getByRole('list', { name: 'Games and score sheets' }).getByRole('listitem');

/** The text of the file that a button downloads. */
export async function downloadFrom(button) {
  const [download] = await Promise.all([button.page().waitForEvent('download'), button.click()]);
  return readFileSync(await download.path(), 'utf8');
}

/** Reads a key of the app's database, or writes it if given a value. */
export const onDisk = (page, key, value) =>
  page.evaluate(
    ([key, value]) =>
      new Promise((resolve) => {
        indexedDB.open('carnegie-solo').onsuccess = ({ target: { result: database } }) => {
          const transaction = database.transaction('library', 'readwrite');
          const store = transaction.objectStore('library');
          const request = value === undefined ? store.get(key) : store.put(value, key);
          transaction.oncomplete = () => resolve(request.result);
          database.close();
        };
      }),
    [key, value],
  );

/** The record on the table, as its menu exports it. */
export async function recordOnTable(page) {
  await page.getByRole('button', { name: 'Menu' }).click();
  const text = await downloadFrom(
    page.getByRole('dialog').getByRole('button', { name: 'Export', exact: true }),
  );
  await page.keyboard.press('Escape');
  return JSON.parse(text);
}
