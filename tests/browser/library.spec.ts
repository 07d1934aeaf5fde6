import { expect, test } from '@playwright/test';
import { sheets } from '../support/examples';
import {
  downloadFrom,
  gameUpTo,
  libraryOf,
  lines,
  onDisk,
  pickFile,
  recordOnTable,
  stock,
} from './support/library';
import { afresh, pressTwice } from './support/press';

const finished = gameUpTo(Infinity, { id: 'over', name: '=HYPERLINK("x")', assisted: ['hint'] });
const button = (page, name) => page.getByRole('button', { name });

test('an unfinished game opens on the table at once, even from UTF-16 with CRLF', async ({ page }) => {
  await page.goto('./');
  const text = JSON.stringify({ extra: true, ...gameUpTo(2) }, null, 2).replaceAll('\n', '\r\n');
  await pickFile(page, Buffer.from(`\uFEFF${text}`, 'utf16le'));
  await expect(page).toHaveURL(/#\/game\/g$/);
  expect((await recordOnTable(page)).moves).toEqual(gameUpTo(2).moves);
});

test('files dropped anywhere are all imported', async ({ page }) => {
  await page.goto('./#/stats');
  await expect(page.getByRole('heading', { name: 'Statistics' })).toBeVisible();
  const dataTransfer = await page.evaluateHandle(
    (records) => {
      const transfer = new DataTransfer();
      for (const record of records) transfer.items.add(new File([JSON.stringify(record)], 'game.json'));
      return transfer;
    },
    [finished, gameUpTo(2)],
  );
  // A real drag, too, fires again and again.
  await expect(async () => {
    await page.dispatchEvent('main', 'dragover', { dataTransfer });
    await expect(page.getByText('Drop a game')).toBeVisible({ timeout: 500 });
  }).toPass();
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await expect(page).toHaveURL(/#\/game\/g$/);
  await page.goto('./#/library');
  await expect(lines(page)).toHaveCount(2);
});

test('a bad file gets a message that names the cause, and changes nothing', async ({ page }) => {
  await stock(page, [gameUpTo(2)]);
  const before = await onDisk(page, 'saved:g');
  for (const [content, cause] of [
    [JSON.stringify(gameUpTo(9)).slice(0, 400), 'cut off'],
    [{ name: 'left-pad' }, 'not a Carnegie Solo file'],
    [gameUpTo(9, { version: 99 }), 'later release'],
    [gameUpTo(9, { name: 'x'.repeat(1_100_000) }), '1 MB'],
    [gameUpTo(0, { moves: Array(5001).fill({ type: 'done' }) }), '5,000'],
    [gameUpTo(0, { moves: [...gameUpTo(2).moves, { type: 'done' }] }), 'Move 3 cannot be played'],
    [libraryOf([gameUpTo(9), { kind: 'other' }]), 'Game 2: '],
  ]) {
    await pickFile(page, content);
    await expect(page.getByRole('alert')).toContainText(cause);
    await (await afresh(button(page, /^(OK|Cancel)$/))).click();
  }
  await expect(lines(page)).toHaveCount(1);
  expect(await onDisk(page, 'saved:g')).toEqual(before);
});

test('a game with an illegal move can be opened up to it', async ({ page }) => {
  await page.goto('./');
  await pickFile(page, gameUpTo(0, { moves: [...gameUpTo(2).moves, { type: 'done' }] }));
  await button(page, 'Open the game up to that move').click();
  expect((await recordOnTable(page)).moves).toEqual(gameUpTo(2).moves);
});

test('an earlier export takes back no move, and can be practised from', async ({ page }) => {
  await stock(page, [gameUpTo(5)]);
  await pickFile(page, gameUpTo(2));
  await button(page, 'Practise from the file').click();
  expect(await recordOnTable(page)).toMatchObject({ moves: gameUpTo(2).moves, assisted: ['rewind'] });
  expect((await onDisk(page, 'saved:g')).record.moves).toHaveLength(5);
});

test('an exported library imports into another browser with its marks, and twice makes no duplicates', async ({
  page,
  browser,
}) => {
  await stock(page, [gameUpTo(2), finished, sheets[0].input]);
  const exported = await downloadFrom(button(page, 'Export the library'));
  await expect(page.getByText('Last exported')).toBeVisible();
  expect(await downloadFrom(button(page, 'Results as CSV'))).toContain('over,"\'=HYPERLINK(""x"")",game');

  const other = await browser.newPage();
  await other.goto(page.url());
  for (const report of ['3 added.', '3 already in your library.']) {
    await pickFile(other, exported);
    await expect(other.getByRole('dialog')).toContainText(report);
    await (await afresh(button(other, 'OK'))).click();
    await expect(lines(other)).toHaveCount(3);
  }
  await expect(lines(other).filter({ hasText: '=HYPERLINK' })).toContainText('Assisted: hint');
  await other.close();
});

test('a game can be renamed, exported, deleted and brought back, by keyboard too', async ({ page }) => {
  await stock(page, [gameUpTo(2)]);
  await button(page, /^Rename, export or share/).press('Enter');
  await page.getByLabel('Name', { exact: true }).fill('Sunday');
  await page.keyboard.press('Enter');
  await button(page, 'Rename, export or share Sunday').click();
  const exported = await downloadFrom(page.getByRole('button', { name: 'Export', exact: true }));
  expect(JSON.parse(exported)).toMatchObject(gameUpTo(2, { name: 'Sunday' }));
  await page.keyboard.press('Escape');

  await button(page, 'Delete Sunday').press('Enter');
  await expect(lines(page)).toHaveCount(0);
  await expect(button(page, 'Undo')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('link', { name: 'Resume Sunday' })).toBeFocused();
  await page.reload();
  await expect(lines(page)).toContainText(['Sunday']);
});

test('a double press on a bin deletes one game, which can be restored after a reload', async ({ page }) => {
  await stock(
    page,
    ['a', 'b', 'c'].map((id) => gameUpTo(2, { id })),
  );
  await pressTwice(button(page, /^Delete/).first());
  await expect(button(page, 'Undo')).toBeVisible();
  await page.reload();
  await page.getByText('Recently deleted (1)').click();
  await expect(lines(page)).toHaveCount(2);
  await button(page, /^Restore/).click();
  await expect(lines(page)).toHaveCount(3);
});

test('a file that would count twice or mark a game asks first, and Cancel gives the focus back', async ({
  page,
}) => {
  const sheet = { ...sheets[0].input, id: 's', name: 'Club night' };
  await stock(page, [gameUpTo(2, { name: 'Sunday' }), sheet]);
  await page.getByLabel('Open a file').focus();
  await pickFile(page, finished);
  await button(page, 'Cancel').press('Enter');
  await expect(page.getByLabel('Open a file')).toBeFocused();
  await pickFile(page, finished);
  await expect(page.getByRole('dialog')).toContainText('the same cards as “Sunday”');
  await button(page, 'It is someone else’s').press('Enter');
  await expect(lines(page).filter({ hasText: 'A friend’s game' })).toHaveCount(1);

  await pickFile(page, libraryOf([], [{ ...sheet, you: { track: 99 } }]));
  await expect(page.getByRole('dialog')).toContainText('“Club night” is already in your library');
  await button(page, 'Replace mine').press('Enter');
  await button(page, 'OK').press('Enter');
  await expect(lines(page).filter({ hasText: 'Club night' })).toContainText(['You 99']);
  await page.getByRole('link', { name: 'Resume Sunday' }).click();
  expect((await recordOnTable(page)).assisted).toBeUndefined();
});

test('an import into full storage says that nothing was added', async ({ page, context, baseURL }) => {
  const devtools = await context.newCDPSession(page);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin: new URL(baseURL).origin, quotaSize: 1 });
  await page.goto('./#/library');
  await pickFile(page, libraryOf([gameUpTo(2), finished]));
  await expect(page.getByRole('dialog')).toContainText('so the import stopped.2 not imported.');
});

test('a damaged save hides no other, and can be downloaded', async ({ page }) => {
  await stock(page, [gameUpTo(2), finished]);
  await onDisk(page, 'saved:g', '{"cut off');
  await page.getByRole('link', { name: /^Resume/ }).click();
  await expect(page.getByRole('heading', { name: 'This save is damaged' })).toBeVisible();
  expect(await downloadFrom(button(page, 'Download it'))).toBe('{"cut off');
  await page.getByRole('link', { name: 'Library' }).click();
  await expect(lines(page)).toContainText(['=HYPERLINK', 'Damaged save']);
});

test('when a screen cannot be fetched, the error screen offers the record', async ({ page }) => {
  await stock(page, [finished]);
  await page.route(/ReviewScreen/, (route) => route.abort());
  await page.getByRole('link', { name: /^Review/ }).click();
  await expect(page.getByRole('heading', { name: 'Something went wrong' })).toBeVisible();
  expect(JSON.parse(await downloadFrom(button(page, 'Download the record')))).toMatchObject({
    id: 'over',
    deal: finished.deal,
    moves: { length: finished.moves.length },
  });
});

test('when the table fails to draw, the error screen offers the record', async ({ page }) => {
  await stock(page, [gameUpTo(2)]);
  await page.getByRole('link', { name: /^Resume/ }).click();
  await expect(button(page, 'Menu')).toBeVisible();
  await page.evaluate(() => {
    HTMLDialogElement.prototype.showModal = () => {
      throw new Error('No dialogs here');
    };
  });
  await button(page, 'Menu').click();
  await expect(page.getByRole('alert')).toContainText('No dialogs here');
  expect(JSON.parse(await downloadFrom(button(page, 'Download the record')))).toMatchObject(gameUpTo(2));
});

test('Back in a replay returns to where you came from, and never leaves the app', async ({
  page,
  context,
}) => {
  await stock(page, [finished]);
  await button(page, /^Rename/).click();
  await page.getByRole('link', { name: 'Replay it move by move' }).press('Enter');
  await expect(page).toHaveURL(/#\/replay\/over/);
  const direct = await context.newPage();
  await direct.goto(page.url());
  for (const tab of [page, direct])
    await tab.getByRole('button', { name: 'Back', exact: true }).press('Enter');
  await expect(page).toHaveURL(/#\/library$/);
  await expect(direct).toHaveURL(/#\/review\/over$/);
});

test('a game marked as someone else’s is exported so, and stays so in a library that has it', async ({
  page,
}) => {
  await stock(page, [gameUpTo(2, { name: 'Sunday' })]);
  await button(page, 'Rename, export or share Sunday').click();
  const dialog = page.getByRole('dialog');
  await (await afresh(dialog.getByRole('switch'))).check();
  await dialog.getByLabel('Played by').fill('Ada');
  await expect(lines(page)).toContainText('Ada’s game');
  const exported = JSON.parse(await downloadFrom(button(dialog, 'Export')));
  expect(exported).toMatchObject({ guest: true, playedBy: 'Ada' });
  await dialog.getByRole('switch').uncheck();
  await page.keyboard.press('Escape');

  await pickFile(page, libraryOf([{ ...exported, name: 'Monday' }]));
  await (await afresh(page.getByRole('radio', { name: /Monday/ }))).check();
  await button(page, 'Use these').click();
  await expect(dialog).toContainText('1 of yours gained a name or a mark');
  await expect(lines(page)).toContainText(/Monday.*Ada’s game/);
});
