/** The Reference's search. It takes no notice of letter case, accents, soft hyphens or the shape of an apostrophe. */
import type { HelpEntry, Section } from '../../words/reference';

/** Each accent becomes a mark of its own after its letter, which a pattern can pass over. */
const decomposed = (text: string): string => text.normalize('NFD');

const PASSED_OVER = '[\\p{M}\\u00AD]';

export const searchTerms = (query: string): string[] =>
  decomposed(query).replace(new RegExp(PASSED_OVER, 'gu'), '').split(/\s+/).filter(Boolean);

const letterPattern = (letter: string): string =>
  /['’]/.test(letter) ? "['’]" : `${letter.replace(/[\\^$.*+?()[\]{}|/]/, '\\$&')}${PASSED_OVER}*`;

/** Matches any of the terms. A number matches only in whole, so that "2" does not find 12 or 20. */
function termPattern(terms: string[]): RegExp {
  const patterns = terms.map((term) =>
    /^\d+$/.test(term) ? `\\b${term}\\b` : Array.from(term, letterPattern).join(''),
  );
  return new RegExp(`(${patterns.join('|')})`, 'iu');
}

/** The text in pieces, of which every second one is a match. */
export const splitAtMatches = (text: string, terms: string[]): string[] =>
  decomposed(text)
    .split(termPattern(terms))
    .map((piece) => piece.normalize('NFC'));

const wordsOf = ({ title, text, steps, table, keywords, tile }: HelpEntry) =>
  [title, text, steps, table?.head, table?.rows, keywords, tile?.number].flat(2);

/** The entries that hold every term. Sections with a matching title in them come first. */
export function search(sections: Section[], terms: string[]): Section[] {
  const patterns = terms.map((term) => termPattern([term]));
  function matches(...words: (string | number | undefined)[]): boolean {
    const text = decomposed(words.join(' '));
    return patterns.every((pattern) => pattern.test(text));
  }
  const closeness = ({ title, keywords, entries }: Section): number => {
    if (matches(title, keywords)) return 2;
    return Number(entries.some((entry) => matches(entry.tile && title, entry.tile?.number, entry.title)));
  };
  return sections
    .map((section) => ({
      ...section,
      entries: section.entries.filter((entry) => matches(section.title, section.keywords, ...wordsOf(entry))),
    }))
    .filter(({ entries }) => entries.length > 0)
    .sort((a, b) => closeness(b) - closeness(a));
}
