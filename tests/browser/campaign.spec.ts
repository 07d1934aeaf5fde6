import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { chapterOf } from '../../src/campaign/chapters';
import { tryAt } from '../../src/campaign/tries';
import { unpackMoves } from '../../src/coach/puzzles/packing';
import { startGame } from '../../src/engine';
import { newRecord } from '../../src/records';
import { axeViolations } from './support/looks';
import { byTouch } from './support/press';
import { makeMoves, openRecord, turnsOf } from './support/table';

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

test('a short chapter starts near the end, shows its goals, and keeps the stars that it earns', async ({
  page,
}) => {
  await page.goto('./');
  await page.getByRole('link', { name: 'Campaign' }).tap();
  await expect(page.getByText('You have 0 of 57 stars')).toBeVisible();
  expect(await axeViolations(page)).toEqual([]);
  await page.goto('./#/campaign/books');
  await page.getByRole('button', { name: 'Play this chapter' }).tap();
  await page.getByRole('button', { name: /^Goals\. Win with \d+ VP from donations/ }).tap();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(3);
  expect(await axeViolations(page)).toEqual([]);

  // The same chapter, with the deck of a game that is known to earn every star.
  const proof = JSON.parse(readFileSync('tests/fixtures/campaign.json', 'utf8')).books;
  const start = tryAt(chapterOf('books'), proof.seed);
  const { moves } = unpackMoves(startGame(start.setup), proof.moves);
  const record = newRecord(start.setup, { chapter: 'books', takenOverAt: start.moves.length }, moves);
  await page.goto('./');
  await openRecord(page, record, record.takenOverAt);
  await makeMoves(
    page,
    turnsOf(record).filter(({ index }) => index >= record.takenOverAt),
    byTouch,
  );
  await page.getByRole('link', { name: 'Next chapter: Mr Scott’s clerk' }).tap();
  await expect(page.getByRole('heading', { name: 'Mr Scott’s clerk' })).toBeVisible();
  expect(await axeViolations(page)).toEqual([]);
  await page.goto('./#/campaign');
  await page.reload();
  await expect(page.getByText('You have 3 of 57 stars')).toBeVisible();
});

test('a feat that Andrew has cut off says so, and offers another try', async ({ page }) => {
  const { setup } = tryAt(chapterOf('eads'), 'cut off');
  const twists = { ...setup.twists, andrewOpening: ['dallas', 'san-antonio'] };
  await openRecord(page, newRecord({ ...setup, twists }, { chapter: 'eads' }, []));
  await page.getByRole('button', { name: /^Goals\..*Out of reach$/ }).tap();
  await page.getByRole('button', { name: 'Try the chapter again' }).tap();
  await expect(page.getByRole('button', { name: /^Goals\..*0 of 9$/ })).toBeVisible();
});
