import { expect, test } from '@playwright/test';
import { cityOf, departmentOf, editionOf, sheetOf } from '../../src/engine';
import { readGame } from '../../src/records';
import { PROJECT_NAMES } from '../../src/words';
import { games } from '../support/examples';
import { DEVICES, expectBreakdown, expectSound, line } from './support/explained';
import { downloadFrom, lines } from './support/library';
import { field, typeTotals } from './support/pad';
import { afresh, byTouch } from './support/press';
import { visitWith } from './support/saves';
import { piece, pressPiece } from './support/table';

const game = games.find(({ name }) => name === 'base difficult 2');
const { state } = readGame(game.input).value;
const edition = editionOf(state);
const { you, andrew } = sheetOf(state);

const partButton = (page, name) =>
  page.getByRole('navigation', { name: 'Parts of the sheet' }).getByRole('button', { name });
const turnTo = (page, name) => partButton(page, name).click();

const [desktop, phone] = DEVICES;

test.describe('by touch on a phone', () => {
  test.use(phone);

  test('a whole game entered on the pad scores as it did in play, and is kept', async ({ page }) => {
    const press = async (locator) => (await afresh(locator)).tap();
    const tap = (...target) => pressPiece(page, target.join(':'), byTouch);
    const forAndrew = () => press(page.getByRole('radio', { name: 'Andrew’s disks' }));
    async function next(done) {
      await expectSound(page, phone, done);
      await press(page.getByRole('button', { name: /^Next:/ }));
    }

    await page.goto('./#/pad');
    await field(page, 'VP on the track').fill(String(you.track));
    await field(page, 'Standing employees').fill(String(you.standing));
    await turnTo(page, 'Company');
    for (const { id, cell } of you.departments) {
      await tap('room', cell);
      await press(page.getByRole('dialog').getByRole('button', { name: departmentOf(edition, id).name }));
    }
    await next('the Company');

    for (const { city, site } of state.you.projects) await tap('site', city, site);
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
    for (const { city, project } of you.projects) {
      const asked = page.getByRole('group', { name: `Your project in ${cityOf(edition, city).name}` });
      if (await asked.isVisible()) await press(asked.getByRole('button', { name: PROJECT_NAMES[project] }));
    }
    await field(page, 'Money').fill(String(you.money));
    await field(page, 'Goods').fill(String(you.goods));
    await next('the donations');

    for (const [pile, vp] of edition.vpCards.entries())
      await field(page, `Cards under the ${vp} VP card`).fill(String(andrew.cards[pile]));
    await field(page, 'Department tiles').fill(String(andrew.departments));
    await turnTo(page, 'Score');
    await expectBreakdown(page, game.expect);

    await turnTo(page, 'Totals');
    await field(page, 'Name in the library').fill('Kitchen table');
    await press(page.getByRole('button', { name: 'Add an adjustment for you' }));
    await field(page, 'Adjustment 1 for you').fill('House rule');
    await field(page, 'VP of adjustment 1 for you').fill('12');
    await expectSound(page, phone, 'the totals');
    await press(page.getByRole('button', { name: 'Finish' }));

    await page.reload();
    await expect(line(page, 'you:adjustments')).toHaveText('12');
    await expectSound(page, phone, 'the score');
    const exported = JSON.parse(await downloadFrom(page.getByRole('button', { name: 'Export the sheet' })));
    expect(exported).toMatchObject({
      kind: 'carnegie-sheet',
      version: 1,
      you: { projects: you.projects.map(({ city }) => ({ city })), tabs: you.tabs },
      andrew,
    });
    await page.getByRole('link', { name: 'Library' }).click();
    await expect(lines(page)).toHaveText([/Kitchen table/]);
  });
});

test.describe('on a desktop', () => {
  test.use(desktop);

  test('a finished sheet opens on its score, and each part is sound and within reach of the keyboard', async ({
    page,
  }) => {
    await visitWith(page, 'pad/s', [{ kind: 'carnegie-sheet', version: 1, id: 's', ...sheetOf(state) }]);
    await expectBreakdown(page, game.expect);
    for (const part of ['Totals', 'Donations', 'Map', 'Company']) {
      await partButton(page, part).press('Enter');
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

test('a game with typed totals is scored in at most 25 taps and 30 digits', async ({ page }) => {
  await page.goto('./#/pad');
  const { taps, digits } = await typeTotals(page, state, ['cards', 'departments', 'transport', 'cities']);
  expect(taps).toBeLessThanOrEqual(25);
  expect(digits).toBeLessThanOrEqual(30);
  await expectBreakdown(page, game.expect);
  await expect(page.getByText('Near misses')).toHaveCount(0);
  await page.getByRole('link', { name: 'Score another game' }).click();
  await expect(field(page, 'VP on the track')).toHaveValue('0');
});

test('two tabs on one sheet keep each other’s entries', async ({ page, context }) => {
  await page.goto('./#/pad');
  await field(page, 'VP on the track').fill('7');
  await expect(page).toHaveURL(/#\/pad\/./);
  const other = await context.newPage();
  await other.goto(page.url());
  await field(other, 'Standing employees').fill('3');
  await expect(field(page, 'Standing employees')).toHaveValue('3');
  await field(page, 'VP on the track').fill('8');
  await expect(field(other, 'VP on the track')).toHaveValue('8');
  await expect(field(other, 'Standing employees')).toHaveValue('3');
});
