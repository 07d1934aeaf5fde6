/** The real game screen in jsdom, touched as a player touches it. */
import { act, fireEvent, render } from '@testing-library/react';
import { newRecord } from '../../../src/records';
import { useGame } from '../../../src/store/game';
import { GameScreen } from '../../../src/ui/table/GameScreen';
import { gesturesFor } from '../../support/gestures';

export const piece = (key) => [...document.querySelectorAll(`[data-target="${key}"]`)].at(-1);

export function sitDown(setup, moves = []) {
  act(() => useGame.getState().load(newRecord(setup, { id: 'test' }, moves)));
  return render(<GameScreen />);
}

const DRAWERS = { tile: 'supply', donation: 'donations' };

export const openDrawer = (name) => fireEvent.click(document.querySelector(`[data-pane-button="${name}"]`));

export function touch(key) {
  if (!piece(key)) openDrawer(DRAWERS[key.split(':')[0]]);
  fireEvent.click(piece(key));
}

export const confirmButton = () => document.querySelector('[data-confirm]');

export function makeMove({ table, move }) {
  for (const target of gesturesFor(table, move)) touch(target.join(':'));
  if (confirmButton()) fireEvent.click(confirmButton());
}
