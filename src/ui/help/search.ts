/** The Reference's search. */
import type { HelpEntry, Section } from '../../words/reference';

export const searchTerms = (query: string): string[] =>
  query.toLowerCase().replaceAll('’', "'").split(/\s+/).filter(Boolean);

/** Matches any of the terms. A number matches only in whole, so that "2" does not find 12 or 20. */
export function termPattern(terms: string[]): RegExp {
  const patterns = terms.map((term) =>
    /^\d+$/.test(term) ? `\\b${term}\\b` : term.replace(/[^\w]/g, '\\$&'),
  );
  return new RegExp(`(${patterns.join('|')})`, 'i');
}

const wordsOf = ({ title, text, steps, table, keywords, tile }: HelpEntry): string =>
  [title, text, steps, table?.head, table?.rows, keywords, tile?.number]
    .flat(2)
    .join(' ')
    .replaceAll('’', "'");

/** The entries that hold every term. Sections with a matching title in them come first. */
export function search(sections: Section[], terms: string[]): Section[] {
  const patterns = terms.map((term) => termPattern([term]));
  const matches = (words: string) => patterns.every((pattern) => pattern.test(words));
  const named = ({ title, entries }: Section) =>
    Number(
      matches(title) ||
        entries.some((entry) =>
          matches(`${entry.tile ? title : ''} ${entry.tile?.number ?? ''} ${entry.title}`),
        ),
    );
  return sections
    .map((section) => ({
      ...section,
      entries: section.entries.filter((entry) => matches(`${section.title} ${wordsOf(entry)}`)),
    }))
    .filter(({ entries }) => entries.length > 0)
    .sort((a, b) => named(b) - named(a));
}
