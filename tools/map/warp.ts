import type { Point } from './places';

const at = (row: number[] | undefined, index: number): number => row?.[index] ?? 0;

/** Gauss-Jordan elimination, on rows that end in their right-hand sides. */
function solve(system: number[][]): number[][] {
  let rows = system;
  for (let column = 0; column < rows.length; column++) {
    const rest = rows.slice(column).sort((a, b) => Math.abs(at(b, column)) - Math.abs(at(a, column)));
    const pivot = (rest[0] ?? []).map((value) => value / at(rest[0], column));
    const cleared = (row: number[]) => row.map((value, index) => value - at(row, column) * at(pivot, index));
    rows = [...rows.slice(0, column).map(cleared), pivot, ...rest.slice(1).map(cleared)];
  }
  return rows.map((row) => row.slice(rows.length));
}

/** A thin-plate spline that takes each `from` near to its `to`. More `stiffness` bends less and misses more. */
export function thinPlateSpline(
  pairs: { from: Point; to: Point }[],
  stiffness: number,
): (point: Point) => Point {
  const basis = ([x, y]: Point) => [
    ...pairs.map(({ from }) => {
      const distance = Math.hypot(x - from[0], y - from[1]);
      return distance && distance * distance * Math.log(distance);
    }),
    1,
    x,
    y,
  ];
  const weights = solve([
    ...pairs.map(({ from, to }, row) => [
      ...basis(from).map((value, column) => (column === row ? stiffness : value)),
      ...to,
    ]),
    ...[0, 1, 2].map((term) => [...pairs.map(({ from }) => at([1, ...from], term)), 0, 0, 0, 0, 0]),
  ]);
  return (point) => {
    const terms = basis(point);
    const axis = (index: number) => terms.reduce((sum, term, row) => sum + term * at(weights[row], index), 0);
    return [axis(0), axis(1)];
  };
}
