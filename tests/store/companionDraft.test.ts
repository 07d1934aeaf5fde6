import { expect, test } from 'vitest';
import { scoreSheet } from '../../src/engine';
import { followGame, withAction, withLastUndone, withNextRound } from '../../src/engine/companion/game';
import { readSheet } from '../../src/records';
import { newCompanionSheet, companionDraftOf, withCompanionDraft } from '../../src/store/companion/draft';
import { layingSteps } from '../../src/words/companion';

/** Makes a change as the screen does, and reads the sheet back as a save does. */
function changed(sheet, change) {
  const draft = companionDraftOf(sheet);
  const read = readSheet(withCompanionDraft(sheet, { ...draft, game: change(draft.game) }));
  expect(read.error).toBeUndefined();
  return read.value;
}

const onward = (game) =>
  followGame(game).state.step === 'choice' ? withAction(game, 'construction') : withNextRound(game);

function playedOut(sheet) {
  let now = sheet;
  while (now.companion.round <= 20) now = changed(now, onward);
  return now;
}

test('what was corrected on the pad outlasts Undo, however far it goes', () => {
  const sheet = playedOut(newCompanionSheet({ difficulty: 'normal', entered: false, seed: 'undo' }));
  const { andrew, you } = sheet;
  expect(andrew.cities).toContain('chicago');
  // Chicago turns out to be full of your disks.
  andrew.cities = andrew.cities.filter((city) => city !== 'chicago');
  you.projects = Array(4).fill({ city: 'chicago', project: 'industry' });
  andrew.departments += 1;
  andrew.cards[0] -= 1;
  andrew.cards[4] += 1;
  andrew.typed = { lines: { donations: 17 } };

  let undone = changed(sheet, withLastUndone);
  expect(undone.andrew).toEqual(andrew);
  while (undone.companion.round > 0) undone = changed(undone, withLastUndone);
  expect(playedOut(undone)).toMatchObject({ you, andrew });
});

test('twists are laid, followed and scored', () => {
  const twists = {
    andrewTile: 5,
    departments: [{ id: 6, cell: 'a4' }],
    closedCities: ['denver'],
    andrewOpening: ['denver', 'chicago'],
  };
  const sheet = playedOut(
    newCompanionSheet({ difficulty: 'expert', entered: false, seed: 'twists', twists }),
  );
  expect(sheet).toMatchObject({ version: 3, twists, you: { departments: [{ id: 6, staffed: false }] } });
  expect(sheet.andrew.cities).not.toContain('denver');
  expect(scoreSheet(sheet).andrew.lines.departments).toBe(5 * sheet.andrew.departments);
  expect(layingSteps(companionDraftOf(sheet).game)).toEqual([
    'Lay Sales\u00a0(6) in your Company, on the top floor, far left, with nobody in it. If the supply has both copies, use a marker.',
    'Put a neutral disk on every free site in Denver.',
    'Put a disk of Andrew’s on the leftmost free site in Chicago.',
  ]);
});
