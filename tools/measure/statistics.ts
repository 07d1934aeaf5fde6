/** For 95% intervals. */
const Z = 1.96;

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** How far the 95% interval of the mean reaches on each side. */
export function margin(values: readonly number[]): number {
  const centre = mean(values);
  return Z * Math.sqrt(mean(values.map((value) => (value - centre) ** 2)) / (values.length - 1));
}

export const quantile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.round(share * (values.length - 1))] ?? NaN;

export const tenths = (value: number): number => Number(value.toFixed(1));

export const gapWords = (values: readonly number[]): string =>
  `${mean(values) < 0 ? '−' : '+'}${Math.abs(mean(values)).toFixed(1)} ± ${margin(values).toFixed(1)}`;

export const shareWords = (hits: readonly boolean[]): string =>
  `${hits.filter(Boolean).length} of ${hits.length} (${(100 * mean(hits.map(Number))).toFixed(1)}%)`;

export const printRow = (...cells: (string | number)[]): void => console.log(`| ${cells.join(' | ')} |`);
