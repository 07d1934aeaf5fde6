import 'fake-indexeddb/auto';
import { act, fireEvent, render, screen, waitFor, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { chapterOf } from '../../../src/campaign/chapters';
import { tryAt } from '../../../src/campaign/tries';
import { unpackMoves } from '../../../src/coach/puzzles/packing';
import { passesByItself, startGame } from '../../../src/engine';
import { newRecord } from '../../../src/records';
import { chapterResults } from '../../../src/store/campaign/progress';
import { useGame } from '../../../src/store/game/inPlay';
import Goals from '../../../src/ui/campaign/Goals';
import { GameScreen } from '../../../src/ui/play/GameScreen';
// Loaded here, so that no test waits for it to compile.
import '../../../src/ui/play/trial/TryOut';
import proofs from '../../fixtures/campaign.json';
import { turnsOf } from '../../support/biased';
import { fullGame } from '../../support/examples';
import { confirmButton, makeMove, piece, sitDown, touch } from './screen';

const { moves } = fullGame.input;
const choices = [...turnsOf({ setup: fullGame.input, moves })].filter(
  ({ before }) => before.step === 'choice',
);
const sitAtChoice = (nth) => sitDown(fullGame.input, moves.slice(0, choices[nth].index));
const press = (label) => fireEvent.click(screen.getByLabelText(label));

function chooseRow(action) {
  touch(`row:${action}`);
  fireEvent.click(confirmButton());
}

test('a trial turns a stand-in, undoes it unasked, and leaves the game as it was', async () => {
  sitAtChoice(1);
  const { record } = useGame.getState();
  fireEvent.keyDown(document.body, { key: 't' });
  await screen.findByText('Trial');
  chooseRow('hr');
  expect(piece('card')).toHaveTextContent('Stand-in');
  const first = piece('card').textContent;
  fireEvent.click(screen.getByText('Draw another'));
  expect(piece('card').textContent).not.toBe(first);
  press('Undo');
  expect(piece('row:hr')).toHaveAttribute('data-status', 'legal');
  expect(screen.getByLabelText('Undo')).toBeDisabled();
  press('Hint');
  expect(screen.getByText(/marks the game as assisted/)).toBeInTheDocument();
  fireEvent.click(screen.getByText('Not now'));
  press('Leave the trial');
  expect(screen.queryByText('Trial')).toBeNull();
  expect(useGame.getState().record).toBe(record);
});

test('what was tried is offered on the real table', async () => {
  sitAtChoice(1);
  press('Try it out');
  await screen.findByText('Trial');
  chooseRow('hr');
  press('Leave the trial');
  fireEvent.click(
    within(screen.getByText('Keep what you tried?').closest('dialog')).getByText('Keep as a plan'),
  );
  const plan = within(await screen.findByLabelText('Your plan'));
  expect(plan.getByRole('status')).toHaveTextContent('Your plan: 1 step left. Choose Human Resources.');
  act(() => plan.getByText('Play it').click());
  expect(useGame.getState().view).toMatchObject({ turn: { action: 'hr' } });
  expect(piece('card')).not.toHaveTextContent('Stand-in');
  expect(screen.queryByLabelText('Your plan')).toBeNull();
});

test('a chapter’s goals follow a trial, and winning there earns no star', async () => {
  const { setup } = tryAt(chapterOf('sale'), proofs.sale.seed);
  const winning = unpackMoves(startGame(setup), proofs.sale.moves).moves;
  const turns = [...turnsOf({ setup, moves: winning })];
  const lastRound = turns.findIndex(({ before }) => before.round === 20);
  act(() =>
    useGame.getState().load(newRecord(setup, { id: 'test', chapter: 'sale' }, winning.slice(0, lastRound))),
  );
  render(<GameScreen Goals={Goals} />);
  const goals = () => screen.getByLabelText(/^Goals/).textContent;
  const playToTheEnd = () => {
    for (const { before, move } of turns.slice(lastRound))
      if (!passesByItself(before)) makeMove({ table: before, move });
  };
  const before = goals();
  press('Try it out');
  await screen.findByText('Trial');
  playToTheEnd();
  expect(screen.getByText(/This trial ends/)).toBeInTheDocument();
  expect(goals()).not.toBe(before);
  expect(await chapterResults.get('sale')).toBeUndefined();

  press('Leave the trial');
  fireEvent.click(screen.getByText('Leave without it'));
  expect(goals()).toBe(before);
  playToTheEnd();
  await waitFor(async () => expect((await chapterResults.get('sale')).stars).toHaveLength(3));
});
