import { expect, test } from '@playwright/test';
import { DEVICES, expectSound } from './support/explained';
import { downloadFrom, recordOnTable } from './support/library';
import { afresh, byTouch, pressTwice } from './support/press';
import { pressPiece } from './support/table';

const [, phone] = DEVICES;
test.use(phone);

test('an owner’s figures and tiles go into a new game, which a later reset leaves as it was', async ({
  page,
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

  await page.getByRole('link', { name: 'New game' }).click();
  await page.getByLabel('Where <i>Big</i> cities lies').selectOption('health-east');
  await tap(button('Start the game'));
  const figures = {
    company: { lobby: { cell: 'c1' }, finance: { cell: 'b2', stations: [0, 0, 4] } },
    donations: { 'health-east': { name: '<i>Big</i> cities', vp: 3, per: 'projects', sizes: ['major'] } },
  };
  expect(await recordOnTable(page)).toMatchObject({ version: 2, figures });

  const table = page.url();
  await page.goto('./#/box');
  expect(JSON.parse(await downloadFrom(button('Export')))).toMatchObject({ kind: 'carnegie-box', figures });
  await tap(button('Reset'));
  await tap(button('Reset it'));
  await expect(page.getByText('26 assumed figures to check.')).toBeVisible();
  await page.goto(table);
  expect((await recordOnTable(page)).figures).toEqual(figures);
});
