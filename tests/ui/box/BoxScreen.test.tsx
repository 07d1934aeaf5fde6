import { fireEvent, render, screen, waitFor } from '@testing-library/react';
import 'fake-indexeddb/auto';
import { beforeEach, expect, test } from 'vitest';
import { EMPTY_BOX } from '../../../src/records/box';
import { changeBox, newFigures } from '../../../src/store/box/box';
import BoxScreen from '../../../src/ui/box/BoxScreen';
import { saveBox } from '../../support/box';

beforeEach(async () => {
  await saveBox(EMPTY_BOX);
  render(<BoxScreen />);
  await screen.findByText('26 assumed figures to check.');
});

const press = (name) => fireEvent.click(screen.getByText(name, { selector: 'button' }));
const pressLabelled = (label) => fireEvent.click(screen.getByLabelText(label));
const set = (label, value) => fireEvent.change(screen.getByLabelText(label), { target: { value } });
const pick = (text) =>
  fireEvent.change(screen.getByLabelText('A file of figures'), {
    target: { files: [new File([text], 'box.json')] },
  });

test('an impossible tab is refused with the reason, and what was entered outlasts the dialog', async () => {
  pressLabelled(/^Commerce A, space 2/);
  set('Space 6: VP', '9');
  const kind = (name) =>
    fireEvent.click(screen.getByText(name, { selector: '[aria-label="Space 2"] label > b' }));
  kind('VP');
  set('Space 2: VP', '1');
  press('My tab shows this');
  expect(document.querySelector('dialog [role="alert"]')).toHaveTextContent(/space 3/i);
  expect(await newFigures()).toBeUndefined();

  pressLabelled('Close');
  pressLabelled(/^Commerce A, space 2/);
  kind('Project');
  press('My tab shows this');
  await waitFor(async () => expect((await newFigures()).tabs.commerce.A.at(-1)).toEqual({ cost: 5, vp: 9 }));
  expect((await newFigures()).tabs.commerce.A[1]).toEqual({ cost: 2, project: true, income: { money: 2 } });
});

test('a bad file is refused by name and changes nothing, and an import can be undone', async () => {
  pick('{"kind":"carnegie-box","version":1,"figures":{"cities":{"boston":{"vp":4}}}}');
  await screen.findByText(/^box\.json was not imported\..*boston/);
  pick('{"figures":{"cities":{"Boston":{"vp":3}}}}');
  await screen.findByText('From your box: Boston 3 VP.');
  press('Undo');
  await waitFor(async () => expect(await newFigures()).toBeUndefined());
});

const citiesOf = async () => (await newFigures())?.cities;

test('an import adds to the box, and changes a figure of yours only if you choose so', async () => {
  pick('{"figures":{"cities":{"boston":{"vp":3},"houston":{"vp":0}}}}');
  await screen.findByText(/^From your box:.*Boston 3 VP/);
  pick('{"figures":{"cities":{"boston":{"vp":1},"albany":{"vp":3}}}}');
  await screen.findByText('Boston scores 1 VP');
  await waitFor(async () =>
    expect(await citiesOf()).toEqual({ boston: { vp: 3 }, houston: { vp: 0 }, albany: { vp: 3 } }),
  );
  fireEvent.click(screen.getByText('The file’s'));
  press('Use these');
  await screen.findByText(/Your box gained 1 checked figure\. You took the file’s side in 1 difference\./);
  await waitFor(async () => expect((await citiesOf()).boston).toEqual({ vp: 1 }));
});

test('Undo leaves what another tab did meanwhile', async () => {
  pick('{"figures":{"cities":{"boston":{"vp":3}}}}');
  await screen.findByText('From your box: Boston 3 VP.');
  await changeBox(() => ({ from: [], to: [{ kind: 'city', city: 'albany', value: 0 }] }));
  press('Undo');
  await waitFor(async () => expect(await citiesOf()).toEqual({ albany: { vp: 0 } }));
});
