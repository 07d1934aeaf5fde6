export type CsvCell = string | number | undefined;

/** A spreadsheet runs text that starts like a formula, even in quotes, unless an apostrophe comes first. */
function cell(value: CsvCell): string {
  if (typeof value !== 'string') return String(value ?? '');
  const text = /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/.test(value) ? `'${value}` : value;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** RFC 4180, after the byte-order mark that makes Excel read UTF-8. */
export const csvText = (rows: readonly (readonly CsvCell[])[]): string =>
  `\uFEFF${rows.map((row) => `${row.map(cell).join(',')}\r\n`).join('')}`;
