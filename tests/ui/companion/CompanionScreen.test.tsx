import { fireEvent, render, screen } from '@testing-library/react';
import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { newSheet } from '../../../src/store/box/newSheet';
import { newSitting, sittingOf } from '../../../src/store/companion/sitting';
import { openEntry } from '../../../src/store/library/entries';
import { saveSheet } from '../../../src/store/library/sheets';
import CompanionScreen from '../../../src/ui/companion/CompanionScreen';

const press = (text, index = 0) => fireEvent.click(screen.getAllByText(text)[index].closest('button'));
const tap = (key) => fireEvent.click(document.querySelector(`[data-target="${key}"]`));

test('a table that you laid is entered by tapping, and Andrew plays by it', async () => {
  const sheet = newSitting({ difficulty: 'beginner', entered: true, seed: 'laid' });
  const { deck } = sheet.companion;
  sheet.companion.deck = ['N02', ...deck.filter((card) => card !== 'N02')];
  const id = await saveSheet(sheet);
  render(<CompanionScreen parts={[id]} />);
  await screen.findByText('Enter the table');
  press('Start the game');
  expect(screen.getByText('Choose a tile for each Timeline row first.')).toBeInTheDocument();

  for (const side of [0, 1, 2, 3]) {
    press('Choose its tile');
    fireEvent.click(document.querySelectorAll('dialog div > button')[side]);
  }
  for (const tile of ['Sales', 'Sales', 'Logistics', 'Logistics', 'Logistics']) press(tile);
  tap('site:st-louis:2');
  tap('site:chicago:3');
  tap('site:chicago:1');
  tap('donation:welfare-flat');
  press('Start the game');
  expect(document.querySelector('dialog')).toHaveTextContent('You have entered 2 and 5');
  press('Start anyway');
  tap('row:construction');
  expect(screen.getByText('Put his disk in Chicago.')).toBeInTheDocument();
  expect(screen.getByText('St. Louis is full', { exact: false })).toBeInTheDocument();

  const kept = (await openEntry(id)).entry.sheet;
  expect(kept).toMatchObject({
    draft: true,
    difficulty: 'beginner',
    andrew: { cities: ['chicago'], cards: [0, 1, 0, 0, 0] },
  });
  expect(sittingOf(kept).game.layout).toMatchObject({
    departments: [6, 6],
    neutralCities: ['st-louis', 'st-louis', 'st-louis', 'chicago'],
    neutralDonations: ['welfare-flat'],
  });
});

test.each([
  ['none', undefined],
  ['a later version', { version: 2 }],
  ['an unknown card', { deck: Array(20).fill('X') }],
  ['a round without its choice', { rounds: [{ facts: [] }, { facts: [] }] }],
])('a sheet whose companion game is %s is offered to the pad', async (_, change) => {
  const { companion, difficulty } = newSitting({ difficulty: 'normal', entered: false });
  const id = await saveSheet({ ...newSheet(), difficulty, companion: change && { ...companion, ...change } });
  render(<CompanionScreen parts={[id]} />);
  expect(await screen.findByText('Open the sheet')).toHaveAttribute('href', `#/pad/${id}`);
});
