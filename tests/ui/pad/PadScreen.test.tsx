import { fireEvent, render, screen } from '@testing-library/react';
import user from '@testing-library/user-event';
import 'fake-indexeddb/auto';
import { beforeEach, expect, test } from 'vitest';
import { listLibrary, openEntry } from '../../../src/store/library/entries';
import PadScreen from '../../../src/ui/pad/PadScreen';

beforeEach(() => history.replaceState(null, '', '#/pad'));

async function openPad() {
  render(<PadScreen />);
  await screen.findByRole('navigation');
}
const turnTo = (name) => fireEvent.click(screen.getByText(name, { selector: 'nav button' }));
const piece = (key) => document.querySelector(`[data-target="${key}"]`);
const tap = (key) => fireEvent.click(piece(key));
const set = (label, value) => fireEvent.change(screen.getByLabelText(label), { target: { value } });
const saved = async () => (await openEntry(location.hash.split('/')[2])).entry.sheet;

test('a pad that is only looked at stays out of the library', async () => {
  const before = (await listLibrary()).rows.length;
  await openPad();
  turnTo('Score');
  expect((await listLibrary()).rows).toHaveLength(before);
  expect(location.hash).toBe('#/pad');
});

test('a disk stays on the site that was tapped, and only its own side takes it off', async () => {
  await openPad();
  turnTo('Map');
  tap('site:chicago:2');
  expect((await saved()).you.projects).toEqual([{ city: 'chicago', project: 'industry' }]);
  fireEvent.click(screen.getByLabelText('Andrew’s disks'));
  tap('site:chicago:2');
  expect(screen.getByText(/That disk is yours/)).toBeInTheDocument();
  fireEvent.click(screen.getByLabelText('Your disks'));
  tap('site:chicago:2');
  fireEvent.click(screen.getByLabelText('Andrew’s disks'));
  tap('site:chicago:2');
  expect(piece('site:chicago:2')).toHaveAccessibleName(/Andrew.s disk/);
  expect(await saved()).toMatchObject({ you: { projects: [] }, andrew: { cities: ['chicago'] } });
  tap('site:chicago:2');
  expect((await saved()).andrew.cities).toEqual([]);
});

const faults = () =>
  screen
    .getAllByRole('alert')
    .map(({ textContent }) => textContent)
    .join('');
const press = (name) => fireEvent.click(screen.getByRole('button', { name }));

test('a twenty-first card is refused with the reason, and changes nothing', async () => {
  await openPad();
  turnTo('Andrew');
  await user.type(screen.getByLabelText('Cards under the 10 VP card'), '{Control>}a{/Control}21');
  expect(screen.getByLabelText('Cards under the 10 VP card')).toHaveValue('21');
  expect(faults()).toBe('Andrew has only 20 cards in all. It stays at 0.');
  expect((await saved()).andrew.cards).toEqual([0, 0, 0, 0, 0]);
  set('Cards under the 10 VP card', '20');
  set('Cards under the 1 VP card', '1');
  expect(faults()).toBe('Andrew has only 20 cards in all. It stays at 0.');
  expect((await saved()).andrew.cards).toEqual([0, 0, 0, 0, 20]);
});

test.each(['1.5', '1,5', '4x0', '1e1', '-7', '10000'])(
  '"%s" is refused as typed, and never read as another figure',
  async (text) => {
    await openPad();
    const track = screen.getByLabelText('VP on the track');
    await user.type(track, '{Control>}a{/Control}8{Enter}');
    await user.type(track, `{Control>}a{/Control}${text}{Enter}`);
    expect(track).toHaveValue(text);
    expect(track).toBeInvalid();
    expect(faults()).toMatch(/It stays at 8\.$/);
    press('Finish');
    expect(await saved()).toMatchObject({ draft: true, you: { track: 8 } });
  },
);

test('a figure is undone whole', async () => {
  await openPad();
  set('Standing employees', '15');
  await user.type(screen.getByLabelText('VP on the track'), '{Control>}a{/Control}125');
  expect((await saved()).you).toMatchObject({ standing: 15, track: 125 });
  await user.click(screen.getByLabelText('Undo'));
  expect((await saved()).you).toMatchObject({ standing: 15, track: 0 });
  expect(screen.getByLabelText('VP on the track')).toHaveValue('0');
});

test('a donation shows on the board what it scores', async () => {
  await openPad();
  set('Standing employees', '9');
  turnTo('Donations');
  expect(piece('donation:welfare-employees')).toHaveTextContent(/9$/);
  tap('donation:welfare-employees');
  expect(piece('donation:welfare-employees')).toHaveTextContent(/9$/);
  expect(document.querySelector('[data-line="you:donations"]')).toHaveTextContent('9');
});

test('a sheet counts only once it is finished, which warns of fewer than 20 cards', async () => {
  await openPad();
  set('VP on the track', '1');
  press('Finish');
  expect(screen.getByRole('dialog')).toHaveTextContent('Andrew has 0 cards on this sheet.');
  press('Keep scoring');
  expect((await saved()).draft).toBe(true);
  set('Andrew’s VP for Action cards', '48');
  press('Finish');
  expect((await saved()).draft).toBeUndefined();
  expect(screen.getByRole('heading', { name: /^Andrew wins/ })).toBeInTheDocument();
});

test('a typed line stands in for its pieces until it is cleared', async () => {
  await openPad();
  set('Your VP for Cities', '21');
  turnTo('Map');
  tap('site:chicago:2');
  expect(screen.getByRole('img', { name: 'You 21, Andrew 0' })).toBeInTheDocument();
  expect((await saved()).version).toBe(2);
  press('Count instead');
  expect(screen.getByRole('img', { name: 'You 3, Andrew 0' })).toBeInTheDocument();
  expect((await saved()).version).toBe(1);
});

test('a town’s project is asked for only when a donation counts it', async () => {
  await openPad();
  turnTo('Map');
  tap('site:fargo:0');
  turnTo('Donations');
  tap('donation:health-towns');
  expect(screen.queryByText(/Which project/)).toBeNull();
  tap('donation:rights-industry');
  press('Industry');
  expect(screen.queryByText(/Which project/)).toBeNull();
  expect((await saved()).you.projects).toEqual([{ city: 'fargo', project: 'industry' }]);
});

test('an adjustment may take points away, and its label stays text', async () => {
  await openPad();
  fireEvent.click(screen.getByText(/Add an adjustment for Andrew/));
  set('Adjustment 1 for Andrew', '<b>Misplay</b>');
  await user.type(screen.getByLabelText('VP of adjustment 1 for Andrew'), '{Control>}a{/Control}-4');
  expect((await saved()).andrew.adjustments).toEqual([{ label: '<b>Misplay</b>', vp: -4 }]);
  turnTo('Andrew');
  fireEvent.click(document.querySelector('[data-line="andrew:adjustments"]'));
  expect(screen.getByText('<b>Misplay</b>')).toBeInTheDocument();
});

test('a line is flagged once it rests on an assumed figure', async () => {
  await openPad();
  const tabs = () => document.querySelector('[data-line="you:tabs"]').parentElement;
  turnTo('Tabs');
  tap('tab:industry:4');
  expect(tabs()).toHaveTextContent('Project tabs 3');
  tap('tab:industry:5');
  expect(tabs()).toHaveTextContent('Project tabs assumed 7');
  fireEvent.click(tabs().closest('button'));
  expect(screen.getByText('Check them against your box.')).toHaveAttribute('href', '#/box');
});
