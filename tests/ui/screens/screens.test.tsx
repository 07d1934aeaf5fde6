import { fireEvent, render, screen, waitFor, within } from '@testing-library/react';
import user from '@testing-library/user-event';
import 'fake-indexeddb/auto';
import { clear, createStore } from 'idb-keyval';
import { beforeEach, expect, test, vi } from 'vitest';
import { MEASURED } from '../../../src/coach/measured';
import { RANKS } from '../../../src/coach/ranks';
import { dealGame } from '../../../src/engine';
import { readScorable } from '../../../src/records';
import { EMPTY_BOX } from '../../../src/records/box';
import { importItems } from '../../../src/store/library/importing';
import { listLibrary, openEntry } from '../../../src/store/library/entries';
import { dayOf, seedOfDay } from '../../../src/store/library/days';
import { keepGame } from '../../../src/store/library/starting';
import { keepSummary } from '../../../src/store/library/summaries';
import { useSettings } from '../../../src/store/settings';
import { HomeScreen } from '../../../src/ui/home/HomeScreen';
import Pages from '../../../src/ui/Pages';
import { dropConnection } from '../../store/browser';
import { saveBox } from '../../support/box';
import { fullGame, games } from '../../support/examples';

beforeEach(async () => {
  await clear(createStore('carnegie-solo', 'library'));
  useSettings.setState(useSettings.getInitialState());
  location.hash = '';
});

const bring = (...inputs) => importItems(inputs.map((input) => readScorable(input).value));

async function startedGame() {
  await waitFor(() => expect(location.hash).toMatch(/^#\/game\//));
  return (await openEntry(location.hash.split('/')[2])).entry.game.record;
}

test('the new-game screen deals what was chosen, and remembers the choice', async () => {
  const { unmount } = render(<Pages hash="#/new" />);
  for (const name of [/^Expert/, /^Open pool/, 'From a seed'])
    await user.click(screen.getByRole('radio', { name }));
  await user.click(screen.getByRole('switch', { name: /twin tiles/ }));
  await user.type(screen.getByLabelText('Seed'), 'any text/é{Enter}');
  const rules = { difficulty: 'expert', pool: 'open', options: { andrewSkipsTwins: true } };
  expect(await startedGame()).toMatchObject(dealGame({ seed: 'any text/é', ...rules }));

  unmount();
  render(<Pages hash="#/new" />);
  for (const name of [/^Expert/, /^Open pool/]) expect(screen.getByRole('radio', { name })).toBeChecked();
  expect(screen.getByRole('switch', { name: /twin tiles/ })).toBeChecked();
  expect(screen.getByText(/follows the printed solo rules/)).toHaveTextContent(
    /designer later ruled otherwise/,
  );
});

test("a new game carries the owner's figures, and can have A New Beginning", async () => {
  const figures = { cities: { boston: { vp: 0 } } };
  await saveBox({ ...EMPTY_BOX, figures });
  render(<Pages hash="#/new" />);
  await user.click(screen.getByRole('switch', { name: /New Beginning/ }));
  await user.click(screen.getByRole('button', { name: 'Start the game' }));
  expect(await startedGame()).toMatchObject({ version: 2, figures, options: { newBeginning: true } });
  expect((await listLibrary()).rows).toMatchObject([{ ownFigures: true }]);
});

test('each level says how many cards are advanced, and what Andrew typically scores', () => {
  render(<Pages hash="#/new" />);
  const level = screen.getByRole('radio', { name: /^Expert/ }).closest('label');
  expect(level).toHaveTextContent('15 advanced cards');
  expect(level).toHaveTextContent(`Andrew typically scores ${Math.round(MEASURED.expert.meanAndrew)}`);
});

test("the deal of the day comes from the player's own date", async () => {
  vi.setSystemTime(new Date(2027, 2, 4, 23, 59));
  render(<Pages hash="#/new/daily" />);
  await user.click(screen.getByRole('button', { name: 'Start the game' }));
  vi.useRealTimers();
  expect((await startedGame()).seed).toBe('day-2027-03-04');
});

test('learning starts one guided game, which is assisted', async () => {
  render(<Pages hash="#/learn" />, { reactStrictMode: true });
  expect(await startedGame()).toMatchObject({ difficulty: 'beginner', pool: 'base', assisted: ['guide'] });
  expect((await listLibrary()).rows).toHaveLength(1);
});

test('the home screen continues the latest game in progress', async () => {
  const begun = { ...fullGame.input, moves: [] };
  await bring(
    { ...begun, id: 'old', updatedAt: '2026-01-01' },
    { ...begun, id: 'latest', updatedAt: '2026-02-01' },
    { ...fullGame.input, id: 'over', updatedAt: '2026-03-01' },
  );
  render(<HomeScreen />);
  expect(await screen.findByRole('link', { name: /Continue playing/ })).toHaveAttribute(
    'href',
    '#/game/latest',
  );
});

test('the library filters and searches, and shows a name as text', async () => {
  await bring(
    { ...fullGame.input, id: 'a', name: '<b>Sunday</b>' },
    { ...fullGame.input, id: 'b', moves: [] },
  );
  render(<Pages hash="#/library" />);
  expect(await screen.findAllByRole('listitem')).toHaveLength(2);
  await user.click(screen.getByRole('radio', { name: 'In progress' }));
  expect(screen.getByRole('listitem')).toHaveTextContent('Resume');
  await user.click(screen.getByRole('radio', { name: 'All' }));
  await user.type(screen.getByLabelText('Search'), 'sun');
  expect(screen.getByRole('listitem')).toHaveTextContent('<b>Sunday</b>');
});

test('statistics show the record at a level, and offer the next after four wins', async () => {
  const { input, expect: result } = games.find(
    (game) => game.input.difficulty === 'beginner' && game.expect.winner === 'you',
  );
  await bring(...['a', 'b', 'c', 'd'].map((id) => ({ ...input, id })), { ...input, id: 'e', moves: [] });
  render(<Pages hash="#/stats" />);
  const level = await screen.findByRole('region', { name: 'Beginner' });
  expect(level).toHaveTextContent('100%4 wins in 4 games1 unfinished');
  expect(within(level).getByText('Best score').nextSibling).toHaveTextContent(String(result.you.total));
  expect(screen.getByRole('row', { name: /^Cities/ })).toHaveTextContent(result.you.lines.cities.toFixed(1));
  await user.click(screen.getByRole('link', { name: 'Try Normal' }));
  expect(useSettings.getState().difficulty).toBe('normal');
});

test.each([
  ['#/nowhere', 'No such page'],
  ['#/review/%E0%A4%A', 'Not in this library'],
])('the address %s says what is wrong', async (hash, name) => {
  render(<Pages hash={hash} />);
  expect(await screen.findByRole('heading', { name })).toBeInTheDocument();
});

test('the library finds words in any order', async () => {
  await bring(
    { ...fullGame.input, id: 'a', name: 'Zoë’s club night' },
    { ...fullGame.input, id: 'b', name: 'Night' },
  );
  render(<Pages hash="#/library" />);
  await user.type(await screen.findByLabelText('Search'), `night ${fullGame.input.difficulty} zoe's`);
  expect(screen.getByRole('listitem')).toHaveTextContent('club night');
});

test('a seed of spaces alone starts no game, and spaces around one are part of it', async () => {
  render(<Pages hash="#/new" />);
  await user.click(screen.getByRole('radio', { name: 'From a seed' }));
  await user.type(screen.getByLabelText('Seed'), '  {Enter}');
  expect(screen.getByLabelText('Seed')).toBeInvalid();
  await user.type(screen.getByLabelText('Seed'), 'x{Enter}');
  expect((await startedGame()).seed).toBe('  x');
  expect((await listLibrary()).rows).toHaveLength(1);
});

test.each(['#/library', '#/stats', '#/practice', '#/review/g'])(
  '%s says that the library could not be read, and not that it is empty',
  async (hash) => {
    const dropped = dropConnection();
    render(<Pages hash={hash} />);
    expect(await screen.findByRole('alert')).toHaveTextContent('did not answer');
    expect(screen.queryByText(/shelves are empty|No finished game|Not played yet|Not in this/)).toBeNull();
    dropped.mockRestore();
  },
);

test("someone else's game warns before it shows cards of yours, and marks yours only if you look", async () => {
  await bring({ ...fullGame.input, id: 'mine', name: 'Sunday', moves: fullGame.input.moves.slice(0, 9) });
  const id = await keepGame(fullGame.input, 'Ada');
  const marks = async () => (await openEntry('mine')).entry.game.record.assisted;
  render(<Pages hash={`#/replay/${id}`} />);
  expect(await screen.findByRole('region', { name: 'Ada’s game' })).toHaveTextContent(
    'still to come in “Sunday”',
  );
  expect(await marks()).toBeUndefined();
  await user.click(screen.getByRole('button', { name: 'Look anyway' }));
  await waitFor(async () => expect(await marks()).toEqual(['repeat']));
});

test("a game can be marked as someone else's, and then goes by their name", async () => {
  await bring({ ...fullGame.input, id: 'g' });
  render(<Pages hash="#/library" />);
  await user.click(await screen.findByRole('button', { name: /^Rename/ }));
  await user.click(screen.getByRole('switch', { name: /Someone else/ }));
  await user.type(screen.getByLabelText('Played by'), 'Ada');
  await waitFor(() =>
    expect(screen.getByRole('listitem')).toHaveTextContent(/Ada’s game.*Ada \d+ : \d+ Andrew/),
  );
});

test('the home screen says once that the browser may clear the games, and Firefox is asked only after its reason', async () => {
  const persist = vi.fn(async () => true);
  vi.stubGlobal('navigator', {
    userAgent: 'Firefox/121.0',
    storage: { persist, persisted: async () => false },
  });
  await keepGame(fullGame.input);
  const { unmount } = render(<HomeScreen />);
  fireEvent.click(await screen.findByRole('button', { name: 'Keep them safe' }));
  expect(await screen.findByRole('dialog')).toHaveTextContent(/Firefox will ask.*never been exported/);
  expect(persist).not.toHaveBeenCalled();
  fireEvent.click(screen.getByRole('button', { name: 'Ask Firefox' }));
  await screen.findByText('Firefox will keep your games.');
  vi.unstubAllGlobals();
  unmount();
  render(<HomeScreen />);
  await screen.findByRole('link', { name: /^Next/ });
  expect(screen.queryByText(/may clear/)).toBeNull();
});

test("a reviewed win on today's deal shows on the ladder, the calendar, the level's card and the statistics", async () => {
  const { input, expect: result } = games.find(
    (game) => game.input.difficulty === 'beginner' && game.expect.winner === 'you',
  );
  await bring({ ...input, id: 'g', seed: seedOfDay(dayOf()) });
  await keepSummary(
    { ...input, id: 'g' },
    { par: { you: result.you.total + 12, andrew: 100 }, loss: 17, lessons: ['network'] },
  );
  const { rerender } = render(<Pages hash="#/practice" />);
  const rung = (await screen.findByRole('heading', { name: 'Beginner' })).closest('li');
  expect(rung).toHaveTextContent(
    /1 win in 1 game.*A win: earned3 in a row: not yetNear par: earnedPar: not yet/,
  );
  expect(screen.getByRole('region', { name: 'Deal of the day' })).toHaveTextContent(
    /1 day in a row.*12 VP below par/,
  );
  expect(within(screen.getByRole('table')).getByRole('link')).toHaveAttribute('href', '#/review/g');
  rerender(<Pages hash="#/new" />);
  await screen.findByRole('radio', { name: /^Beginner.*1 win in 1 game.*A win and Near par/ });
  rerender(<Pages hash="#/stats" />);
  await screen.findByText(/Mistakes cost you 17 VP/);
  expect(screen.getByRole('link', { name: 'Practise it' })).toHaveAttribute('href', '#/puzzles/network');
  expect(screen.getByRole('row', { name: /^Cities/ })).toHaveTextContent(
    `(${MEASURED.beginner.lines.cities.toFixed(1)})`,
  );
});

test('an untouched setup does not take the place of the game under way', async () => {
  await bring(
    { ...fullGame.input, id: 'begun', moves: fullGame.input.moves.slice(0, 9), updatedAt: '2026-01-01' },
    { ...fullGame.input, id: 'untouched', moves: [], updatedAt: '2026-02-01' },
  );
  render(<HomeScreen />);
  expect(await screen.findByRole('link', { name: /Continue playing/ })).toHaveAttribute(
    'href',
    '#/game/begun',
  );
});

test('a screen that is left open turns to the new day', async () => {
  vi.setSystemTime(new Date(2027, 2, 31, 23, 0));
  await bring({ ...fullGame.input, id: 'g', seed: seedOfDay('2027-03-31'), begunOn: '2027-03-31' });
  render(<Pages hash="#/practice" />);
  const card = await screen.findByRole('region', { name: 'Deal of the day' });
  expect(card).toHaveTextContent(/Today: .*March 2027/);
  vi.setSystemTime(new Date(2027, 3, 1, 7, 0));
  fireEvent(document, new Event('visibilitychange'));
  // The card can be drawn before it listens. It then reads the clock as it begins to.
  await waitFor(() => expect(card).toHaveTextContent(/1 day in a row.*Play today’s deal.*April 2027/));
  vi.useRealTimers();
});

test('a house rule out of range starts no game and says why, and mended it is dealt with the others', async () => {
  render(<Pages hash="#/new" />);
  await user.click(screen.getByText('House rules'));
  const money = screen.getByLabelText('Starting money');
  await user.type(money, '-13{Enter}');
  expect(screen.getByRole('alert')).toHaveTextContent('Starting money: Give a whole number from −12 to 12.');
  expect((await listLibrary()).rows).toEqual([]);
  await user.type(money, '{Backspace}');
  await user.type(screen.getByLabelText('In place of his 10 VP card'), '12');
  await user.selectOptions(screen.getByLabelText('Close a city'), 'Denver');
  await user.selectOptions(screen.getByLabelText('Add a Department'), 'Sales');
  await user.selectOptions(screen.getByLabelText('The side of Housing'), 'B');
  await user.type(money, '{Enter}');
  const { version, twists } = await startedGame();
  expect([version, twists]).toEqual([
    3,
    {
      money: -1,
      andrewCards: [0, 1, 3, 6, 12],
      closedCities: ['denver'],
      departments: [{ id: 6, cell: expect.any(String) }],
      sides: { housing: 'B' },
    },
  ]);
});

test('house rules that are set and then taken back leave the printed game', async () => {
  render(<Pages hash="#/new" />);
  await user.click(screen.getByText('House rules'));
  for (const side of ['B', '']) await user.selectOptions(screen.getByLabelText('The side of Housing'), side);
  await user.type(screen.getByLabelText('Andrew’s Department tiles'), '2{Enter}');
  const { version, twists } = await startedGame();
  expect([version, twists]).toEqual([1, undefined]);
});

test('a rank that is chosen on the ladder starts with its house rules, and choosing a level leaves it', async () => {
  const { rerender } = render(<Pages hash="#/practice" />);
  fireEvent.click(await screen.findByText('Show all the ranks'));
  fireEvent.click(screen.getByText('Play Rank 3'));
  rerender(<Pages hash="#/new" />);
  fireEvent.click(screen.getByText('Start at Rank 3'));
  expect(await startedGame()).toMatchObject({ difficulty: 'expert', rank: 3, twists: RANKS[2].twists });
  for (const level of [/^Normal/, /^Expert/]) fireEvent.click(screen.getByLabelText(level));
  expect(screen.getByText('Start the game')).toBeInTheDocument();
});
