/** A browser that is killed writes nothing more, and Chromium writes `localStorage` to the disk late. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { expect, test } from '@playwright/test';
import { fullGame } from '../support/examples';
import { gameUpTo, recordOnTable } from './support/library';
import { makeMove, openRecord, turnsOf } from './support/table';

/** What was done in the last second may be lost, and nothing else. */
const MAY_BE_LOST_MS = 1000;

/** Ends the browser and each of its helper processes at once, as a crash of the device's desktop would. */
async function kill(context) {
  const session = await context.browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const closed = context.waitForEvent('close');
  for (const { id } of processInfo) process.kill(id, 'SIGKILL');
  await closed;
}

test('a browser that is killed during steady play has every move, and every change to Your box, when it starts again', async ({
  playwright,
  launchOptions,
  baseURL,
  viewport,
}) => {
  const profile = mkdtempSync(join(tmpdir(), 'carnegie-profile-'));
  const launch = () =>
    playwright.chromium.launchPersistentContext(profile, {
      ...launchOptions,
      baseURL,
      viewport,
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
    });
  const turns = turnsOf(fullGame.input);
  const first = await launch();
  const box = await first.newPage();
  await box.goto('./#/box');
  const page = await first.newPage();
  await openRecord(page, gameUpTo(0));
  for (const turn of turns.slice(0, 12)) await makeMove(page, turn);
  await box
    .getByRole('button', { name: /^Right: / })
    .first()
    .click();
  await pause(MAY_BE_LOST_MS);
  await kill(first);

  const second = await launch();
  const again = await second.newPage();
  await again.goto('./#/game/g');
  const { moves } = await recordOnTable(again);
  await again.goto('./#/box');
  await expect(again.getByRole('button', { name: /^Yours: / })).toHaveCount(1);
  await second.close();
  rmSync(profile, { recursive: true, maxRetries: 3 });
  expect(moves).toEqual(gameUpTo(fullGame.input.moves.indexOf(turns[12].move)).moves);
});
