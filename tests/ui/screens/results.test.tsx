import { Blob } from 'node:buffer';
import { fireEvent, render, screen, waitFor } from '@testing-library/react';
import 'fake-indexeddb/auto';
import { afterEach, expect, test, vi } from 'vitest';
import { readGame, readScorable } from '../../../src/records';
import { unpackGame } from '../../../src/records/link';
import { bgStatsLink } from '../../../src/records/playLog';
import { keepSummary } from '../../../src/store/library/summaries';
import { LogPlay } from '../../../src/ui/shell/LogPlay';
import ResultActions from '../../../src/ui/shell/ResultActions';
import { games, sheets } from '../../support/examples';

const won = games.find((game) => game.input.difficulty === 'beginner' && game.expect.winner === 'you');
const [you, andrew] = [won.expect.you.total, won.expect.andrew.total];
const gameWith = (notes) => readGame({ ...won.input, id: 'g', ...notes }).value;
const playIn = (link) => JSON.parse(decodeURIComponent(link.split('?data=')[1]));
const logLink = () => screen.getByRole('link', { name: 'Log in BG Stats' }).getAttribute('href');

afterEach(() => vi.unstubAllGlobals());

test('a finished game links to BG Stats, with its time in UTC and no plus for a space', () => {
  render(<ResultActions game={gameWith({ updatedAt: '2026-03-01T20:05:09-05:00' })} />);
  expect(logLink()).toMatch(/^https:\/\/app\.bgstatsapp\.com\/createPlay\.html\?data=[^+ ]+$/);
  expect(playIn(logLink())).toEqual({
    sourceName: 'Carnegie Solo',
    sourcePlayId: 'g',
    playDate: '2026-03-02 01:05:09',
    board: 'Beginner',
    game: { name: 'Carnegie', sourceGameId: 'carnegie', bggId: 310873, highestWins: true, noPoints: false },
    players: [
      { name: 'Me', sourcePlayerId: 'you', startPlayer: true, score: you, rank: 1, winner: true },
      { name: 'Andrew', sourcePlayerId: 'andrew', startPlayer: false, score: andrew, rank: 2, winner: false },
    ],
  });
  expect(screen.queryByRole('button', { name: 'Share the result' })).toBeNull();
});

test.each([
  ['lost', [false, true]],
  ['shared', [true, true]],
])('a game that is %s says of each player whether they won', (result, winners) => {
  const { players } = playIn(bgStatsLink({ id: 'g', endedAt: '2026-03-01', you: 1, andrew: 1, result }));
  expect(players.map(({ winner }) => winner)).toEqual(winners);
});

test('a finished sheet can be logged', () => {
  render(<LogPlay item={readScorable({ ...sheets[0].input, id: 's', difficulty: 'expert' }).value} />);
  expect(playIn(logLink())).toMatchObject({ sourcePlayId: 's', board: 'Expert' });
});

test.each([{ guest: true }, { moves: [] }, { moves: [], resigned: true }])(
  'a game with %j is neither logged nor shared',
  (notes) => {
    const { container } = render(<ResultActions game={gameWith({ seed: 'day-2026-03-01', ...notes })} />);
    expect(container).toBeEmptyDOMElement();
  },
);

async function share(navigator, notes = { seed: 'day-2026-03-01' }) {
  const game = gameWith({ ...notes, name: 'Private', assisted: ['hint'] });
  await keepSummary(game.record, { par: { you: you + 12, andrew } });
  // A link is packed through a stream, which jsdom's Blob lacks.
  vi.stubGlobal('Blob', Blob);
  vi.stubGlobal('navigator', navigator);
  render(<ResultActions game={game} />);
  const button = screen.getByRole('button', { name: 'Share the result' });
  await waitFor(() => expect(button).toBeEnabled());
  fireEvent.click(button);
}

test("a deal of the day's result goes to the share sheet as three lines and a link to the deal alone", async () => {
  const sheet = vi.fn(async () => {});
  await share({ share: sheet });
  const lines = sheet.mock.calls[0][0].text.split('\n');
  const { record } = (await unpackGame(lines.pop().split('#/deal/')[1])).value;
  expect(lines).toEqual([
    'Carnegie Solo · Deal of the day, 2026-03-01',
    `I beat Andrew ${you} to ${andrew} at Beginner. The game was assisted.`,
    '12 VP below par. Can you do better?',
  ]);
  expect(record).toMatchObject({ deal: won.input.deal, moves: [] });
});

test('with no share sheet the result is copied, and shown', async () => {
  const writeText = vi.fn(async () => {});
  await share({ clipboard: { writeText } });
  await screen.findByText(/^Copied/);
  expect(screen.getByLabelText('Your result')).toHaveValue(writeText.mock.calls[0][0]);
});

test("a chapter's result links to the chapter", async () => {
  const sheet = vi.fn(async () => {});
  await share({ share: sheet }, { chapter: 'mill' });
  expect(sheet.mock.calls[0][0].text).toMatch(/#\/campaign\/mill$/);
});
