/** Starts a test from what an earlier visit saved, which spares it the screens that an import goes through. */
import { readScorable } from '../../../src/records';
import { slotOf } from '../../../src/store/library/stored';

function entriesOf(record) {
  const id = record.id ?? 'unnamed';
  const { saved, row } = slotOf(id, readScorable(record).value);
  return [
    [`saved:${id}`, saved],
    [`row:${id}`, row],
  ];
}

const save = (entries) =>
  new Promise((resolve) => {
    const opening = indexedDB.open('carnegie-solo');
    opening.onupgradeneeded = () => opening.result.createObjectStore('library');
    opening.onsuccess = () => {
      const transaction = opening.result.transaction('library', 'readwrite');
      for (const [key, value] of entries) transaction.objectStore('library').put(value, key);
      transaction.oncomplete = resolve;
      opening.result.close();
    };
  });

/** Goes to a route with these games and sheets in the library. A page that has the app loaded keeps it. */
export async function visitWith(page, route, records) {
  const entries = records.flatMap(entriesOf);
  if (page.url() !== 'about:blank') {
    await page.evaluate(save, entries);
    await page.goto(`./#/${route}`);
    return;
  }
  const script = await page.addInitScript(save, entries);
  await page.goto(`./#/${route}`);
  await script.dispose();
}
