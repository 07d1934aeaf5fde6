import { expect } from '@playwright/test';
import { newRecord, replayChecked } from '../../../src/records';
import { DONE, play } from '../../support/arrange';
import { expectSound } from './explained';
import { makeMoves, turnsOf } from './table';
import { expectOtherThemeSound } from './themes';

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

/** The screen fits, and axe finds nothing in either theme. */
export async function expectSoundInBothThemes(page, what) {
  await expectSound(page, { hasTouch: false }, what);
  await expectOtherThemeSound(page);
}

/** Keeps the coach's workers from loading until the returned function is called. */
export async function holdWorker(page) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/worker*', (route) => held.then(() => route.continue()));
  return release;
}
