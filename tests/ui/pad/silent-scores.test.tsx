import { fireEvent, render, screen } from '@testing-library/react';
import 'fake-indexeddb/auto';
import { beforeEach, expect, test } from 'vitest';
import { EMPTY_BOX } from '../../../src/records/box';
import { newSheet } from '../../../src/store/box/newSheet';
import { newCompanionSheet, companionDraftOf, withCompanionDraft } from '../../../src/store/companion/draft';
import PadScreen from '../../../src/ui/pad/PadScreen';
import { saveBox } from '../../support/box';

beforeEach(() => saveBox(EMPTY_BOX));

const open = (sheet = newSheet()) => render(<PadScreen sheet={sheet} />);
const turnTo = (name) => fireEvent.click(screen.getByText(name, { selector: 'nav button' }));
const piece = (key) => document.querySelector(`[data-target="${key}"]`);
const tap = (key) => fireEvent.click(piece(key));
const set = (label, value) => fireEvent.change(screen.getByLabelText(label), { target: { value } });
const press = (text) => fireEvent.click(screen.getByText(text).closest('button'));
const expectScore = (you, andrew) =>
  expect(screen.getByLabelText(`You ${you}, Andrew ${andrew}`)).toBeInTheDocument();

function warnings() {
  turnTo('Totals');
  press('Finish');
  const { textContent } = document.querySelector('dialog');
  press('Keep scoring');
  return textContent;
}

function companionSheet(layout, twists) {
  const sheet = newCompanionSheet({ difficulty: 'normal', entered: true, twists });
  const draft = companionDraftOf(sheet);
  Object.assign(draft.game.layout, { timeline: ['1a', '2a', '3a', '4a'], ...layout });
  return withCompanionDraft(sheet, draft);
}

test('a Welfare donation is not finished until money and goods are given, even as 0', () => {
  open();
  turnTo('Donations');
  tap('donation:welfare-money');
  expect(warnings()).toMatch(/how much money.*how many goods/);
  set('Money', '14');
  expect(warnings()).toMatch(/^(?!.*money).*how many goods/);
  set('Goods', '0');
  expect(warnings()).not.toMatch(/Welfare/);
});

test('a count typed before the map gives way to the map', () => {
  open();
  turnTo('Donations');
  tap('donation:health-west');
  set('Projects in the West', '5');
  expectScore(10, 0);
  turnTo('Map');
  tap('site:chicago:2');
  expectScore(3, 0);
});

test('a typed count that a sheet brought with it is questioned if the map disagrees', () => {
  const sheet = newSheet();
  Object.assign(sheet.you, {
    projects: [{ city: 'chicago', project: 'industry' }],
    donations: ['health-west'],
    typed: { counts: { 'health-west': 5 } },
  });
  open(sheet);
  expect(warnings()).toContain('You typed 5 for a donation (projects in the West), but the board shows 0.');
});

test('Political Lobbying entered after the map opens the question of which project lies on a site', () => {
  open();
  turnTo('Map');
  tap('site:chicago:2');
  turnTo('Donations');
  tap('donation:rights-industry');
  expect(screen.queryByText(/Which project/)).toBeNull();
  turnTo('Company');
  tap('room:a4');
  press('Political Lobbying');
  turnTo('Donations');
  expect(screen.getByText('Which project in Chicago?')).toBeInTheDocument();
});

test('a correction made in Your box is offered to the open sheet, and changes nothing until it is taken', async () => {
  open();
  turnTo('Map');
  tap('site:chicago:2');
  await saveBox({ ...EMPTY_BOX, figures: { cities: { chicago: { vp: 1 } } } });
  await screen.findByText(/With them it is 1 for you and 0 for Andrew/);
  expectScore(3, 0);
  press('Use them');
  expectScore(1, 0);
  expect(screen.queryByText('Use them')).toBeNull();
});

test('taps with your disks never take off one of Andrew’s', () => {
  const sheet = companionSheet({ neutralCities: ['chicago', 'chicago'] });
  sheet.andrew.cities = ['chicago', 'fargo'];
  open(sheet);
  turnTo('Map');
  for (const site of ['fargo:0', 'fargo:0', 'chicago:2', 'chicago:2']) tap(`site:${site}`);
  expect(screen.getByText('0 disks of yours, 2 of Andrew’s.')).toBeInTheDocument();
});

test('a companion’s sheet has its neutral disks, which leave no near miss where they lie', () => {
  const sheet = companionSheet({ neutralDonations: ['welfare-money'] }, { closedCities: ['chicago'] });
  sheet.you.money = 50;
  open(sheet);
  turnTo('Map');
  expect(piece('site:chicago:2')).toHaveAccessibleName(/neutral/i);
  turnTo('Donations');
  expect(piece('donation:welfare-money')).toHaveAccessibleName(/neutral/i);
  turnTo('Score');
  const misses = screen.getByText('Near misses').closest('section');
  expect(misses).toHaveTextContent('A donation to Education');
  expect(misses).not.toHaveTextContent(/Chicago|payments of \$5/);
});

test('Andrew has a line for Connections only when a house rule gives him one', () => {
  open(companionSheet({}, { andrewNetwork: true }));
  set('Andrew’s VP for Connections', '12');
  expectScore(0, 12);
});
