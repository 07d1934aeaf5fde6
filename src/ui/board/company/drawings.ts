/* oxlint-disable lingui/no-unlocalized-strings -- These are SVG paths. */
/** A small picture for each Department, 48 wide and 36 high, standing on the floor. */
import type { DepartmentId } from '../../../engine';

type Paint = 'wood' | 'iron' | 'brass' | 'paper' | 'red' | 'green' | 'glass' | 'line' | 'chalk';
/** Shapes from the back to the front. */
type Drawing = [Paint, string][];

const box = (x: number, y: number, width: number, height: number) =>
  `M${x} ${y}h${width}v${height}h${-width}z`;
const dot = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
const times = (count: number, shape: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => shape(index)).join('');

/** A gear or a star: its points lie on two circles. */
const toothed = (x: number, y: number, teeth: number, radii: number[]) =>
  `${times(teeth * radii.length, (index) => {
    const [angle, r = 0] = [(2 * Math.PI * index) / (teeth * radii.length), radii[index % radii.length]];
    return `${index ? 'L' : 'M'}${(x + r * Math.sin(angle)).toFixed(1)} ${(y - r * Math.cos(angle)).toFixed(1)}`;
  })}z`;
const gear = (x: number, y: number, r: number) => toothed(x, y, 8, [r, r, r * 0.76, r * 0.76]);
const star = (x: number, y: number, r: number) => toothed(x, y, 5, [r, r * 0.42]);
const heart = (x: number, y: number) => `M${x} ${y + 5}c-9-6-4-12 0-7c4-5 9 1 0 7z`;
const crate = (x: number, y: number, size: number) =>
  `${box(x, y, size, size)}M${x} ${y}l${size} ${size}m0 ${-size}l${-size} ${size}`;
const coins = (x: number, count: number, floor = 36) =>
  times(count, (index) => box(x, floor - 2.4 * (index + 1), 8, 2.4));
const books = (x: number, y: number, count: number, step: number) =>
  times(count, (index) => box(x + index * step, y + (index % 2), 3, 8 - (index % 2)));

const DESK: Drawing[number] = ['wood', `${box(8, 25, 38, 3)}${box(10, 28, 3, 8)}${box(33, 28, 11, 8)}`];
const EASEL: Drawing[number] = ['wood', 'M15 36l5-20h2l-4 20zM41 36l-5-20h-2l4 20z'];

export const DRAWINGS: Record<DepartmentId, Drawing> = {
  hr: [
    ['wood', times(3, (n) => box(29, 9 + 9 * n, 16, 9))],
    ['brass', times(3, (n) => box(34, 12.5 + 9 * n, 6, 2))],
    ['line', 'M19 36V9m-5 27l5-5l5 5M13 12l6 4l6-4'],
    ['iron', `${box(15.5, 1, 7, 6)}${box(13, 7, 12, 1.6)}`],
  ],
  finance: [
    ['iron', box(22, 9, 24, 25) + box(24, 34, 4, 2) + box(40, 34, 4, 2)],
    ['green', box(25, 12, 18, 19)],
    ['brass', dot(34, 21.5, 5) + coins(12, 5) + coins(3, 3)],
    ['line', 'M34 17v9m-4.5-4.5h9'],
  ],
  planning: [
    EASEL,
    ['paper', box(12, 3, 32, 22)],
    ['glass', box(16, 15, 6, 7) + box(25, 11, 6, 11)],
    ['red', box(34, 6, 6, 16)],
  ],
  construction: [
    ['brass', box(37, 5, 6, 31) + box(8, 3, 39, 4)],
    ['line', `M37 7${times(3, () => 'l6 5l-6 4.6')}M17 7v9l-6 5m6-5l6 5`],
    ['red', box(7, 21, 20, 3.5) + box(22, 32, 7, 4) + box(29, 32, 7, 4) + box(26, 28, 7, 4)],
  ],
  research: [
    DESK,
    ['glass', `M17 7h5v7l6 11H11l6-11z${dot(37, 19.5, 5.5)}${box(35.5, 6, 3, 8.5)}`],
    ['green', 'M14 19.5h11l3 5.5H11z'],
    ['red', 'M31.5 19.5a5.5 5.5 0 0 0 11 0z'],
    ['paper', dot(20, 3.5, 1.5) + dot(38, 2.5, 1.2)],
  ],
  1: [
    EASEL,
    ['wood', box(9, 3, 37, 23)],
    ['green', box(11, 5, 33, 19)],
    ['chalk', 'M15 20l5-11l5 11m-8.5-3.5h7M29 10h11m-11 5h8m-8 5h10'],
  ],
  2: [
    ['wood', box(32, 20, 3, 16)],
    ['paper', box(22, 2, 23, 22)],
    ['iron', `${dot(33.5, 9, 3.2)}M27.5 20a6 6.5 0 0 1 12 0z`],
    ['brass', 'M20 25L5 18v17l15-6z'],
    ['red', box(19, 24.5, 4, 5)],
  ],
  3: [
    ['brass', 'M31 2l14 4c0 14-3 23-14 29C20 29 17 20 17 6z'],
    ['green', 'M31 5.5l11 3c0 11-3 18-11 23c-8-5-11-12-11-23z'],
    ['paper', 'M24 18l2.5-2.5l3 3L36 11l2.5 2.5l-9 10z'],
    ['red', 'M4 26h12l-2 10H6z'],
    ['line', 'M4 26a6 7 0 0 1 12 0'],
  ],
  4: [
    ['brass', 'M22 36V14a12 12 0 0 1 24 0v22z'],
    ['glass', `M25 14a9 9 0 0 1 18 0z${box(25, 16, 8, 20)}${box(35, 16, 8, 20)}`],
    ['green', 'M12 28C4 24 3 18 3 15c5 2 7 6 8 9c-2-7 0-12 1-14c3 4 3 9 1 14c2-4 4-7 8-8c0 5-3 9-9 12z'],
    ['red', 'M7 28h10l-2 8H9z'],
  ],
  5: [
    ['wood', crate(20, 19, 13) + crate(33, 19, 13) + crate(25, 6, 13)],
    ['line', 'M10 5l7 3v25h30'],
    ['iron', dot(18, 32, 4)],
    ['brass', dot(18, 32, 1.3)],
  ],
  6: [
    DESK,
    ['brass', `M15 25v-5l5-10h17l3 10v5z${box(22, 3, 13, 7)}`],
    [
      'paper',
      box(24, 5, 9, 3.5) + times(4, (n) => dot(22 + 4.2 * n, 13.5, 1.2) + dot(21 + 4.7 * n, 17.5, 1.2)),
    ],
    ['line', 'M15 21h25m0-5h4v-5'],
  ],
  7: [
    ['red', box(8, 11, 38, 19)],
    ['iron', `M6 11l3-3h36l3 3z${dot(16, 32, 4)}${dot(38, 32, 4)}`],
    ['wood', crate(20, 14, 14)],
    ['line', 'M12 11v19m4-19v17m22-17v17m4-17v19M3 28h5'],
  ],
  8: [
    ['paper', box(24, 17, 20, 19)],
    ['red', 'M21 18L34 6l13 12z'],
    ['glass', box(27, 21, 5, 6)],
    ['wood', box(35, 24, 6, 12)],
    ['brass', `M11 14h3v21H5v-3h6v-2H7v-3h4z${dot(12.5, 10, 6)}`],
    ['paper', dot(12.5, 10, 2.3)],
  ],
  9: [
    ['iron', gear(13, 26, 10)],
    ['brass', gear(32, 16, 14.5)],
    ['paper', dot(32, 16, 4.5) + dot(13, 26, 3)],
  ],
  10: [
    ['red', box(19, 11, 8, 5) + box(27, 11, 8, 5) + box(35, 11, 8, 5) + box(23, 6, 8, 5) + box(31, 6, 8, 5)],
    ['line', 'M3 15l16 11h22M22 26l-3 10'],
    ['green', 'M14 16h33l-8 11H21z'],
    ['iron', dot(39, 31, 5)],
    ['brass', dot(39, 31, 1.5)],
  ],
  11: [
    ['line', 'M12 29v7m30-7v7'],
    ['iron', 'M8 23h36a3.5 3.5 0 0 1 0 7H8a3.5 3.5 0 0 1 0-7z'],
    ['brass', times(5, (n) => dot(8 + 9 * n, 26.5, 2))],
    ['wood', crate(8, 14, 9) + crate(20, 10, 13) + crate(36, 14, 9)],
  ],
  12: [
    DESK,
    ['iron', `M21 25q0-4 6-4V9h3v12q6 0 6 4zM15 9h4l1.5 10h-7z`],
    ['brass', dot(28.5, 6, 5)],
    ['iron', dot(28.5, 6, 2)],
    ['line', 'M19 12h8M17 19q0 6 5 5M37 3q3 3 0 7m4-9q5 5 0 11'],
  ],
  13: [
    DESK,
    ['iron', 'M18 25v-2.5h11c6-3 5-10-1-11l1-3c10 2 11 12 5 14h3V25z'],
    ['brass', 'M25 1l5 2l-5 13l-5-2z'],
    ['glass', box(16, 18, 14, 1.8)],
  ],
  14: [
    EASEL,
    ['glass', 'M14 4h32l-4 22H8z'],
    ['chalk', 'M14 22V12h8l3-4l3 4h9v10zm5 0v-6h4v6'],
    ['brass', `M33 26l12-14v14z`],
  ],
  15: [
    ['wood', box(16, 19, 26, 17) + box(14, 16, 30, 3.5)],
    ['red', heart(29, 27)],
    ['brass', dot(29, 9, 5) + coins(5, 2)],
    ['line', 'M29 6v6'],
  ],
  16: [
    ['line', 'M2 10q12 6 24-4M2 17q12 5 24-4'],
    ['wood', box(34, 1, 3, 35) + box(24, 7, 23, 2) + box(24, 14, 23, 2) + box(5, 33, 22, 3)],
    ['glass', times(2, (n) => box(25, 4 + 7 * n, 3, 3) + box(43, 4 + 7 * n, 3, 3))],
    ['brass', `M8 27l17 3v1.5L8 29z${box(16, 29, 3, 4)}`],
    ['iron', box(6, 25, 6, 2.5)],
  ],
  17: [
    DESK,
    ['paper', box(21, 2, 13, 12)],
    ['iron', `${box(14, 11, 27, 3.5)}M18 15h19l4 10H14z`],
    ['paper', times(5, (n) => dot(20.5 + 3.5 * n, 18.5, 1.1) + dot(19 + 4.2 * n, 22, 1.1))],
    ['line', 'M24 5h7m-7 3h5'],
  ],
  18: [
    ['paper', box(7, 13, 19, 23)],
    ['wood', box(26, 7, 20, 29)],
    ['red', 'M7 18h19l1 6H5z'],
    ['green', 'M26 16h20l1.5 6h-22z'],
    ['glass', box(10, 27, 7, 6) + box(29, 25, 7, 7) + box(30, 9.5, 12, 4)],
    ['iron', box(19, 27, 4.5, 9) + box(38.5, 25, 5, 11)],
  ],
  19: [
    [
      'brass',
      'M13 36V14a11 11 0 0 1 11-11h23v5H24a6 6 0 0 0-6 6v22zM27 26v-5a8 8 0 0 1 8-8h12v5H35a3 3 0 0 0-3 3v5z',
    ],
    ['iron', box(11.5, 20, 8, 2.5) + box(37, 2, 2.5, 7) + box(25, 24, 9, 2.5)],
    ['paper', box(26, 29, 15, 7)],
    ['line', 'M26 29l7.5 4l7.5-4'],
  ],
  20: [
    ['wood', box(33, 19, 4, 17) + box(5, 25, 20, 2.5) + box(4, 30, 22, 2)],
    ['green', 'M27 22a6 6 0 0 1-1-12a9.5 9.5 0 0 1 18 0a6 6 0 0 1-1 12z'],
    ['red', dot(30, 14, 1.4) + dot(37, 8, 1.4) + dot(41, 16, 1.4)],
    ['line', 'M7 27v9m16-9v9'],
  ],
  21: [
    DESK,
    ['wood', box(13, 3, 29, 22)],
    ['paper', box(15, 5, 25, 18)],
    ['line', 'M15 9h25M15 14h25M15 19h25'],
    ['red', times(3, (n) => dot(18 + 4 * n, 9, 1.9) + dot(29 + 4 * n, 19, 1.9))],
    ['brass', dot(18, 14, 1.9) + dot(33, 14, 1.9) + dot(37, 14, 1.9)],
  ],
  22: [
    ['wood', 'M23 5h18q8 15 0 31H23q-8-16 0-31z'],
    ['iron', box(20.5, 9, 23, 2) + box(20.5, 30, 23, 2)],
    ['paper', dot(32, 20.5, 7.5)],
    ['red', star(32, 21, 6) + box(5, 32, 11, 4)],
    ['iron', box(9, 24, 3, 8) + dot(10.5, 22, 3.3)],
  ],
  23: [
    ['wood', box(26, 1, 19, 35)],
    ['paper', dot(35.5, 11, 7.5) + box(31, 23, 9, 9) + box(5, 27, 17, 9)],
    ['line', 'M35.5 6v5l3.5 2M33 26h5m-5 3h5M5 27l8.5 5l8.5-5'],
    ['brass', coins(9.5, 3, 27)],
  ],
  24: [
    ['line', 'M30 20l-9 16m9-16v16m0-16l9 16M10 12v24'],
    ['wood', box(30, 5, 12, 15)],
    ['iron', 'M30 6l-9 3v7l9 3z'],
    ['brass', box(17, 9.5, 4, 6)],
    ['paper', toothed(9, 8, 8, [7.5, 3.5])],
  ],
  25: [
    ['paper', dot(36, 3.5, 2.5) + dot(30, 3, 1.8)],
    ['red', 'M6 36V22l10-7v7l10-7v7l10-7v7h2l1-16h5l1 16v14z'],
    ['brass', times(4, (n) => box(9.5 + 8.7 * n, 26, 5, 6))],
  ],
  26: [
    ['paper', box(14, 4, 32, 32)],
    ['glass', 'M28 4h18v32H28V22l-3-2V9z'],
    [
      'wood',
      `M8 36l9-33h2l-8.5 33zM19 36l7-33h2l-6.5 33z${times(4, (n) => box(15.5 - 1.8 * n, 8 + 7 * n, 10.5, 1.6))}`,
    ],
    ['iron', 'M33 28h10l-1 8h-8z'],
    ['line', 'M33 28a5 5 0 0 1 10 0'],
  ],
  27: [
    ['paper', `${box(7, 24, 40, 12)}${box(18, 17, 18, 7)}${box(25.5, 2, 3, 5)}`],
    ['brass', 'M18.5 17a8.5 10.5 0 0 1 17 0z'],
    ['iron', times(7, (n) => box(10.5 + 5.1 * n, 27, 2.2, 7)) + times(3, (n) => box(21 + 5 * n, 19, 2, 3.5))],
  ],
  28: [
    ['iron', box(33, 24, 5, 12)],
    ['red', 'M26 25V11a9.5 9.5 0 0 1 19 0v14z'],
    ['iron', box(30, 10, 11, 2.5)],
    ['paper', box(5, 22, 19, 13) + box(31, 16, 9, 5)],
    ['line', 'M5 22l9.5 8l9.5-8'],
  ],
  29: [
    ['wood', box(5, 8, 24, 22)],
    ['paper', box(8, 11, 7, 7) + box(19, 12, 7, 6) + box(13, 21, 7, 7)],
    ['line', 'M12 14l4.5 10l6-9M37 1v2m9 1l-2 2'],
    ['brass', 'M33.5 25c0-4-5-5-5-11a8.5 8.5 0 0 1 17 0c0 6-5 7-5 11z'],
    ['iron', box(33.5, 25, 7, 6)],
  ],
  30: [
    ['wood', `M35 26h3v7l5 3H30l5-3z${box(12, 24, 4, 12)}`],
    ['glass', dot(36.5, 15, 10)],
    ['green', 'M30 9l6-2l2 5l-4 3l1 6l-4-4zM41 13l4 1l-1 6l-4 1z'],
    ['paper', 'M14 17q-6-3-12-1v9q6-2 12 1q6-3 12-1v-9q-6-2-12 1z'],
    ['line', 'M14 17v9'],
  ],
  31: [
    ['wood', box(13, 3, 33, 33)],
    [
      'paper',
      times(3, (n) => box(15.5 + 9.7 * n, 6, 8.5, 8) + box(15.5 + 9.7 * n, 26, 8.5, 8)) +
        times(5, (n) => dot(18 + 5.7 * n, 20, 2.6)),
    ],
    ['line', times(3, (n) => `M${18 + 9.7 * n} 10h3.5m-3.5 20h3.5`)],
  ],
  32: [
    ['wood', `M12 36V6l17-5l17 5v30z`],
    ['iron', times(3, (n) => box(14.5, 7 + 9.5 * n, 29, 8))],
    ['red', books(15, 7, 3, 9.5) + books(21, 26, 2, 12)],
    ['green', books(18.5, 16.5, 3, 9.5) + books(18, 7, 2, 19)],
    ['brass', books(21.5, 7, 2, 7) + books(15, 16.5, 3, 9.8) + books(16, 26, 3, 11.5)],
  ],
};
