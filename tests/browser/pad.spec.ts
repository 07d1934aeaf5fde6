import { expect, test } from '@playwright/test';
import { cityOf, departmentOf, editionOf, sheetOf } from '../../src/engine';
import { readGame } from '../../src/records';
import { PROJECT_NAMES } from '../../src/words';
import { games } from '../support/examples';
import { DEVICES, expectBreakdown, expectSound, line } from './support/explained';
import { downloadFrom, lines, stock } from './support/library';
import { byTouch } from './support/press';
import { piece, pressPiece } from './support/table';

const game = games.find(({ name }) => name === 'base difficult 2');
const { state } = readGame(game.input).value;
const edition = editionOf(state);
const { you, andrew } = sheetOf(state);

const turnTo = (page, name) =>
  page.getByRole('navigation', { name: 'Parts of the sheet' }).getByRole('button', { name }).click();
const field = (page, label) => page.getByRole('textbox', { name: label, exact: true });

const [desktop, phone] = DEVICES;

test.describe('by touch on a phone', () => {
  test.use(phone);

  test('a whole game entered on the pad scores as it did in play, and is kept', async ({ page }) => {
    const press = (locator) => locator.tap();
    const tap = (...target) => pressPiece(page, target.join(':'), byTouch);
    const forAndrew = () => press(page.getByRole('radio', { name: 'Andrew’s disks' }));
    async function next(done) {
      await expectSound(page, phone, done);
      await press(page.getByRole('button', { name: /^Next:/ }));
    }

    await page.goto('./#/pad');
    for (const { id, cell } of you.departments) {
      await tap('room', cell);
      await press(page.getByRole('dialog').getByRole('button', { name: departmentOf(edition, id).name }));
    }
    const figures = {
      'VP on the track': you.track,
      'Standing employees': you.standing,
      Money: you.money,
      Goods: you.goods,
    };
    for (const [label, value] of Object.entries(figures)) await field(page, label).fill(String(value));
    await next('the Company');

    for (const { city, site, project } of state.you.projects) {
      await tap('site', city, site);
      if (cityOf(edition, city).size === 'small')
        await press(page.getByRole('dialog').getByRole('button', { name: PROJECT_NAMES[project] }));
    }
    await forAndrew();
    for (const { id, sites, firstSite } of edition.cities)
      for (const site of sites.keys())
        if (state.sites[firstSite + site] === 'andrew') await tap('site', id, site);
    await next('the map');

    for (const [region, space] of Object.entries(you.transport)) await tap('track', region, space);
    await forAndrew();
    for (const [region, space] of Object.entries(andrew.transport)) await tap('track', region, space);
    await next('the tracks');

    for (const [project, { side, space }] of Object.entries(you.tabs)) {
      await press(
        page.getByRole('group', { name: PROJECT_NAMES[project], exact: true }).getByLabel(`Side ${side}`),
      );
      await tap('tab', project, space);
    }
    await next('the tabs');

    for (const donation of you.donations) await tap('donation', donation);
    await forAndrew();
    for (const donation of andrew.donations) await tap('donation', donation);
    await next('the donations');

    for (const [pile, vp] of edition.vpCards.entries())
      await field(page, `Cards under the ${vp} VP card`).fill(String(andrew.cards[pile]));
    await field(page, 'Department tiles').fill(String(andrew.departments));
    await turnTo(page, 'Score');
    await expectBreakdown(page, game.expect);

    await turnTo(page, 'Extras');
    await field(page, 'Name in the library').fill('Kitchen table');
    await press(page.getByRole('button', { name: 'Add an adjustment for you' }));
    await field(page, 'Adjustment 1 for you').fill('New Donation');
    await field(page, 'VP of adjustment 1 for you').fill('12');
    await next('the extras');

    await page.reload();
    await expect(line(page, 'you:adjustments')).toHaveText('12');
    await expect(
      page.getByText(/^One change would have won it, unless a neutral disk was there/),
    ).toBeVisible();
    await expectSound(page, phone, 'the score');
    const exported = JSON.parse(await downloadFrom(page.getByRole('button', { name: 'Export the sheet' })));
    expect(exported).toMatchObject({
      kind: 'carnegie-sheet',
      you: { projects: you.projects, tabs: you.tabs },
      andrew,
    });
    await page.getByRole('link', { name: 'Library' }).click();
    await expect(lines(page)).toHaveText([/Kitchen table/]);
  });
});

test.describe('on a desktop', () => {
  test.use(desktop);

  test('an imported sheet opens on its score, and each part is sound and within reach of the keyboard', async ({
    page,
  }) => {
    await stock(page, [], [{ kind: 'carnegie-sheet', version: 1, id: 's', ...sheetOf(state) }]);
    await page.goto('./#/pad/s');
    await expectBreakdown(page, game.expect);
    for (const part of ['Extras', 'Andrew', 'Donations', 'Tabs', 'Tracks', 'Map', 'Company']) {
      await page.getByRole('button', { name: `Back to ${part}` }).press('Enter');
      await expect(page.locator('[aria-current="step"]')).toBeFocused();
      await expectSound(page, desktop, part);
    }
    await piece(page, 'room:a1').press('Enter');
    await expectSound(page, desktop, 'the Departments');
    await page.getByRole('dialog').getByRole('button', { name: 'Sales' }).press('Enter');
    await expect(line(page, 'you:departments')).toHaveText(String(game.expect.you.lines.departments + 2));
    await expect(piece(page, 'room:a1')).toBeFocused();
  });
});

test('two tabs on one sheet keep each other’s entries', async ({ page, context }) => {
  await page.goto('./#/pad');
  await field(page, 'Money').fill('7');
  await expect(page).toHaveURL(/#\/pad\/./);
  const other = await context.newPage();
  await other.goto(page.url());
  await turnTo(other, 'Company');
  await field(other, 'Goods').fill('3');
  await expect(field(page, 'Goods')).toHaveValue('3');
  await field(page, 'Money').fill('8');
  await expect(field(other, 'Money')).toHaveValue('8');
  await expect(field(other, 'Goods')).toHaveValue('3');
});
