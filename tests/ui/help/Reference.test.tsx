import { render, screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import Reference from '../../../src/ui/help/Reference';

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
