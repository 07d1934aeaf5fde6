/** Retakes the README's pictures and the preview of a link: `npm run build && npm run tool tools/screenshots.ts`. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { BrowserContextOptions, Page } from '@playwright/test';
import { must, type Move } from '../src/engine';
import type { GameRecord } from '../src/records';
import { withApp } from './with-app';

function coachGame(): GameRecord {
  const folder = mkdtempSync(join(tmpdir(), 'carnegie-'));
  const flags = '--player coach --difficulty normal --games 1 --seed readme --out'.split(' ');
  execFileSync(process.execPath, ['lib/carnegie-solo.js', 'simulate', ...flags, folder]);
  const text = readFileSync(join(folder, must(readdirSync(folder)[0], 'record')), 'utf8');
  rmSync(folder, { recursive: true });
  return JSON.parse(text) as GameRecord;
}

const game = { ...coachGame(), guest: undefined, name: undefined };

/** The best of the example games, which leaves a review something to teach. */
function weakerGame(): GameRecord {
  const examples = JSON.parse(readFileSync('tests/fixtures/examples/games.json', 'utf8')) as {
    input: GameRecord;
    expect: { you: { total: number } };
  }[];
  const base = examples.filter(({ input }) => input.pool === 'base');
  return must(base.sort((a, b) => b.expect.you.total - a.expect.you.total)[0], 'example').input;
}

/** The game up to a move of a type, some share of the way through all of them. */
function before(type: Move['type'], share: number): GameRecord {
  const indexes = game.moves.flatMap((move, index) => (move.type === type ? index : []));
  return { ...game, moves: game.moves.slice(0, must(indexes[Math.floor(indexes.length * share)], type)) };
}

await withApp(async (browser, baseURL) => {
  async function shoot(
    name: string,
    record: GameRecord,
    options: BrowserContextOptions,
    pose?: (page: Page) => Promise<void>,
  ) {
    const page = await browser.newPage({
      baseURL,
      serviceWorkers: 'block',
      reducedMotion: 'reduce',
      ...options,
    });
    const buffer = Buffer.from(JSON.stringify(record));
    await page.goto('./');
    await page
      .getByLabel('Open a file')
      .setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer });
    await page.waitForURL(/#\/(game|review)\//);
    await pose?.(page);
    await page.waitForLoadState('networkidle');
    await page.waitForTimeout(1000);
    await page.screenshot({ path: `docs/pictures/${name}.png` });
    await page.close();
  }
  const viewport = { width: 1440, height: 900 };
  const phone = {
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
    deviceScaleFactor: 1.5,
  };
  await shoot('table', before('buildProject', 0.75), { viewport });
  await shoot('phone', before('activate', 0.7), { ...phone, colorScheme: 'dark' });
  await shoot('review', weakerGame(), { viewport }, async (page) => {
    await page.evaluate(() => void (location.hash = location.hash.replace('game', 'review')));
    await page.getByRole('columnheader', { name: 'Par', exact: true }).waitFor({ timeout: 120_000 });
    await page.getByRole('progressbar').waitFor({ state: 'detached', timeout: 120_000 });
  });

  const home = await browser.newPage({
    baseURL,
    serviceWorkers: 'block',
    viewport: { width: 1200, height: 630 },
  });
  await home.goto('./', { waitUntil: 'networkidle' });
  await home.screenshot({ path: 'public/preview.jpg', quality: 85 });
});
