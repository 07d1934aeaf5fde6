import { render, screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { editionOf } from '../../../src/engine';
import Reference from '../../../src/ui/help/Reference';
import { useHelp } from '../../../src/ui/kit';

const titles = () => [...document.querySelectorAll('h4')].map((heading) => heading.textContent.trim());

async function searchFor(text) {
  render(<Reference />);
  await userEvent.click(screen.getByLabelText('Search the reference'));
  await userEvent.paste(text);
}

test('it opens at the thing that was asked about', async () => {
  render(<Reference topic="department-23" />);
  await waitFor(() =>
    expect(document.activeElement.querySelector('h4')).toHaveTextContent('Payroll Management'),
  );
  expect(document.activeElement).toHaveTextContent('Station$5');
});

test('a search keeps only what matches, marks it and counts it', async () => {
  await searchFor('DIAGONAL');
  expect(titles()).toEqual(['Corporate Communication 19']);
  expect(screen.getByText('diagonal').tagName).toBe('MARK');
  expect(screen.getByRole('status')).toHaveTextContent('1 result');
  expect(within(screen.getByRole('navigation')).getAllByRole('button')).toHaveLength(1);
});

test('a search that finds nothing says so, whatever was typed', async () => {
  await searchFor('(<b>[\\');
  expect(titles()).toEqual([]);
  expect(screen.getByText(/Nothing matches/)).toHaveTextContent('“(<b>[\\”');
});

test('the contents lead to their section', async () => {
  render(<Reference />);
  await userEvent.click(within(screen.getByRole('navigation')).getByText('Connections'));
  expect(within(document.activeElement).getAllByRole('row').at(-1)).toHaveTextContent('518 VP24 VP36 VP');
});

test('a worked position is drawn when unfolded, and the Reference goes on quoting the game behind it', async () => {
  const edition = editionOf({ edition: 1, twists: { money: -4 } });
  render(<Reference edition={edition} />);
  await userEvent.click(screen.getAllByText('See it on the board')[3]);
  expect(await screen.findByText(/Six moves and \$6/)).toBeInTheDocument();
  expect(document.querySelectorAll('[data-highlighted]')).toHaveLength(2);
  expect(useHelp.getState().editions.at(-1)).toBe(edition);
});
