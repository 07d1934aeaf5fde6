import { expect, test } from 'vitest';
import { DONATIONS, editionOf } from '../../../src/engine';
import { assumedFigures } from '../../../src/words/reference/assumed';
import { ICONS } from '../../../src/ui/kit/icons';
import { sectionsOf, SYMBOLS } from '../../../src/words/reference';
import { search, searchTerms, splitAtMatches } from '../../../src/ui/help/search';
import { edition } from '../../support/arrange';

const sections = sectionsOf(edition);
const found = (query) =>
  search(sections, searchTerms(query)).flatMap(({ entries }) => entries.map(({ title }) => title));

test('every topic has exactly one place, each of the 37 Departments and 20 donations included', () => {
  const places = sections.flatMap(({ id, entries }) => [id, ...entries.flatMap(({ topic }) => topic ?? [])]);
  const general =
    'setup round timeline missions company tabs tracks building connections donations departments andrew scoring strategy rulings assumed keys';
  const particular = [
    ...[...edition.departmentById.keys()].map((id) => `department-${id}`),
    ...DONATIONS.map((id) => `donation-${id}`),
  ];
  expect(particular).toHaveLength(57);
  expect(places).toEqual(expect.arrayContaining([...general.split(' '), ...particular]));
  expect(new Set(places).size).toBe(places.length);
});

test.each([
  ['end rule', 'The End rule'],
  ['post office', 'Post Office'],
  ['department 28', 'Post Office'],
  ['Charity', 'Charitable Giving'],
  ['new beginning', 'A New Beginning'],
  ['twins', 'Andrew skips twins'],
  ['redo', 'Shortcuts at the table'],
  ['andrew’s score', "Andrew's score"],
  ['donate', 'Making a donation'],
  ['twist', 'What they can change'],
  ['póst óffice', 'Post Office'],
  ['omaha', 'Towns that pay'],
])('searching for "%s" finds "%s" first', (query, title) => {
  expect(found(query)[0]).toBe(title);
});

test('a nickname finds its Departments', () => {
  expect(found('Comms').sort()).toEqual(['Communications', 'Corporate Communication']);
});

test('every icon is among the symbols, and is found by its name', () => {
  expect(Object.keys(SYMBOLS).sort()).toEqual(Object.keys(ICONS).sort());
  for (const name of Object.values(SYMBOLS)) expect(found(name)).toContain('Symbols');
});

test('a name is found and marked across its soft hyphen, typed or pasted', () => {
  const title = 'Subcontra\u00ADtación de Obras';
  for (const query of ['subcontratacion', 'Subcontra\u00ADtación']) {
    const terms = searchTerms(query);
    expect(search([{ title: '', entries: [{ title }] }], terms)).toHaveLength(1);
    expect(splitAtMatches(title, terms)[1]).toBe('Subcontra\u00ADtación');
  }
});

test('a number is matched in whole', () => {
  expect(found('department 1')).toContain('Training and Partnerships');
  expect(found('department 1')).not.toContain('Advanced Research');
});

test('the assumed figures are those that the edition marks, and only the fields that it marks', () => {
  const figures = assumedFigures(edition);
  expect(figures).toHaveLength(
    JSON.stringify([edition.company, edition.departments, edition.tabs]).match(/"assumed"/g).length,
  );
  expect(Object.fromEntries(figures)).toMatchObject({
    'Strategic Planning': 'has stations at $0 and $5',
    'Housing B, space 6': 'costs 6 study',
    'Industry A, space 3': 'costs 3 study; gives a project that pays 1 goods or $3',
  });
});

test('a figure that an edition confirms leaves the list', () => {
  const company = edition.company.map((room) => ({ ...room, assumed: undefined }));
  expect(Object.fromEntries(assumedFigures({ ...edition, company }))).not.toHaveProperty(
    'Strategic Planning',
  );
});

test('a search without accents finds a word with them, and marks it whole', () => {
  const french = [{ title: 'Dons', entries: [{ title: 'Santé et éducation' }, { title: 'Droits' }] }];
  expect(search(french, searchTerms('SANTE'))[0].entries).toEqual([{ title: 'Santé et éducation' }]);
  expect(splitAtMatches('Santé et éducation', searchTerms('sante'))).toEqual(['', 'Santé', ' et éducation']);
});

test('the Reference quotes the figures of a game with house rules, and says which are on', () => {
  const twists = { donationSurcharge: 2, andrewTile: 5, andrewNetwork: true, money: -4 };
  const text = JSON.stringify(sectionsOf(editionOf({ edition: 1, twists })));
  for (const words of [
    'Your first costs $7 and each later one $5 more',
    'cost $5, $8, $11 and so on, instead of $7, $12, $17',
    '5 for each tile that he took',
    'His best network',
    'you begin with $8 and 4 goods',
    'You start with $4 less.',
    'The standard start costs $38',
  ])
    expect(text).toContain(words);
  expect(JSON.stringify(sections)).not.toMatch(/In this game|His best network/);
});
