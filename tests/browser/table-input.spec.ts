import { expect, test } from '@playwright/test';
import { fullGame } from '../support/examples';
import { openRecord, piece, pressConfirm, pressPiece } from './support/table';

test.use({ reducedMotion: 'no-preference' });

const running = (page) =>
  page.evaluate(() => document.getAnimations().filter(({ playState }) => playState === 'running').length);

async function turnHisCard(page) {
  await openRecord(page, fullGame.input, 15);
  await pressPiece(page, 'row:construction');
  await pressConfirm(page);
}

test('an employee is dragged to a room in reach', async ({ page }) => {
  await openRecord(page, fullGame.input, 3);
  await piece(page, 'room:a1').hover({ force: true });
  await expect(page.getByRole('tooltip')).toBeVisible();
  await piece(page, 'lying:c1').dragTo(piece(page, 'room:a3'), { force: true });
  await expect(piece(page, 'lying:a3')).toHaveAccessibleName(/^1 employee lying/);
  await expect(page.getByRole('img', { name: '2 moves left' })).toBeVisible();
});

test("Andrew's turn plays out, and any key finishes it", async ({ page }) => {
  const session = await page.context().newCDPSession(page);
  await session.send('Animation.setPlaybackRate', { playbackRate: 0.01 });
  await turnHisCard(page);
  expect(await running(page)).toBeGreaterThan(0);
  await page.keyboard.press('Shift');
  expect(await running(page)).toBe(0);
});

test('nothing moves for a player who asks for reduced motion', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await turnHisCard(page);
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test('a site shows its cost, its income and its links before it is chosen, and "?" opens its rule', async ({
  page,
}) => {
  await openRecord(page, fullGame.input, 18);
  const { city, site } = fullGame.input.moves[18];
  await piece(page, `site:${city}:${site}`).hover();
  const tip = page.getByRole('tooltip');
  await expect(tip.getByRole('img', { name: /^−\d goods/ })).toBeVisible();
  await expect(tip).toContainText(/at each income\. Links with .*your network scores 3/);
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Reference' })).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('the map comes forward, pans and pinches, and a swipe from a site places nothing', async ({
    page,
  }) => {
    await openRecord(page, fullGame.input, 1);
    const site = piece(page, 'site:chicago:3');
    await expect(site).toBeInViewport();
    const before = await site.boundingBox();
    const [x, y] = [before.x + 12, before.y + 12];
    const session = await page.context().newCDPSession(page);
    const gesture = async (fingers) => {
      for (let step = 0; step <= 8; step++) {
        await session.send('Input.dispatchTouchEvent', {
          type: step ? 'touchMove' : 'touchStart',
          touchPoints: fingers(step),
        });
      }
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    };

    await gesture((step) => [{ x: x + step * 12, y }]);
    await expect.poll(async () => (await site.boundingBox()).x).toBeGreaterThan(before.x + 40);
    await page.getByRole('group', { name: 'The United States' }).evaluate(
      (map) =>
        new Promise((resolve) => {
          map.addEventListener('scrollend', resolve);
          setTimeout(resolve, 1500);
        }),
    );
    await gesture((step) => [-1, 1].map((side, id) => ({ id, x: 195 + side * (40 + step * 12), y: 350 })));
    await expect.poll(async () => (await site.boundingBox()).width).toBeGreaterThanOrEqual(44);
    await expect(page.getByRole('contentinfo')).toContainText('Place your first Housing, free');
  });
});
