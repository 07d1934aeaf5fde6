import { fireEvent, render, screen, waitFor } from '@testing-library/react';
import user from '@testing-library/user-event';
import 'fake-indexeddb/auto';
import { beforeEach, expect, test } from 'vitest';
import { listLibrary, openEntry } from '../../../src/store/library/entries';
import PadScreen from '../../../src/ui/pad/PadScreen';

beforeEach(() => history.replaceState(null, '', '#/pad'));

const turnTo = (name) => fireEvent.click(screen.getByText(name, { selector: 'nav button' }));
const piece = (key) => document.querySelector(`[data-target="${key}"]`);
const tap = (key) => fireEvent.click(piece(key));
const set = (label, value) => fireEvent.change(screen.getByLabelText(label), { target: { value } });
const saved = async () => (await openEntry(location.hash.split('/')[2])).entry.sheet;

test('a pad that is only looked at stays out of the library', async () => {
  const before = (await listLibrary()).rows.length;
  render(<PadScreen />);
  turnTo('Score');
  expect((await listLibrary()).rows).toHaveLength(before);
  expect(location.hash).toBe('#/pad');
});

test('a disk stays on the site that was tapped, changes hands, and comes off again', async () => {
  render(<PadScreen />);
  turnTo('Map');
  tap('site:chicago:2');
  expect((await saved()).you.projects).toEqual([{ city: 'chicago', project: 'industry' }]);
  fireEvent.click(screen.getByLabelText('Andrew’s disks'));
  tap('site:chicago:2');
  expect(piece('site:chicago:2')).toHaveAccessibleName(/Andrew.s disk/);
  expect(await saved()).toMatchObject({ you: { projects: [] }, andrew: { cities: ['chicago'] } });
  tap('site:chicago:2');
  expect((await saved()).andrew.cities).toEqual([]);
});

test('a twenty-first card is refused with the reason, and changes nothing', async () => {
  render(<PadScreen />);
  turnTo('Andrew');
  set('Cards under the 10 VP card', '20');
  set('Cards under the 1 VP card', '1');
  expect(screen.getByRole('alert')).toHaveTextContent('Andrew has only 20 cards.');
  expect(screen.getByLabelText('Cards under the 1 VP card')).toHaveValue('0');
  expect((await saved()).andrew.cards).toEqual([0, 0, 0, 0, 20]);
});

test('a figure takes digits alone, stops at its most, and is undone whole', async () => {
  render(<PadScreen />);
  await user.type(screen.getByLabelText('Standing employees'), '4x0');
  expect(screen.getByLabelText('Standing employees')).toHaveValue('15');
  await user.type(screen.getByLabelText('Money'), '125');
  expect((await saved()).you).toMatchObject({ standing: 15, money: 125 });
  await user.click(screen.getByLabelText('Undo'));
  expect((await saved()).you).toMatchObject({ standing: 15, money: 0 });
});

test('an adjustment may take points away, and its label stays text', async () => {
  render(<PadScreen />);
  turnTo('Extras');
  fireEvent.click(screen.getByText(/Add an adjustment for Andrew/));
  set('Adjustment 1 for Andrew', '<b>Misplay</b>');
  await user.type(screen.getByLabelText('VP of adjustment 1 for Andrew'), '{Control>}a{/Control}-4');
  expect((await saved()).andrew.adjustments).toEqual([{ label: '<b>Misplay</b>', vp: -4 }]);
  fireEvent.click(document.querySelector('[data-line="andrew:adjustments"]'));
  expect(screen.getByText('<b>Misplay</b>')).toBeInTheDocument();
});

test('a line is flagged once it rests on an assumed figure', () => {
  render(<PadScreen />);
  const tabs = () => document.querySelector('[data-line="you:tabs"]').parentElement;
  turnTo('Tabs');
  tap('tab:industry:4');
  expect(tabs()).toHaveTextContent('Project tabs 3');
  tap('tab:industry:5');
  expect(tabs()).toHaveTextContent('Project tabs assumed 7');
});

test('going back to the pad’s own address starts a blank sheet, and keeps the last', async () => {
  render(<PadScreen />);
  set('Money', '7');
  const { id } = await saved();
  location.hash = '#/pad';
  await waitFor(() => expect(screen.getByLabelText('Money')).toHaveValue('0'));
  set('Money', '9');
  expect((await openEntry(id)).entry.sheet.you.money).toBe(7);
});
