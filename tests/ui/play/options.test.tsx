import { act, fireEvent, render, screen, waitFor, within } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { viewOf } from '../../../src/engine';
import { newRecord } from '../../../src/records';
import { useGame } from '../../../src/store/game/inPlay';
import { PlayTable } from '../../../src/ui/play/PlayTable';
import { TrialTable } from '../../../src/ui/play/TrialTable';
import { moveWords } from '../../../src/words';
import {
  CELL,
  inActivation,
  inDepartments,
  inEvent,
  position,
  projectsAt,
  using,
  work,
} from '../../support/arrange';
import { fullGame } from '../../support/examples';
import { confirmButton, piece, touch } from './screen';

/** The table at an arranged position. It returns the gestures made. */
function tableAt(state) {
  const played = [];
  render(<PlayTable view={viewOf(state)} onMoves={(moves) => void played.push(moves)} onUndo={() => {}} />);
  return played;
}

const prompt = () => screen.getByRole('contentinfo');
const paysOf = (key) =>
  [...piece(key).querySelectorAll('[role="img"]')].map((amount) => amount.getAttribute('aria-label'));

const income = (recruits) =>
  inEvent(
    { income: 'west' },
    { you: { recruits, missions: { west: 1 }, tabs: { housing: { space: 3, built: 3 } } } },
  );

describe('every option shows what it will really pay', () => {
  test.each([
    [1, true],
    [0, false],
  ])('with %i left to hire, an income promises an employee: %s', (recruits, promised) => {
    tableAt(income(recruits));
    touch('count:1');
    expect(paysOf('cash:housing:0').join().includes('employee')).toBe(promised);
  });

  test.each([18, 22, 26, 30])(
    'Department %i names each region with its pay, and asks before wasting the use',
    (id) => {
      const played = tableAt(using(id, { you: { projects: projectsAt('chicago', 'omaha') } }));
      touch('station:a3:0');
      expect(paysOf('mission:midwest')).toEqual(['+$4', expect.stringMatching(/^\+[24] /)]);
      expect(piece('mission:west')).toHaveTextContent('West nothing');
      touch('mission:west');
      expect(prompt()).toHaveTextContent('for nothing');
      expect(played).toEqual([]);
    },
  );

  test('a move in words has its split and its cash choice', () => {
    const state = using(18, { you: { projects: projectsAt('chicago', 'omaha') } });
    expect(moveWords(state, work({ region: 'midwest', count: 1 }))).toMatch(/Midwest, for \$2 and 2 moves$/);
    const [printed, cash] = [undefined, { housing: 1 }].map((cash) =>
      moveWords(income(1), { type: 'takeIncome', employees: 1, cash }),
    );
    expect(printed).toMatch(/new employee.* from Housing/);
    expect(cash).toMatch(/take \$\d+ from Housing/);
  });
});

test('with income to take, that is the prominent button, and the other says that it skips it', () => {
  tableAt(income(1));
  expect([...prompt().querySelectorAll('[data-tone="primary"]')]).toEqual([piece('count:1')]);
  expect(piece('done')).toHaveTextContent('Skip income');
});

test('a far space is reached in one gesture, and one beyond your study tells its whole cost', async () => {
  const played = tableAt(inDepartments('construction', { turn: { study: 3 } }));
  touch('track:west:3');
  expect(await screen.findByText('Getting here takes 7 study in all, and you have 3.')).toBeVisible();
  touch('track:west:2');
  expect(played).toEqual([Array(2).fill({ type: 'advanceTrack', region: 'west' })]);
});

test('everyone is activated with one press, after a question only if goods must be sold', () => {
  const rooms = { [CELL.research]: { lying: 1 }, [CELL.construction]: { lying: 1 } };
  const played = tableAt(inActivation({ rooms, you: { money: 2 } }));
  fireEvent.click(screen.getByText('Activate all, $3'));
  fireEvent.click(confirmButton());
  expect(played[0].map(({ type }) => type)).toEqual(['sellGoods', 'activate', 'activate']);
});

test('the shop starts on the standard start, shows the money left, and sells nothing over $50', () => {
  const played = tableAt(position({ step: 'start', round: 0 }));
  expect(prompt()).toHaveTextContent('This leaves you $12.');
  touch('start:employees:7');
  expect(prompt()).toHaveTextContent('That is $4 more than your $50.');
  expect(piece('done')).toBeUndefined();
  touch('start:vp:-3');
  touch('done');
  expect(played).toEqual([[{ type: 'chooseStart', goods: 4, employees: 7, vp: -3, moves: 6 }]]);
});

test('the network badge opens the planner, which numbers the builds of the plan in hand', async () => {
  tableAt(position({ you: { projects: projectsAt('chicago', 'pittsburgh', 'new-york') } }));
  fireEvent.click(screen.getByText(/^Network/).closest('button'));
  const planner = within(await screen.findByLabelText('Network planner'));
  expect(planner.getByRole('status')).toHaveTextContent('Build in Washington, Atlanta and New Orleans.');
  await waitFor(() => expect(piece('site:atlanta:2')).toHaveAttribute('data-steps', '2'));
  fireEvent.click(planner.getByText('Railroad'));
  expect(planner.getByRole('status')).toHaveTextContent('4 study in the Midwest and 3 study in the East');
});

test('a trial stops undo at its position, and hands in the turn without turning the next card', () => {
  const { moves } = fullGame.input;
  let turn;
  render(
    <TrialTable record={newRecord(fullGame.input, {}, moves.slice(0, 18))} onEnd={(made) => (turn = made)} />,
  );
  expect(screen.getByLabelText('Undo')).toBeDisabled();
  act(() => void useGame.getState().play([moves[18]]));
  expect(screen.getByLabelText('Undo')).toBeEnabled();
  touch('done');
  fireEvent.click(confirmButton());
  expect(turn).toEqual([moves[18], { type: 'done' }, { type: 'done' }]);
  expect(useGame.getState().view.round).toBe(1);
});
