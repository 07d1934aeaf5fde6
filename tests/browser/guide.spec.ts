import { expect, test } from '@playwright/test';
import { byMouse, isShown, shown } from './support/press';
import { piece, pressConfirm, pressPiece, showPane } from './support/table';

const MARKED = '[data-highlighted]:is([data-status="legal"], [data-status="sale"])';

/** Touches only what the guide marks, and confirms when asked, until the guide moves on. */
async function followPrompt(page, heading) {
  const before = await heading.textContent();
  while ((await heading.textContent()) === before) {
    await expect(shown(page, `[data-confirm], ${MARKED}`)).toBeVisible();
    await ((await isShown(page, '[data-confirm]')) ? pressConfirm(page) : byMouse(page, MARKED));
  }
}

for (const [screen, viewport] of Object.entries({
  desktop: { width: 1440, height: 900 },
  phone: { width: 390, height: 844 },
})) {
  test(`following the guide's prompts on a ${screen} plays setup and each part of the game`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    if (screen === 'phone') await page.emulateMedia({ reducedMotion: 'no-preference' });
    await page.goto('./#/learn');
    const heading = page.locator('[aria-label="Guide"]').getByRole('heading');
    while (!(await heading.textContent()).includes('Over to you')) await followPrompt(page, heading);

    await showPane(page, 'log');
    const log = page.getByRole('log');
    for (const line of [
      'You reserved',
      'You chose Management',
      'Andrew chose Construction',
      'You chose Research',
      'Andrew chose Human Resources',
      'left on a Mission',
      'came back from the Midwest',
      'You donated',
      'You activated',
      'His card slid',
    ]) {
      await expect(log).toContainText(line);
    }
  });
}

test('the guide holds back other moves until it is left', async ({ page }) => {
  await page.goto('./#/learn');
  await page.getByRole('button', { name: 'Keep these sides' }).click();
  await expect(piece(page, 'site:chicago:3')).toBeEnabled();
  await expect(piece(page, 'site:denver:2')).toBeDisabled();
  await page.getByRole('button', { name: 'Leave the guide' }).click();
  await pressPiece(page, 'site:denver:2');
  await page.reload();
  await expect(page.getByText('Reserve a Department')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Guide' })).toHaveCount(0);
});
