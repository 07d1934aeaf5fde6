import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { useUnsaved } from '../../../src/store/library/database';
import { LanguageChoice } from '../../../src/ui/shell/LanguageChoice';

const languages = vi.hoisted(() => ({ en: 'English', de: 'Deutsch' }));
vi.mock('../../../src/words/languages', () => ({ LANGUAGES: languages }));

afterEach(cleanup);

test('a language that is chosen is stored before the page reloads', () => {
  const atReload = [];
  const reload = () => atReload.push(JSON.parse(localStorage.getItem('carnegie-solo:settings')).language);
  vi.stubGlobal('location', { reload });
  render(<LanguageChoice />);
  fireEvent.click(screen.getByRole('radio', { name: 'Deutsch' }));
  expect(atReload).toEqual(['de']);
});

test('no reload is offered while a game is only in memory', () => {
  useUnsaved.setState({ ids: ['g'] });
  render(<LanguageChoice />);
  expect(screen.queryByRole('radio')).toBeNull();
});

test('with one language there is no choice', () => {
  delete languages.de;
  expect(render(<LanguageChoice />).container.innerHTML).toBe('');
});
