/** Lists, numbers and dates, as the reader's language writes them. */
import { i18n } from './i18n';

/** The app's English is British. */
const locale = i18n.locale === 'en' ? 'en-GB' : i18n.locale;

const conjunction = new Intl.ListFormat(locale);
/** "a, b and c" */
export const listed = (items: Iterable<string>): string => conjunction.format(items);

const disjunction = new Intl.ListFormat(locale, { type: 'disjunction' });
/** "a, b or c" */
export const either = (items: Iterable<string>): string => disjunction.format(items);

const numbers = new Intl.NumberFormat(locale);
/** "5,000", "2.5" */
export const numberWords = (value: number, options?: Intl.NumberFormatOptions): string =>
  options ? value.toLocaleString(locale, options) : numbers.format(value);

/** "+3", "−2", "0", with a true minus sign. A total, unlike a change, shows only a `negative` sign. */
export const signed = (value: number, signs: 'both' | 'negative' = 'both'): string =>
  `${value < 0 ? '−' : value > 0 && signs === 'both' ? '+' : ''}${numberWords(Math.abs(value))}`;

/** "2–6", or "3" when both ends are the same. */
export const rangeWords = ([least, most]: [number, number]): string =>
  least === most ? numberWords(least) : `${numberWords(least)}–${numberWords(most)}`;

/** A day of the calendar, given as 2026-12-25. */
export const dayWords = (day: string, form: Intl.DateTimeFormatOptions): string =>
  new Date(day).toLocaleDateString(locale, { ...form, timeZone: 'UTC' });

/** The reader's own region writes the time, if it shares the language. */
const regional = globalThis.navigator?.languages?.find((code) => code.startsWith(i18n.locale)) ?? locale;
const moments = new Intl.DateTimeFormat(regional, { dateStyle: 'medium', timeStyle: 'short' });
/** A date with its time of day. */
export const momentWords = (moment: Date | number): string => moments.format(moment);

/** Keeps each figure on the same line as the word after it. */
export const unbroken = (text: string): string => text.replace(/(\d) (?=\p{L})/gu, '$1\u00a0');
