import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import midGame from '../fixtures/forecasts/slide-reason.json' with { type: 'json' };
import { fullGame } from '../support/examples';
import { afresh } from './support/press';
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

test('nor does anything on the table once the menu has turned animations off', async ({ page }) => {
  const session = await page.context().newCDPSession(page);
  await session.send('Animation.setPlaybackRate', { playbackRate: 0.01 });
  await openRecord(page, fullGame.input, 15);
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('switch', { name: /Animat/ }).uncheck();
  await page.keyboard.press('Escape');
  await pressPiece(page, 'row:construction');
  await pressConfirm(page);
  await expect(page.locator('[data-face]')).toBeVisible();
  // A button still brightens under the pointer.
  const moving = () => document.getAnimations().filter((each) => each.transitionProperty !== 'filter').length;
  expect(await page.evaluate(moving)).toBe(0);
});

// One rule to stop them all would be simpler, but it slows the styling of every element.
test('every animation and transition in the style sheets is only for those who welcome motion', async ({
  page,
}) => {
  const sheets = readdirSync('src', { recursive: true })
    .filter((file) => file.endsWith('.css'))
    .map((file) => ({ file, text: readFileSync(`src/${file}`, 'utf8') }));
  const moving = await page.evaluate((all) => {
    const movesIn = (rule, welcome) => [
      ...[...(rule.style ?? [])]
        .filter((property) => /^(animation-name|transition-duration|scroll-behavior)$/.test(property))
        .map(() => welcome),
      ...[...(rule.cssRules ?? [])].flatMap((inner) =>
        movesIn(inner, welcome || inner.conditionText === '(prefers-reduced-motion: no-preference)'),
      ),
    ];
    return all.flatMap(({ file, text }) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(text);
      return movesIn(sheet, false).map((welcome) => ({ file, welcome }));
    });
  }, sheets);
  expect(moving.length).toBeGreaterThan(5);
  expect(moving.filter(({ welcome }) => !welcome)).toEqual([]);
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

test('a hint opens over the planner, and its reasons are about the position as it is now', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  const moves = [...midGame.moves, { type: 'chooseAction', action: 'research' }];
  await openRecord(page, { ...midGame, moves, assisted: ['hint'] });
  const button = (name) => page.getByRole('button', { name, exact: true });
  const press = async (name) => (await afresh(button(name))).click();
  await press('Hint');
  await page.locator('[data-network]').click();
  await expect(page.getByRole('region', { name: 'Network planner' })).toBeVisible();
  await press('Hint');
  await press('Show the move');

  async function reasons() {
    await press('Why?');
    const text = await page.getByRole('dialog').locator('p').first().textContent();
    await page.keyboard.press('Escape');
    return text;
  }
  const before = await reasons();
  await expect(button('Play it')).toBeInViewport({ ratio: 1 });
  await press('Show the whole turn');
  await press('Play the whole turn');
  await press('Hint');
  await press('Show the move');
  expect(await reasons()).not.toBe(before);
});

/** Fingers that go down, move in eight steps, and lift. */
async function gesture(page, fingers) {
  const session = await page.context().newCDPSession(page);
  for (let step = 0; step <= 8; step++) {
    await session.send('Input.dispatchTouchEvent', {
      type: step ? 'touchMove' : 'touchStart',
      touchPoints: fingers(step),
    });
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('a finger drags an employee to a room, with no tap first', async ({ page }) => {
    await openRecord(page, fullGame.input, 3);
    await piece(page, 'lying:c1').tap({ trial: true });
    const [from, to] = await Promise.all(
      ['lying:c1', 'room:b2'].map((key) => piece(page, key).boundingBox()),
    );
    const along = (share) => ({
      x: from.x + from.width / 2 + share * (to.x + to.width / 2 - from.x - from.width / 2),
      y: from.y + from.height / 2 + share * (to.y + to.height / 2 - from.y - from.height / 2),
    });
    await gesture(page, (step) => [along(step / 8)]);
    await expect(page.getByRole('contentinfo')).toContainText(/from the Lobby to Commerce and Finance\?/);
  });

  test('the map comes forward, pans and pinches, and a swipe from a site places nothing', async ({
    page,
  }) => {
    await openRecord(page, fullGame.input, 1);
    const site = piece(page, 'site:chicago:3');
    await expect(site).toBeInViewport();
    const before = await site.boundingBox();
    const [x, y] = [before.x + 12, before.y + 12];
    await gesture(page, (step) => [{ x: x + step * 12, y }]);
    await expect.poll(async () => (await site.boundingBox()).x).toBeGreaterThan(before.x + 40);
    await page.getByRole('group', { name: 'The United States' }).evaluate(
      (map) =>
        new Promise((resolve) => {
          map.addEventListener('scrollend', resolve);
          setTimeout(resolve, 1500);
        }),
    );
    await gesture(page, (step) =>
      [-1, 1].map((side, id) => ({ id, x: 195 + side * (40 + step * 12), y: 350 })),
    );
    await expect.poll(async () => (await site.boundingBox()).width).toBeGreaterThanOrEqual(44);
    await expect(page.getByRole('contentinfo')).toContainText('Place your first Housing, free');
  });
});
