/** The real game screen in jsdom, touched as a player touches it. */
import { act, fireEvent, render } from '@testing-library/react';
import { newRecord } from '../../../src/records';
import { useGame } from '../../../src/store/game/inPlay';
import { GameScreen } from '../../../src/ui/play/GameScreen';
import { gesturesFor } from '../../support/gestures';

/** A walk of the tree, because jsdom's attribute selectors are slower than the table itself. */
export function buttons(element = document.body, found = []) {
  for (let child = element.firstElementChild; child; child = child.nextElementSibling) {
    if (child.localName === 'button') found.push(child);
    else if (child.localName !== 'svg') buttons(child, found);
  }
  return found;
}

const button = (attribute, value) => buttons().findLast((each) => each.getAttribute(attribute) === value);

export const piece = (key) => button('data-target', key);

export function sitDown(setup, moves = []) {
  act(() => useGame.getState().load(newRecord(setup, { id: 'test' }, moves)));
  return render(<GameScreen />);
}

const DRAWERS = { tile: 'supply', donation: 'donations' };

export const openDrawer = (name) => fireEvent.click(button('data-pane-button', name));

export function touch(key) {
  if (!piece(key)) openDrawer(DRAWERS[key.split(':')[0]]);
  fireEvent.click(piece(key));
}

export const confirmButton = () => button('data-confirm', 'true');

export function makeMove({ table, move }) {
  for (const target of gesturesFor(table, move)) touch(target.join(':'));
  if (confirmButton()) fireEvent.click(confirmButton());
}
