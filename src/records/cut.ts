/** The start of a text, at most `length` long, with no emoji or accented letter cut in two. */
export const cut = (text: string, length: number): string =>
  text.length > length ? text.slice(0, new Intl.Segmenter().segment(text).containing(length)?.index) : text;
