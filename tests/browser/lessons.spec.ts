import { expect, test } from '@playwright/test';
import { readGame } from '../../src/records';
import { CELL, choose, DONE, play } from '../support/arrange';
import { fullGame } from '../support/examples';
import { lines, onDisk } from './support/library';
import {
  button,
  expectSoundInBothThemes,
  holdWorker,
  passing,
  playFrom,
  stateAfter,
  THINKING,
  verdict,
} from './support/practice';
import { afresh } from './support/press';
import { visitWith } from './support/saves';

/** Three stand for Research, and then all nine study goes unspent, which any coach must fault. */
function wastedRound() {
  const { record } = readGame(fullGame.input).value;
  const walk = { type: 'move', from: CELL.lobby, to: CELL.research };
  const standUp = (station) => ({ type: 'activate', cell: CELL.research, station });
  const reserved = record.moves.findIndex(({ type }) => type === 'reserve') + 1;
  const setup = [...record.moves.slice(0, reserved), walk, walk, DONE, standUp(1), standUp(2), DONE];
  const start = stateAfter(record, setup);
  const moves = [...setup, choose('research'), ...passing(play(start, choose('research')))];
  return { ...record, id: 'g', moves, resigned: true };
}

const DAY_MS = 24 * 60 * 60 * 1000;

test('a game is reviewed by itself, and its mistake is failed, put right, and comes back the next day', async ({
  page,
}) => {
  const game = wastedRound();
  const card = page.getByRole('region', { name: 'What to take from this game' });
  const lesson = card.getByRole('listitem').filter({ has: page.getByRole('heading', { name: 'Round 1' }) });

  await test.step('the review starts at the end screen, can be cancelled, and is kept', async () => {
    const release = await holdWorker(page);
    const started = page.waitForRequest('**/worker*');
    await visitWith(page, 'game/g', [game]);
    await started;
    await page.getByRole('link', { name: 'The full review' }).click();
    await (await afresh(button(card, 'Cancel'))).click();
    release();
    await (await afresh(button(card, 'Review the game'))).click();
    await expect(page.getByRole('row', { name: /^Score / })).toBeVisible(THINKING);
    await expect(card.getByRole('progressbar')).toBeHidden(THINKING);
    await expect(lesson).toBeVisible();
    await expect(page.getByRole('slider', { name: 'Round of the review' })).toHaveAttribute(
      'aria-valuetext',
      /This round cost \d+ ± \d+ VP/,
    );
    await expectSoundInBothThemes(page, 'the review');

    await page.route('**/worker*', (route) => route.abort());
    await page.reload();
    await expect(lesson).toBeVisible();
    await expect(page.getByRole('row', { name: /^Score / })).toBeVisible();
    await page.unrouteAll();
  });

  await test.step('the replay marks the mistake, and switches between the two turns', async () => {
    await lesson.getByRole('link', { name: 'See it' }).click();
    await expect(page.locator('[data-mistake]').first()).toBeAttached();
    await expect(page.getByRole('list', { name: 'The better turn' })).toBeVisible();
    await (await afresh(button(page, 'Your turn'))).click();
    await expect(page.getByText('Your turn: no move was made.')).toBeVisible();
    await expectSoundInBothThemes(page, 'the replay');
    await page.goBack();
  });

  const { rounds } = (await onDisk(page, 'data:game.review:g')).value;
  const { from, yours, better } = rounds[1].mistake;
  const tryMoves = (moves) => playFrom(page, game, game.moves.slice(0, from), moves);

  await test.step('a retry fails with the same turn, and passes with the lesson’s', async () => {
    await lesson.getByRole('link', { name: 'Find a better turn' }).click();
    await expect(page.getByText(/There are about \d+ VP to recover/)).toBeVisible();
    await expect(page.getByText('No try counts until it comes back tomorrow.').last()).toBeVisible();
    await expectSoundInBothThemes(page, 'the opening of a retry');
    await (await afresh(button(page, 'To the table'))).click();
    await expect(page.locator('[data-highlighted]')).toHaveCount(0);
    await tryMoves(yours);
    await expect(verdict(page)).toContainText('That recovers nothing yet.', THINKING);
    await expect(button(page, 'Show me')).toBeVisible();
    await expectSoundInBothThemes(page, 'a failed retry');
    await (await afresh(button(page, 'Retry'))).click();
    await tryMoves(better);
    await expect(verdict(page)).toHaveText(/^You recovered all of the lesson’s \d+ VP\.$/, THINKING);
    await page.goto('./#/library');
    await expect(lines(page)).toHaveCount(1);
  });

  await test.step('it is due tomorrow, and does not count once its moves are asked for', async () => {
    await page.goto('./#/puzzles');
    await expect(page.getByText(/from your own games will come back here/)).toBeVisible();
    await page.clock.setFixedTime(Date.now() + 1.05 * DAY_MS);
    await page.reload();
    await page.getByRole('link', { name: /^Put it right/ }).click();
    const brief = page.getByRole('dialog', { name: /^From a game of yours/ });
    await expect(brief).toContainText('Your first try counts');
    await (await afresh(button(brief, 'What to change'))).click();
    await expect(brief).toContainText('No try counts until it comes back tomorrow.');
  });
});
