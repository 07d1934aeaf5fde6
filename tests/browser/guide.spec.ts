import { expect, test } from '@playwright/test';
import { afresh, byTouch, isShown, pressTwice, shown } from './support/press';
import { piece, pressPiece, showPane } from './support/table';

const MARKED = '[data-highlighted]:is([data-status="legal"], [data-status="sale"])';
const ASKED = '[data-guide-next], [data-confirm]';

const guideOf = (page) => page.getByRole('region', { name: 'Guide', exact: true });
const button = (page, name) => page.getByRole('button', { name, exact: true });

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('the task stays whole after a wrong tap and under a question, and leads back to its piece', async ({
    page,
  }) => {
    await page.goto('./#/learn');
    await pressPiece(page, 'done', byTouch);
    const task = page.getByText('Place your Housing on the marked site in Chicago.');
    await showPane(page, 'company', byTouch);
    await (await afresh(piece(page, 'room:c2'))).tap({ force: true });
    await expect(task).toBeInViewport({ ratio: 1 });
    await (await afresh(button(page, 'Show me'))).tap();
    await expect(shown(page, MARKED)).toBeInViewport({ ratio: 1 });
    await byTouch(page, MARKED);
    await expect(page.locator('[data-confirm]')).toBeVisible();
    await expect(task).toBeInViewport({ ratio: 1 });
  });

  test('double taps on what the guide shows, with no scrolling, play setup and each part of the game', async ({
    page,
  }) => {
    await page.goto('./#/learn');
    const heading = guideOf(page).getByRole('heading');
    for (let title; !(title = await heading.textContent()).includes('Over to you');) {
      if (/Andrew|slide/.test(title))
        await expect(
          shown(page, '[data-highlighted]:is([data-target="card"], [data-target="deck"])'),
        ).toBeInViewport();
      await pressTwice(shown(page, (await isShown(page, ASKED)) ? ASKED : MARKED), 'touch');
    }

    await showPane(page, 'log', byTouch);
    for (const line of [
      'You reserved',
      'Mission',
      'from the Midwest',
      'You donated',
      'You activated',
      'banks',
    ])
      await expect(page.getByRole('log')).toContainText(line);
  });
});

test('the guide holds back other moves until it is left, stays left, and Learn to play resumes it or starts again', async ({
  page,
}) => {
  await page.goto('./#/learn');
  await expect(piece(page, 'side:housing:B')).toBeDisabled();
  await piece(page, 'side:housing:B').click({ force: true });
  await button(page, 'Keep these sides').click();
  const game = page.url();
  await expect(piece(page, 'site:denver:2')).toBeDisabled();
  await button(page, 'Leave the guide').click();
  await (await afresh(button(page, 'Leave it'))).click();
  await page.reload();
  await pressPiece(page, 'site:denver:2');
  await expect(page.getByText('Reserve a Department')).toBeVisible();
  await expect(guideOf(page)).toHaveCount(0);

  await page.goto('./#/learn');
  await button(page, 'Go on with that game').click();
  await (await afresh(button(page, 'Back to lesson 2'))).click();
  await expect(guideOf(page)).toContainText('Your first project');
  await expect(page).toHaveURL(game);

  await page.goto('./#/learn');
  await button(page, 'Start again from lesson 1').click();
  await expect(guideOf(page)).toContainText('Welcome');
});
