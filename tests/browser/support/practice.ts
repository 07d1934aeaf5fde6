import { expect } from '@playwright/test';
import { newRecord, replayChecked } from '../../../src/records';
import { DONE, play } from '../../support/arrange';
import { axeViolations, layoutFaults } from './looks';
import { makeMoves, turnsOf } from './table';

export const THINKING = { timeout: 90_000 };

export const button = (within, name) => within.getByRole('button', { name, exact: true });

/** What a puzzle or a retry says of a try. */
export const verdict = (page) => page.locator('footer').getByRole('status');

/** The moves that pass up all that is left of a round. */
export function passing(state) {
  const moves = [];
  for (let now = state; now.round === state.round && now.step !== 'over'; now = play(now, DONE))
    moves.push(DONE);
  return moves;
}

/** Plays on the table from the position after `history`. */
export async function playFrom(page, setup, history, moves, press) {
  await expect(button(page, 'Retry')).toBeHidden();
  const turns = turnsOf({ ...setup, moves: [...history, ...moves] });
  await makeMoves(
    page,
    turns.filter(({ index }) => index >= history.length),
    press,
  );
}

export const stateAfter = (setup, moves) => replayChecked(newRecord(setup, {}, moves)).state;

/** Sites reach their size by zooming, and the last two are hidden labels. */
const EXCUSED = /^small target: (site|station|lying):|^spilt text: (Rules|Settings)$/;

/** The screen fits, and axe finds nothing in either theme. */
export async function expectSoundInBothThemes(page, what) {
  const faults = await layoutFaults(page, 24);
  expect
    .soft(
      faults.filter((fault) => !EXCUSED.test(fault)),
      what,
    )
    .toEqual([]);
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    expect.soft(await axeViolations(page), `${what}, ${colorScheme}`).toEqual([]);
  }
}

/** Keeps the coach's workers from loading until the returned function is called. */
export async function holdWorker(page) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/worker*', (route) => held.then(() => route.continue()));
  return release;
}
