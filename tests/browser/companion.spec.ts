import { expect, test } from '@playwright/test';
import { ACTIONS, chooserOf, dealGame, ROUNDS, setupOf } from '../../src/engine';
import {
  dealtCompanionGame,
  followGame,
  withAction,
  withFactToggled,
  withNextRound,
} from '../../src/engine/companion/game';
import { questionsIn } from '../../src/engine/companion/questions';
import { readGame } from '../../src/records';
import { newSheet } from '../../src/store/box/newSheet';
import { withCompanionDraft } from '../../src/store/companion/draft';
import { factWords, orderWords } from '../../src/words/companion';
import { andrewTurnsOf, isTrueOf } from '../support/companion';
import { fullGame } from '../support/examples';
import { DEVICES, expectBreakdown, expectSound } from './support/explained';
import { lines } from './support/library';
import { typeTotals } from './support/pad';
import { expectOtherThemeSound } from './support/themes';
import { afresh, byTouch, pressTwice } from './support/press';
import { visitWith } from './support/saves';
import { pressPiece } from './support/table';

const [desktop, phone] = DEVICES;
const { record, state } = readGame(fullGame.input).value;
const dealt = dealtCompanionGame(setupOf(record));

/** Of ten Expert games, the round of each action that has most to read. */
function fullestRounds() {
  const fullest = {};
  for (let deal = 0; deal < 10; deal++) {
    let game = dealtCompanionGame(dealGame({ seed: `full-${deal}`, difficulty: 'expert', pool: 'open' }));
    for (let round = 1; round <= ROUNDS; round++) {
      game = withNextRound(game);
      if (chooserOf(round) === 'you')
        game = withAction(game, ACTIONS[(deal + (round >> 1)) % ACTIONS.length]);
      const followed = followGame(game);
      const { length } = JSON.stringify([
        orderWords(followed.state, followed.history.at(-1)),
        questionsIn(game, followed),
      ]);
      const { action } = followed.state.turn;
      if (length > (fullest[action]?.length ?? 0)) fullest[action] = { game, length };
    }
  }
  return Object.values(fullest).map(({ game }) => game);
}

const button = (page, name) => page.getByRole('button', { name });
const expectRound = (page, round) =>
  expect(page.getByRole('heading', { level: 1 })).toHaveText(`Round ${round} of 20`);

test.describe('by touch on a phone', () => {
  test.use(phone);

  test('a whole game, with a reload and an undo, ends on the pad in the right score', async ({ page }) => {
    const tap = async (name) => (await afresh(button(page, name))).tap();
    await page.addInitScript(() => {
      navigator.wakeLock.request = async () => (
        (window.awake = true),
        { release: () => (window.awake = false) }
      );
    });
    await visitWith(page, 'companion/c', [
      { ...withCompanionDraft(newSheet(), { game: dealt, entered: false, ticked: [] }), id: 'c' },
    ]);
    await expect(button(page, 'Start the game')).toBeVisible();
    await expectSound(page, phone, 'the checklist');
    await expectOtherThemeSound(page, phone);
    await tap('Start the game');

    let game = dealt;
    let answers = 0;
    for (const [index, { before, action }] of andrewTurnsOf({
      setup: setupOf(record),
      moves: record.moves,
    }).entries()) {
      const round = index + 1;
      await expectRound(page, round);
      if (round === 5) {
        await pressPiece(page, `row:${action === 'hr' ? 'research' : 'hr'}`, byTouch);
        await pressTwice(button(page, 'Undo'), 'touch');
        await expect(page.getByText('You choose the action')).toBeVisible();
        await expectRound(page, round);
      }
      game = withNextRound(game);
      if (action) {
        game = withAction(game, action);
        await pressPiece(page, `row:${action}`, byTouch);
      }
      const nextTruth = () =>
        questionsIn(game, followGame(game)).find(({ fact, told }) => !told && isTrueOf(before, fact));
      for (let truth; (truth = nextTruth()); answers++) {
        game = withFactToggled(game, truth.fact);
        await pressTwice(button(page, factWords(game, truth.fact)), 'touch');
        await expect(button(page, factWords(game, truth.fact))).toHaveAttribute('aria-pressed', 'true');
        if (answers > 0) continue;
        await expectSound(page, phone, 'a round');
        await expectOtherThemeSound(page, phone);
      }
      if (round === 11) {
        const told = await page.locator('main').innerText();
        await page.reload();
        await expect(page.locator('main')).toHaveText(told, { useInnerText: true });
        expect(await page.evaluate(() => window.awake)).toBe(true);
      }
      if (round === 7) await pressTwice(button(page, 'Next round'), 'touch');
      else await byTouch(page, '[data-onward]');
    }
    expect(answers).toBeGreaterThan(0);

    await expect(page).toHaveURL(/#\/pad\/c$/);
    expect((await typeTotals(page, state)).taps).toBeLessThanOrEqual(15);
    await expectBreakdown(page, fullGame.expect);
    expect(await page.evaluate(() => window.awake)).toBe(false);
    await page.getByRole('link', { name: 'Library' }).click();
    await expect(lines(page)).toHaveText([
      new RegExp(`${fullGame.expect.you.total}.*${fullGame.expect.andrew.total}`),
    ]);
    await expect(lines(page)).toContainText('With the box');
    await page.getByRole('link', { name: 'Statistics' }).click();
    await expect(page.getByRole('radio', { name: /^With the box/ })).toBeChecked();
  });

  test('the rounds that ask and tell most are on one screen, from 360×640 either way round', async ({
    page,
  }) => {
    for (const [index, game] of fullestRounds().entries()) {
      const id = `full-${index}`;
      const last = await page.$('main');
      await visitWith(page, `companion/${id}`, [
        { ...withCompanionDraft(newSheet(), { game, entered: false, ticked: [] }), id },
      ]);
      await last?.waitForElementState('hidden');
      await expect(page.getByRole('group', { name: 'Tap whatever is so' })).toBeVisible();
      for (const [width, height] of [
        [360, 640],
        [640, 360],
        [390, 844],
        [844, 390],
      ]) {
        await page.setViewportSize({ width, height });
        const hidden = await page.locator('main').evaluate((main) => main.scrollHeight - main.clientHeight);
        expect.soft(hidden, `${id} at ${width}×${height}`).toBe(0);
      }
    }
  });
});

test.describe('on a phone’s side, by keyboard', () => {
  test.use({ ...desktop, viewport: { width: 844, height: 390 } });

  test('a round is on one screen, and Enter alone leads from round to round', async ({ page }) => {
    await page.goto('./#/companion');
    await button(page, 'Set up the table').press('Enter');
    await button(page, 'Start the game').press('Enter');
    for (const next of ['Human Resources row', 'Next round', 'Next round']) {
      await expect(button(page, next)).toBeFocused();
      await page.keyboard.press('Enter');
    }
    await expectRound(page, 3);
    for (const part of ['Timeline', 'Next round'])
      await expect(page.getByLabel(part).or(button(page, part))).toBeInViewport({ ratio: 0.99 });
    await expectSound(page, desktop, 'a choice');
    await button(page, 'Log').press('Enter');
    await expect(page.getByRole('log').getByRole('heading')).toHaveText([
      /^Round 2: Andrew chose/,
      'Round 1: You chose Human Resources',
    ]);
  });
});
