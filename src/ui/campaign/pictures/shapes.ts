/* oxlint-disable lingui/no-unlocalized-strings -- These are SVG paths. */
/** The pieces that the chapters' pictures are made of. A picture is 600 wide and 240 high. */

export const GROUND = 206;

/** Paths to fill dark, to fill as lamplight, to draw as lines, and to fill as smoke. */
export interface Shape {
  dark?: string;
  lit?: string;
  lines?: string;
  smoke?: string;
}

export const repeated = (count: number, path: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => path(index)).join('');

export const box = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}z`;

export const disc = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 1 ${2 * radius} 0a${radius} ${radius} 0 1 1 ${-2 * radius} 0z`;

export const arched = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y + height}v${width / 2 - height}a${width / 2} ${width / 2} 0 0 1 ${width} 0v${height - width / 2}z`;

const gable = (x: number, y: number, width: number, rise: number): string =>
  `M${x} ${y + 1}l${width / 2} ${-rise}l${width / 2} ${rise}z`;

/** Rows of windows, of which about `share` are lit. */
function windows(x: number, top: number, width: number, share: number): string {
  const [columns, rows] = [Math.floor((width - 6) / 15), Math.floor((GROUND - top - 14) / 20)];
  const left = x + (width - columns * 15 + 9) / 2;
  return repeated(columns * rows, (index) =>
    ((index * 37 + x) % 10) / 10 < share
      ? arched(left + (index % columns) * 15, top + 9 + Math.floor(index / columns) * 20, 6, 11)
      : '',
  );
}

export function house(x: number, width: number, height: number, lit = 0.7): Shape {
  const top = GROUND - height;
  return {
    dark: box(x, top, width, height) + gable(x - 4, top, width + 8, Math.min(22, width / 3)),
    lit: windows(x, top, width, lit),
  };
}

export function shed(x: number, bays: number, height: number, lit = 0.7): Shape {
  const top = GROUND - height;
  return {
    dark: `M${x} ${GROUND}V${top}${repeated(bays, () => 'l30 -18v18')}V${GROUND}z`,
    lit: windows(x, top, bays * 30, lit),
  };
}

export const plume = (x: number, y: number): string =>
  repeated(7, (index) => disc(x - index * index * 1.6 - index * 4, y - 6 - index * 4.5, 5 + index * 1.8));

export function chimney(x: number, height: number, smoking = true): Shape {
  const top = GROUND - height;
  return {
    dark: `M${x - 4} ${top}h8l4 ${height}h-16z${box(x - 6, top, 12, 4)}`,
    smoke: smoking ? plume(x, top) : '',
  };
}

/** A blast furnace, with its three stoves. */
export const furnace = (x: number): Shape => ({
  dark:
    repeated(3, (index) => arched(x + index * 24, 96, 21, 110) + box(x + index * 24 + 9, 86, 3, 12)) +
    `M${x + 78} ${GROUND}v-70l8 -52v-16h20v16l8 52v70z${box(x + 82, 66, 28, 4)}${box(x - 4, 124, 96, 3)}`,
  lines: `M${x + 108} 68l62 138M${x + 104} 82l54 124`,
  lit: arched(x + 88, 184, 16, 22),
});

export function figure(x: number, height = 30, foot = GROUND): Shape {
  const unit = height / 10;
  const at = (across: number, up: number) => `${x + across * unit} ${foot - up * unit}`;
  return {
    dark:
      disc(x, foot - 8.6 * unit, unit) +
      box(x - unit, foot - 9.7 * unit, 2.6 * unit, 0.6 * unit) +
      `M${at(-1.5, 7)}L${at(0, 7.8)}L${at(1.5, 7)}L${at(1.6, 3.6)}L${at(1.1, 3.6)}L${at(1.3, 0)}L${at(0.4, 0)}L${at(0, 3)}L${at(-0.4, 0)}L${at(-1.3, 0)}L${at(-1.1, 3.6)}L${at(-1.6, 3.6)}z`,
  };
}

export const crowd = (x: number, count: number): Shape[] =>
  Array.from({ length: count }, (_, index) =>
    figure(x + index * 11 + ((index * 7) % 4), 28 + ((index * 5) % 7)),
  );

export function telegraphLine(x: number, poles: number, gap: number, height: number): Shape {
  const top = GROUND - height;
  const wire = (y: number) => `M${x} ${y}${repeated(poles - 1, () => `q${gap / 2} 16 ${gap} 0`)}`;
  return {
    dark: repeated(poles, (index) => {
      const pole = x + index * gap;
      return box(pole - 2, top, 4, height) + box(pole - 14, top + 8, 28, 3) + box(pole - 11, top + 20, 22, 3);
    }),
    lines: wire(top + 8) + wire(top + 20),
  };
}

/** A locomotive that faces right, and its cars behind it. */
export function train(x: number, rail: number, cars: number): Shape {
  const car = (index: number) => x - 96 - index * 68;
  return {
    dark:
      `M${x} ${rail - 10}v-34h-4v-4h32v4h-4v12h48v-8l-5 -14h18l-5 14v8h6v22l14 9h-22v-9z` +
      arched(x + 40, rail - 41, 11, 12) +
      box(x - 29, rail - 27, 26, 20) +
      [disc(x + 13, rail - 11, 11), disc(x + 38, rail - 11, 11)].join('') +
      [x + 62, x + 76, x - 22, x - 9].map((wheel) => disc(wheel, rail - 5, 5)).join('') +
      repeated(cars, (index) =>
        [
          box(car(index), rail - 34, 62, 27),
          box(car(index) + 6, rail - 38, 50, 5),
          box(car(index), rail - 12, 70, 2),
          disc(car(index) + 12, rail - 5, 5),
          disc(car(index) + 50, rail - 5, 5),
        ].join(''),
      ),
    lit:
      box(x + 6, rail - 40, 11, 10) +
      disc(x + 87, rail - 30, 3) +
      repeated(cars * 5, (index) => box(car(Math.floor(index / 5)) + 6 + (index % 5) * 11, rail - 28, 6, 9)),
    smoke: plume(x + 76, rail - 54),
  };
}

/** A front of columns under a pediment, on steps. */
export function temple(centre: number, columns: number, height: number, lit = true): Shape {
  const width = columns * 18 + 2;
  const [left, top] = [centre - width / 2, GROUND - height];
  return {
    dark:
      repeated(columns, (index) => box(left + 5 + index * 18, top, 10, height)) +
      box(left, top, width, 12) +
      gable(left - 8, top, width + 16, width / 6) +
      box(left - 14, GROUND - 6, width + 28, 6) +
      box(left - 7, GROUND - 12, width + 14, 6),
    lit: lit ? repeated(columns - 1, (index) => box(left + 15 + index * 18, top + 12, 8, height - 24)) : '',
  };
}

export const dome = (centre: number, base: number, radius: number): Shape => ({
  dark:
    box(centre - radius - 3, base - 24, 2 * radius + 6, GROUND - base + 24) +
    arched(centre - radius, base - 26 - radius, 2 * radius, radius + 3) +
    box(centre - 4, base - 36 - radius, 8, 12) +
    box(centre - 1, base - 46 - radius, 2, 12),
  lit: repeated(5, (index) =>
    box(centre - radius * 0.8 + index * radius * 0.36, base - 19, radius * 0.16, 11),
  ),
});

export const tower = (x: number, width: number, height: number, spire: number): Shape => ({
  dark: box(x, GROUND - height, width, height) + gable(x - 3, GROUND - height, width + 6, spire),
  lit: disc(x + width / 2, GROUND - height + 14, width / 4) + windows(x, GROUND - height + 24, width, 0.6),
});

export function derrick(x: number, height: number): Shape {
  const half = (level: number) => (height / 5) * (1 - level / 6.2);
  const y = (level: number) => GROUND - (level * height) / 5;
  return {
    dark: box(x - 7, y(5) - 4, 14, 5) + box(x + half(0), GROUND - 14, 26, 14),
    lines: repeated(5, (level) =>
      [-1, 1]
        .map((side) => {
          const foot = `M${x + side * half(level)} ${y(level)}`;
          return `${foot}L${x + side * half(level + 1)} ${y(level + 1)}H${x}${foot}L${x - side * half(level + 1)} ${y(level + 1)}`;
        })
        .join(''),
    ),
  };
}

export const tree = (x: number, height: number): Shape => ({
  dark:
    box(x - 2, GROUND - height / 2, 4, height / 2) +
    disc(x, GROUND - height * 0.72, height * 0.28) +
    disc(x - height * 0.2, GROUND - height * 0.5, height * 0.2) +
    disc(x + height * 0.2, GROUND - height * 0.52, height * 0.22),
});

export const pine = (x: number, height: number): Shape => ({
  dark:
    box(x - 1.5, GROUND - 10, 3, 10) +
    repeated(3, (tier) => {
      const width = height * (0.5 - tier * 0.12);
      return gable(x - width / 2, GROUND - 8 - tier * height * 0.24, width, height * 0.44);
    }),
});

export const lamp = (x: number): Shape => ({
  dark: box(x - 1.5, GROUND - 52, 3, 52) + gable(x - 7, GROUND - 64, 14, 7),
  lit: `M${x - 5} ${GROUND - 63}h10l-2 11h-6z`,
});
