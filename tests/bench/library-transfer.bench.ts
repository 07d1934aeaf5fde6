/** Importing and exporting 5,000 games, and refusing 150 MB that is no library, in Chromium. Build first. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { withApp } from '../../tools/with-app';
import { games } from '../support/examples';

const COUNT = 5000;
const folder = mkdtempSync(join(tmpdir(), 'carnegie-'));

function fileOf(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const library = fileOf(
  'library.json',
  JSON.stringify({
    kind: 'carnegie-library',
    version: 1,
    games: Array.from({ length: COUNT }, (_, id) => ({ ...games[id % games.length].input, id: String(id) })),
  }),
);
const junk = fileOf('junk.json', Buffer.alloc(150e6, 'Dear diary, '));

await withApp(async (browser, baseURL) => {
  const page = await browser.newPage({ baseURL, serviceWorkers: 'block' });
  page.setDefaultTimeout(600_000);
  await page.goto('#/library');
  const button = (name) => page.getByRole('button', { name });
  await button('Export the library').waitFor();
  await page.evaluate(() => {
    new PerformanceObserver((list) =>
      window.tasks?.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: 'longtask' });
  });

  async function measure(name, work) {
    await page.evaluate(() => (window.tasks = []));
    const start = performance.now();
    await work();
    const time = performance.now() - start;
    await page.waitForTimeout(200);
    const longest = await page.evaluate(() => Math.max(0, ...window.tasks));
    const task = longest ? `${longest} ms, ${((100 * longest) / time).toFixed(1)}% of it` : 'under 50 ms';
    console.log(`${name}: ${(time / 1000).toFixed(2)} s; the page's longest task: ${task}`);
  }

  await measure('Refuse 150 MB of text', async () => {
    await page.getByLabel('Open a file').setInputFiles(junk);
    await page.getByText('not JSON').waitFor();
  });
  await button('OK').press('Enter');
  await measure(`Import ${COUNT} games, and list them`, async () => {
    await page.getByLabel('Open a file').setInputFiles(library);
    await page.getByText('5,000 added').waitFor();
    await page.getByText(`of ${COUNT}`).waitFor();
  });
  await button('OK').press('Enter');
  let exported;
  await measure(`Export ${COUNT} games`, async () => {
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button('Export the library').click(),
    ]);
    exported = await download.path();
  });
  if (JSON.parse(readFileSync(exported, 'utf8')).games.length !== COUNT)
    throw new Error('The export lacks games.');

  await page.getByLabel('Open a file').setInputFiles(library);
  await page.getByText(/Saving \d/).waitFor();
  await measure('Stop an import', async () => {
    await button('Stop').press('Enter');
    await page.getByText('You stopped the import').waitFor();
  });
}).finally(() => rmSync(folder, { recursive: true }));
