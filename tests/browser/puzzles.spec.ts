import { expect, test } from '@playwright/test';
import { backIn } from '../../src/coach/deck';
import { puzzleOfDay } from '../../src/coach/puzzles/order';
import { DAY_MS } from '../../src/store/library/days';
import { opened, puzzles } from '../support/puzzles';
import { button, expectSoundInBothThemes, passing, playFrom, THINKING, verdict } from './support/practice';
import { afresh, byKeyboard, byTouch } from './support/press';

const length = ({ answer, tempting }) => answer.length + tempting.length;

/** The quickest to play of those that fit. */
const puzzleWith = (kind, fits = () => true) =>
  puzzles
    .filter((puzzle) => puzzle.kind === kind)
    .sort((a, b) => length(a) - length(b))
    .map(opened)
    .find(fits);

const tryMoves = (page, { setup, history }, moves, press) => playFrom(page, setup, history, moves, press);
const advice = (page) => page.getByRole('group', { name: 'Advice' });

test('an action is chosen by keyboard: the tempting one fails, the answer passes, and progress shows it', async ({
  page,
}) => {
  const puzzle = puzzleWith('action');
  await page.goto(`./#/puzzles/action/${puzzle.id}`);
  await tryMoves(page, puzzle, puzzle.tempting, byKeyboard);
  await expect(verdict(page)).toHaveText(
    `Not yet: that gives up about ${Math.round(puzzle.cost)} VP.`,
    THINKING,
  );
  await expect(verdict(page)).toBeFocused();
  await expect(advice(page)).toContainText('Played on to round');
  await button(page, 'Retry').press('Enter');
  await tryMoves(page, puzzle, puzzle.answer, byKeyboard);
  await expect(verdict(page)).toHaveText('Solved. That is the answer.');
  await button(page, 'Next').press('Enter');
  await expect(page).not.toHaveURL(new RegExp(puzzle.id));

  await page.goto('./#/puzzles');
  await expect(page.locator(`a[href="#/puzzles/${puzzle.theme}"]`)).toContainText(/(?<!\d)1 of \d+/);
  await expectSoundInBothThemes(page, 'the puzzles');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('a turn that does nothing is failed by the coach, and the answer is explained on the board', async ({
    page,
  }) => {
    const builds = ({ answer }) => answer.filter(({ type }) => type === 'buildProject').length;
    const puzzle = puzzleWith(
      'turn',
      (each) => builds(each) === 3 && each.cost > 15 && builds({ answer: each.tempting }),
    );
    await page.goto(`./#/puzzles/turn/${puzzle.id}`);
    await expect(advice(page)).toContainText('Play the best turn');
    await expectSoundInBothThemes(page, 'a puzzle');
    await tryMoves(page, puzzle, passing(puzzle.start), byTouch);
    await expect(verdict(page)).toContainText('Not yet', THINKING);
    await (await afresh(button(page, 'Retry'))).tap();
    await tryMoves(page, puzzle, puzzle.answer, byTouch);
    await expect(verdict(page)).toHaveText('Solved. That is the answer.');
    await expect(page.getByRole('list', { name: 'The answer' })).toContainText('Build');
    await expectSoundInBothThemes(page, 'its answer');
    await (await afresh(button(page, 'Tempting'))).tap();
    await expect(page.getByRole('list', { name: 'Tempting' })).toBeVisible();
  });

  test('the goal leaves Andrew’s next call in view', async ({ page }) => {
    const { id } = puzzleWith('action', ({ start }) => backIn(start, start.round + 1) === 'construction');
    await page.goto(`./#/puzzles/action/${id}`);
    await expect(advice(page).getByText(/Andrew picks Construction/)).toBeInViewport({ ratio: 1 });
  });

  for (const drill of ['network', 'slide'])
    test(`the ${drill} drill keeps its answer back, says why, and asks again`, async ({ page }) => {
      await page.goto(`./#/puzzles/drill/${drill}`);
      const choices = page.getByRole('group', { name: 'Your answer' }).getByRole('button');
      await expect(choices.first()).toBeInViewport();
      await expect(page.getByRole('button', { name: /Network:|No network/ })).toHaveCount(0);
      const given = await choices.first().textContent();
      await choices.first().tap();
      await expect(page.getByRole('status').last()).toContainText(
        new RegExp(`(Right: ${given}|It is \\d+ VP, not ${parseInt(given)})\\. \\w`),
      );
      await expectSoundInBothThemes(page, drill);
      await (await afresh(button(page, 'Next'))).tap();
      await expect(choices).toHaveCount(drill === 'network' ? 4 : 5);
    });
});

test.describe('on a phone on its side', () => {
  test.use({ viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true });

  test('an ending is scored exactly, and leaves no game behind', async ({ page }) => {
    const puzzle = puzzleWith('ending');
    await page.goto(`./#/puzzles/ending/${puzzle.id}`);
    await tryMoves(page, puzzle, puzzle.tempting, byTouch);
    await expect(verdict(page)).toHaveText(/^(Andrew wins by|A tie)/, THINKING);
    await (await afresh(button(page, 'Retry'))).tap();
    await tryMoves(page, puzzle, puzzle.answer, byTouch);
    await expect(verdict(page)).toHaveText(/^You win by \d+\.$/);
    await expect(button(page, 'Next')).toBeInViewport({ ratio: 1 });
    await page.goto('./#/library');
    await expect(page.getByRole('heading', { name: 'Library' })).toBeVisible();
    await expect(page.getByRole('list', { name: 'Games and score sheets' })).toHaveCount(0);
  });
});

test('the strategy page leads to puzzles, and one that is shown does not count as solved', async ({
  page,
}) => {
  await page.goto('./#/puzzles/drill/slide');
  await button(page, 'Rules').click();
  await page.getByLabel('Search the reference').fill('strategy study');
  await expect(page.getByRole('row', { name: /tabs before tracks \d+ ± \d+ VP/ })).toBeVisible();
  await expectSoundInBothThemes(page, 'the strategy');
  await page.getByRole('link', { name: 'Puzzles: Study' }).click();
  await button(page, 'Show me').press('Enter');
  await expect(verdict(page)).toContainText('The answer is worth about');
  await page.goto('./#/puzzles');
  await expect(page.getByRole('link', { name: /^The next puzzle/ })).toContainText(/(?<!\d)0 of \d+ solved/);
});

test('the day’s puzzle does not count once it was shown, even after a reload, and the hall turns to the new day', async ({
  page,
}) => {
  const isChoice = (day) => puzzleOfDay(puzzles, day).kind === 'action';
  const [shown, solved] = Array.from({ length: 50 }, (_, days) => 21_000 + days).filter(isChoice);
  const noonOf = (day) => new Date(new Date(day * DAY_MS).toISOString().slice(0, 10) + 'T12:00');
  const ticket = page.getByRole('link', { name: /^Puzzle of the day/ });
  async function answer(day) {
    const puzzle = opened(puzzleOfDay(puzzles, day));
    await tryMoves(page, puzzle, puzzle.answer);
    await expect(verdict(page)).toHaveText('Solved. That is the answer.');
    await page.goto('./#/puzzles');
  }

  await page.clock.install({ time: noonOf(shown) });
  await page.goto('./#/puzzles/daily');
  await button(page, 'Show me').click();
  await expect(page.getByText(/no try counts/)).toBeVisible();
  await page.reload();
  await expect(page.getByText(/no try counts/)).toBeVisible();
  await answer(shown);
  await expect(page.getByText(/Your rating is \d{3}\./)).toBeVisible();
  await expect(ticket).not.toContainText('Solved');

  await page.clock.fastForward((solved - shown) * DAY_MS);
  await ticket.click();
  await answer(solved);
  await expect(ticket).toContainText('Solved');
  await page.clock.fastForward(DAY_MS);
  await expect(ticket).not.toContainText('Solved');
});
