import { expect, test } from '@playwright/test';
import { piece } from './support/table';

/** Touches only what the guide marks, and confirms when asked, until the guide moves on. */
async function followPrompt(page, heading) {
  const before = await heading.textContent();
  while ((await heading.textContent()) === before) {
    const next = page.locator(
      '[data-confirm], [data-highlighted]:is([data-status="legal"], [data-status="sale"]):visible',
    );
    const confirm = page.locator('[data-confirm]');
    await expect(next.first()).toBeVisible();
    await ((await confirm.count()) ? confirm : next.last()).click();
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
    await page.goto('./#/learn');
    const heading = page.getByRole('region', { name: 'Guide' }).getByRole('heading');
    while (!(await heading.textContent()).includes('Over to you')) await followPrompt(page, heading);

    await page.locator('[data-pane-button="log"]:visible').click();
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
  await piece(page, 'site:denver:2').click();
  await page.reload();
  await expect(page.getByText('Reserve a Department')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Guide' })).toHaveCount(0);
});
