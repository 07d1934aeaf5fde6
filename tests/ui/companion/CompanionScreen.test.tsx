import { fireEvent, render, screen } from '@testing-library/react';
import 'fake-indexeddb/auto';
import { expect, test, vi } from 'vitest';
import { newSheet } from '../../../src/store/box/newSheet';
import { newCompanionSheet, companionDraftOf } from '../../../src/store/companion/draft';
import { openEntry } from '../../../src/store/library/entries';
import { saveSheet } from '../../../src/store/library/sheets';
import CompanionScreen from '../../../src/ui/companion/CompanionScreen';

const press = (text, index = 0) => fireEvent.click(screen.getAllByText(text)[index].closest('button'));
const tap = (key) => fireEvent.click(document.querySelector(`[data-target="${key}"]`));

test('a table that you laid is entered by tapping, and Andrew plays by it', async () => {
  const sheet = newCompanionSheet({ difficulty: 'beginner', entered: true, seed: 'laid' });
  const { deck } = sheet.companion;
  sheet.companion.deck = ['N02', ...deck.filter((card) => card !== 'N02')];
  const id = await saveSheet(sheet);
  render(<CompanionScreen parts={[id]} />);
  await screen.findByText('Enter the table');
  press('Start the game');
  expect(screen.getByText('Choose a tile for each Timeline row first.')).toBeInTheDocument();

  for (let row = 0; row < 4; row++) {
    press('Choose its tile');
    fireEvent.click(document.querySelector('dialog div > button:not(:has(small))'));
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
  expect(screen.getByText('no room in St. Louis', { exact: false })).toBeInTheDocument();

  const kept = (await openEntry(id)).entry.sheet;
  expect(kept).toMatchObject({
    draft: true,
    difficulty: 'beginner',
    andrew: { cities: ['chicago'], cards: [0, 1, 0, 0, 0] },
  });
  expect(companionDraftOf(kept).game.layout).toMatchObject({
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
  const { companion, difficulty } = newCompanionSheet({ difficulty: 'normal', entered: false });
  const id = await saveSheet({ ...newSheet(), difficulty, companion: change && { ...companion, ...change } });
  render(<CompanionScreen parts={[id]} />);
  expect(await screen.findByText('Open the sheet')).toHaveAttribute('href', `#/pad/${id}`);
});

const kept = (sheet) => saveSheet(sheet).then((id) => render(<CompanionScreen parts={[id]} />));

test('choosing the other side of a Timeline tile takes it from its row', async () => {
  await kept(newCompanionSheet({ difficulty: 'normal', entered: true }));
  await screen.findByText('Enter the table');
  press('Choose its tile');
  fireEvent.click(document.querySelector('dialog div > button'));
  press('Choose its tile');
  press(/this is its other side/);
  expect(screen.getAllByText('Choose its tile')).toHaveLength(3);
});

test('the start form keeps its entries, and offers a game in progress before a later, empty setup', async () => {
  const playing = newCompanionSheet({ difficulty: 'normal', entered: false, name: 'Begun' });
  Object.assign(playing.companion, { round: 1, rounds: [{ facts: [] }] });
  const id = await saveSheet(playing);
  await saveSheet(newCompanionSheet({ difficulty: 'normal', entered: false, name: 'Empty' }));
  const { unmount } = render(<CompanionScreen parts={[]} />);
  expect((await screen.findAllByText('Resume'))[0]).toHaveAttribute('href', `#/companion/${id}`);
  fireEvent.change(screen.getByLabelText('Name (optional)'), { target: { value: 'Sunday' } });
  fireEvent.click(screen.getByLabelText(/It is laid already/));
  unmount();
  render(<CompanionScreen parts={[]} />);
  expect(screen.getByLabelText('Name (optional)')).toHaveValue('Sunday');
  expect(screen.getByLabelText(/It is laid already/)).toBeChecked();
});

test('the screen is kept awake from a tap until the game has been left alone', async () => {
  const held = new Set();
  let granting = false;
  navigator.wakeLock = {
    async request() {
      if (!granting) throw new DOMException('Only in a tap', 'NotAllowedError');
      const lock = { release: () => held.delete(lock) };
      held.add(lock);
      return lock;
    },
  };
  await kept(newCompanionSheet({ difficulty: 'normal', entered: false }));
  const heading = await screen.findByText('Lay the table');
  granting = true;
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const heldAfter = (minutes) => vi.advanceTimersByTimeAsync(minutes * 60_000).then(() => held.size);
  fireEvent.click(heading);
  expect(await heldAfter(15)).toBe(1);
  fireEvent.click(heading);
  expect([await heldAfter(15), await heldAfter(6)]).toEqual([1, 0]);
  vi.useRealTimers();
});
