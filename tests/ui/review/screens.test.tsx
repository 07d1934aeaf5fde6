import { fireEvent, render, screen, waitFor } from '@testing-library/react';
import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { viewOf } from '../../../src/engine';
import { readGame } from '../../../src/records';
import { framesOf } from '../../../src/store/game/frames';
import { openEntry } from '../../../src/store/library/entries';
import ReplayScreen from '../../../src/ui/review/ReplayScreen';
import ReviewScreen from '../../../src/ui/review/ReviewScreen';
import TableScore from '../../../src/ui/review/TableScore';
import { fullGame } from '../../support/examples';

const upTo = (count) => readGame({ ...fullGame.input, moves: fullGame.input.moves.slice(0, count) }).value;
const all = (selector) => [...document.querySelectorAll(selector)];
const line = (name) => document.querySelector(`[data-line="${name}"]`);
const scoreOf = ({ record, state }) => <TableScore record={record} view={viewOf(state)} />;

test('the end screen gives every line of both sides, and each opens into items that add up to it', () => {
  render(scoreOf(upTo()));
  for (const player of ['you', 'andrew']) {
    const { total, lines } = fullGame.expect[player];
    expect(document.querySelector(`[data-total="${player}"]`).textContent).toBe(String(total));
    for (const [name, vp] of Object.entries(lines)) {
      expect(line(`${player}:${name}`).textContent).toBe(String(vp));
      fireEvent.click(line(`${player}:${name}`));
      const items = all('[aria-expanded="true"] + div button > strong');
      expect(items.reduce((sum, item) => sum + Number(item.textContent), 0)).toBe(vp);
    }
  }
});

test('the score during play is the same whatever lies face down, and declares no winner', () => {
  const drawn = (game) => {
    const { container, unmount } = render(scoreOf(game));
    fireEvent.click(line('andrew:cards'));
    const text = container.textContent;
    unmount();
    return text;
  };
  const game = upTo(60);
  const { round, deck } = game.state;
  const other = [...deck.slice(0, round + 1), ...deck.slice(round + 1).reverse()];
  const text = drawn(game);
  expect(text).toMatch(/You lead|Andrew leads|Level/);
  expect(text).not.toMatch(/You win|Andrew wins|Export/);
  expect(
    drawn({
      record: { ...game.record, deal: { ...game.record.deal, deck: other } },
      state: { ...game.state, deck: other },
    }),
  ).toBe(text);
});

test('a game with no move yet can be reviewed, without the coach', () => {
  render(<ReviewScreen record={{ ...upTo(0).record, id: 'g' }} />);
  expect(screen.getByText('No round has been played.')).toBeInTheDocument();
  expect(screen.getByText('Resume the game')).toHaveAttribute('href', '#/game/g');
  expect(screen.queryByText('What to take from this game')).toBeNull();
});

test('someone else’s game is told of them, and never of the reader', () => {
  const { record, state } = upTo();
  const { container } = render(scoreOf({ record: { ...record, guest: true, playedBy: 'Ann' }, state }));
  expect(screen.getByLabelText('Ann’s score')).toBeInTheDocument();
  for (const each of all('[data-line]')) {
    fireEvent.click(each);
    // The box is the reader's own.
    expect(container.textContent).not.toMatch(/\byour?\b(?! box)/i);
  }
});

test('the review of someone else’s game says that it was assisted', () => {
  render(<ReviewScreen record={{ ...upTo(9).record, guest: true, assisted: ['hint'] }} />);
  expect(screen.getByText(/· Assisted: hint$/)).toBeInTheDocument();
});

test('the replay tries a position out, and comes back to the same move', async () => {
  render(<ReplayScreen record={upTo(60).record} at={30} />);
  fireEvent.keyDown(document.body, { key: 't' });
  expect(screen.queryByLabelText('Move')).toBeNull();
  fireEvent.keyDown(document.body, { key: 't' });
  expect(screen.getByLabelText('Move').value).toBe('30');
});

test('the replay steps by move and by round, and plays on as a new assisted game', async () => {
  const { record } = upTo();
  const frames = framesOf(record);
  render(<ReplayScreen record={record} />);
  const at = () => Number(screen.getByLabelText('Move').value);
  const press = (...keys) => keys.forEach((key) => fireEvent.keyDown(document.body, { key }));

  press('ArrowLeft', 'ArrowRight');
  expect(at()).toBe(1);
  press('PageDown', 'PageDown', 'PageDown', 'PageUp');
  expect(at()).toBe(frames.findIndex(({ state }) => state.round === 2));
  press('End');
  expect(screen.getByText('Play on from here')).toBeDisabled();

  const passed = frames.findIndex((frame, index) => frame.automatic && !frames[index + 1].automatic);
  const own = frames.findLastIndex((frame, index) => index < passed && !frame.automatic);
  fireEvent.change(screen.getByLabelText('Move'), { target: { value: own - 1 } });
  fireEvent.click(screen.getByLabelText('Next move'));
  expect(at()).toBe(passed);

  fireEvent.click(screen.getByText('Play on from here'));
  await waitFor(() => expect(location.hash).toMatch(/^#\/game\//));
  const practice = (await openEntry(location.hash.split('/')[2])).entry.game.record;
  expect(practice.moves).toHaveLength(passed);
  expect(practice.assisted).toContain('rewind');
});
