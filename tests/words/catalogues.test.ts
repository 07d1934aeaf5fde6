import { readdirSync, readFileSync } from 'node:fs';
import { formatter } from '@lingui/format-po';
import { expect, test } from 'vitest';
import { bestLanguage, LANGUAGES, PSEUDO_LOCALE } from '../../src/words/languages';
import { translationFault } from '../../tools/messages/faults';

const read = (file) => formatter().parse(readFileSync(`src/locales/${file}`, 'utf8'), {});
const translated = Object.keys(LANGUAGES).filter((code) => code !== 'en');

test('each catalogue is a language on offer', () => {
  expect(readdirSync('src/locales').sort()).toEqual(
    [...[...translated, PSEUDO_LOCALE].map((code) => `${code}.po`), 'messages.pot'].sort(),
  );
});

test.each(translated)('%s has every message, with its values and its plural forms', (code) => {
  const catalogue = read(`${code}.po`);
  const faults = Object.entries(read('messages.pot')).flatMap(([id, { message }]) => {
    const fault = translationFault(message, catalogue[id]?.translation ?? '', code);
    return fault ? `${fault}: ${message}` : [];
  });
  expect(faults).toEqual([]);
});

const MOVES = '{count, plural, one {# move} other {# moves}} in <0>{city}</0>';

test.each([
  ['{count, plural, one {ein Zug} other {# Züge}} in <0>{city}</0>', undefined],
  ['{count, plural, =1 {ein Zug} other {# Züge}} in <0>{city}</0>', undefined],
  ['', 'It is not translated'],
  ['{count, plural, one {# Zug} other {# Züge} in <0>{city}</0>', 'It is no ICU message'],
  ['{count, plural, one {# Zug} other {# Züge}} in <0>{stadt}</0>', 'There is no value {stadt}'],
  ['{count, plural, one {Zug} other {Züge}} in <0>{city}</0>', 'It leaves out {count}'],
  ["{count, plural, one {# Zug} other {# Züge}} in <0>'{city}'</0>", 'It leaves out {city}'],
  ['{count, plural, one {# Zug} other {# Züge}} in {city}', 'Its tags must be'],
  ['{count, plural, other {# Züge}} in <0>{city}</0>', 'lacks the plural form "one"'],
  ['{count, plural, one {# Zug} few {# Züge} other {# Züge}} in <0>{city}</0>', 'the plural form "few"'],
])('the German “%s” has the fault: %s', (translation, fault) => {
  expect(translationFault(MOVES, translation, 'de')).toEqual(fault && expect.stringContaining(fault));
});

test.each([
  [['de-AT', 'en'], 'de'],
  [['it-IT', 'fr-CA', 'de'], 'fr'],
  [['en-US', 'de'], 'en'],
  [['ja'], 'en'],
])('a browser that asks for %j gets %s', (wanted, language) => {
  expect(bestLanguage(wanted, ['en', 'de', 'fr'])).toBe(language);
});
