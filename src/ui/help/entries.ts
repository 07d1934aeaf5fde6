/** The shape of the reference, and its search. */
import type { ReactNode } from 'react';
import type { Action } from '../../engine';
import type { IconName, Topic } from '../kit';

/** The smallest thing that a search finds. */
export interface HelpEntry {
  title: string;
  topic?: Topic;
  /** Paragraphs. */
  text?: string[];
  /** A numbered list, after the paragraphs. */
  steps?: string[];
  table?: { head: string[]; rows: string[][] };
  figure?: ReactNode;
  /** What the figure shows, and other words that someone might search by. */
  keywords?: string;
  /** Drawn as a small tile, side by side with its neighbours. */
  tile?: { icon: IconName; type?: Action; number?: number };
}

export interface Section {
  id: Topic | 'overview' | 'options' | 'credits';
  title: string;
  icon: IconName;
  entries: HelpEntry[];
}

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
  [title, text, steps, table?.head, table?.rows, keywords, tile?.number].flat(2).join(' ');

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
