import { expect, test } from '@playwright/test';
import { DEVICES, expectSound } from './support/explained';
import { downloadFrom, lines, recordOnTable } from './support/library';
import { afresh, byTouch, pressTwice } from './support/press';
import { piece, pressPiece } from './support/table';
import { expectOtherThemeSound } from './support/themes';

const [, phone] = DEVICES;
test.use(phone);

test('an owner’s figures and tiles go into a new game and its link, which a later reset leaves as they were', async ({
  page,
  browser,
}) => {
  const button = (name) => page.getByRole('button', { name });
  const tap = async (locator) => (await afresh(locator)).tap();
  await page.goto('./#/box');
  await expect(page.getByText('26 assumed figures to check.')).toBeVisible();
  await button(/^Right: Lobby/).evaluate((element) => element.scrollIntoView({ block: 'center' }));
  await pressTwice(button(/^Right: Lobby/), 'touch');
  await expect(page.getByText('25 assumed figures to check.')).toBeVisible();

  await pressPiece(page, 'room:b2', byTouch);
  await page.getByRole('textbox', { name: 'Cost of station 3, in $' }).fill('4');
  await expectSound(page, phone, 'a room');
  await tap(button('My board shows this'));
  await tap(button('Describe a tile'));
  await page.getByLabel('Its name').fill('<i>Big</i> cities');
  await page.getByRole('textbox', { name: 'VP for each' }).fill('3');
  await tap(page.getByLabel('Major cities'));
  await expect(page.getByText('3 VP for each project in a major city.')).toBeVisible();
  await expectSound(page, phone, 'a tile');
  await tap(button('Keep it'));
  await expectSound(page, phone, 'the box');
  await expectOtherThemeSound(page, phone);

  await page.getByRole('link', { name: 'New game' }).click();
  await page.getByLabel('Where <i>Big</i> cities lies').selectOption('health-east');
  await tap(button('Start the game'));
  const figures = {
    company: { lobby: { cell: 'c1' }, finance: { cell: 'b2', stations: [0, 0, 4] } },
    donations: { 'health-east': { name: '<i>Big</i> cities', vp: 3, per: 'projects', sizes: ['major'] } },
  };
  expect(await recordOnTable(page)).toMatchObject({ version: 2, figures });

  const table = page.url();
  await tap(button('Menu'));
  await tap(button('Share the deal'));
  const field = page.getByRole('dialog').getByRole('textbox');
  await expect(field).toHaveValue(/#\/deal\//);
  const link = await field.inputValue();
  await page.goto('./#/library');
  await expect(lines(page)).toContainText('Own figures');
  const { data } = JSON.parse(await downloadFrom(button('Export the library')));
  expect(data).toMatchObject([{ topic: 'box', value: { figures } }]);

  await page.goto('./#/box');
  expect(JSON.parse(await downloadFrom(button('Export')))).toMatchObject({ kind: 'carnegie-box', figures });
  await tap(button('Reset'));
  await tap(button('Reset it'));
  await expect(page.getByText('26 assumed figures to check.')).toBeVisible();
  await page.goto(table);
  expect((await recordOnTable(page)).figures).toEqual(figures);

  const friend = await browser.newPage();
  await friend.goto(link);
  await friend.getByRole('button', { name: 'Play this deal' }).click();
  expect((await recordOnTable(friend)).figures).toEqual(figures);
  await friend.close();
});

test('the Reference leads to Your box, from there as from any other screen', async ({ page }) => {
  await page.goto('./#/pad');
  for (let visit = 0; visit < 2; visit++) {
    await (await afresh(page.getByRole('button', { name: 'Rules', exact: true }))).tap();
    await page.getByRole('searchbox').fill('assumed figures');
    await (await afresh(page.getByRole('link', { name: 'Enter the figures from your box' }))).tap();
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Your box');
  }
});

test('A New Beginning opens on the standard start, refuses one too dear, has a hint, and keeps the change', async ({
  page,
}) => {
  const buy = page.getByRole('button', { name: 'Buy this start' });
  await page.goto('./#/new');
  await page.getByText('A New Beginning').tap();
  await (await afresh(page.getByRole('button', { name: 'Start the game' }))).tap();
  await expect(page.getByText('This leaves you $12.')).toBeVisible();
  await expect(page.locator('[data-target^="start:"][aria-pressed="true"] b')).toHaveText([
    '4',
    '5',
    '0',
    '6',
  ]);
  await pressTwice(piece(page, 'start:employees:7'), 'touch');
  await expect(page.getByText('That is $4 more than your $50.')).toBeVisible();
  await expect(buy).toBeHidden();
  await pressPiece(page, 'start:vp:-6', byTouch);
  await expect(page.getByText('This leaves you $8.')).toBeVisible();
  await expectSound(page, phone, 'the shop');
  for (const name of [/^Hint/, 'Show a hint', 'Show the move'])
    await (await afresh(page.getByRole('button', { name }))).tap({ timeout: 60_000 });
  await expect(page.getByRole('button', { name: 'Play it' })).toBeInViewport({ ratio: 0.99 });
  await expect(page.locator('[data-target^="start:"][data-highlighted]')).toHaveCount(4);
  await pressTwice(buy, 'touch');
  expect(await recordOnTable(page)).toMatchObject({
    version: 2,
    moves: [{ type: 'chooseStart', goods: 4, employees: 7, vp: -6, moves: 6 }],
  });
});
