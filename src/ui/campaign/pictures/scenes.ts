/* oxlint-disable lingui/no-unlocalized-strings -- These are SVG paths. */
import type { ChapterId } from '../../../campaign/chapters';
import {
  arched,
  box,
  chimney,
  crowd,
  derrick,
  disc,
  dome,
  figure,
  furnace,
  GROUND,
  house,
  lamp,
  pine,
  plume,
  repeated,
  shed,
  telegraphLine,
  temple,
  tower,
  train,
  tree,
  type Shape,
} from './shapes';

export interface Scene {
  /** How far across the sun stands. */
  sun: number;
  distance: 'town' | 'hills';
  /** A dark chapter has a red sky. */
  grim?: true;
  shapes: Shape[];
}

const tent = (x: number): Shape => ({
  dark: `M${x} ${GROUND}l24 -32l24 32z${box(x + 23, GROUND - 38, 2, 8)}`,
  lit: `M${x + 18} ${GROUND}l6 -17l6 17z`,
});

const flag = (x: number, height: number): Shape => ({
  dark: `${box(x, GROUND - height, 2, height)}M${x} ${GROUND - height}q10 -5 18 0t16 0v18q-8 5 -16 0t-18 0z`,
});

const barrels = (x: number): Shape => ({
  dark:
    repeated(3, (index) => disc(x + index * 15, 199, 7)) +
    repeated(2, (index) => disc(x + 7 + index * 15, 186, 7)),
});

const trussBridge: Shape = {
  dark: box(0, 148, 600, 7) + repeated(4, (pier) => `M${pier * 190 + 5} 155h20l5 52h-30z`),
  lines: repeated(3, (span) => {
    const left = span * 190 + 15;
    return `M${left + 19} 84h152M${left} 148${repeated(5, () => 'l19 -64l19 64')}`;
  }),
};

const archBridge: Shape = {
  dark: box(0, 134, 600, 7) + repeated(4, (pier) => `M${pier * 190 + 3} 128h24l4 80h-32z`),
  lines: repeated(3, (span) => {
    const left = span * 190 + 27;
    const hanger = (index: number) => `M${left + (index + 1) * 16.6} 141v${6 + 2.1 * (index - 4) ** 2}`;
    return `M${left} 200q83 -106 166 0M${left} 190q83 -96 166 0${repeated(9, hanger)}`;
  }),
};

const elephant: Shape = {
  dark: `${disc(296, 106, 17)}${disc(312, 106, 16)}${disc(331, 100, 12)}${box(281, 108, 10, 26)}${box(295, 112, 9, 22)}${box(309, 112, 9, 22)}${box(320, 108, 9, 26)}M337 93q11 6 9 20q-1 9 5 12l-2 4q-12 -4 -10 -16q0 -5 -5 -6zM281 98q-8 8 -6 22h2q1 -12 5 -16z`,
};

const converter: Shape = {
  dark: `M262 176q-26 -30 -6 -66l28 -36l26 8l8 44q6 36 -22 54z${box(232, 132, 108, 9)}M226 ${GROUND}l6 -82h12l6 82zM324 ${GROUND}l6 -82h12l6 82z`,
  lit:
    'M286 72q-8 -30 10 -58q0 18 10 22q8 -12 22 -18q-4 34 -18 61z' +
    repeated(16, (index) => disc(318 + ((index * 29) % 110), 14 + ((index * 43) % 76), 1.6)),
};

const ovens: Shape = {
  dark: box(0, 176, 600, 30) + repeated(10, (index) => arched(index * 60 + 4, 152, 52, 40)),
  lit: repeated(
    10,
    (index) => arched(index * 60 + 21, 182, 18, 22) + `M${index * 60 + 25} 152q-2 -10 6 -20q0 10 5 20z`,
  ),
  smoke: repeated(4, (index) => plume(index * 150 + 92, 132)),
};

const oreBoat: Shape = {
  dark: `M130 176h350l-16 30h-322z${box(432, 150, 34, 27)}${box(440, 140, 20, 11)}${box(148, 158, 52, 19)}${box(166, 126, 11, 33)}${box(424, 112, 2, 64)}${box(212, 124, 2, 52)}${repeated(7, (hatch) => box(226 + hatch * 28, 171, 20, 6))}`,
  lit: repeated(3, (index) => box(437 + index * 9, 156, 5, 7) + box(156 + index * 14, 164, 6, 6)),
  smoke: plume(171, 126),
};

const doves: Shape = {
  lines: repeated(
    5,
    (index) => `M${400 + ((index * 47) % 130)} ${34 + ((index * 31) % 56)}q6 -7 11 0q5 -7 11 0`,
  ),
};

const fence: Shape = { dark: repeated(38, (index) => `M${300 + index * 8} ${GROUND}v-34l3 -5l3 5v34z`) };

const books: Shape = {
  dark: `${box(396, 190, 96, 16)}${box(404, 175, 80, 14)}${box(392, 161, 90, 13)}M398 160l6 -34q20 -8 34 4q14 -12 34 -4l6 34q-24 -8 -40 0q-16 -8 -40 0z`,
  lit: `${box(404, 196, 80, 3)}${box(412, 180, 64, 3)}${box(400, 166, 74, 3)}M404 154l4 -24q16 -5 28 4v20q-14 -5 -32 0zM472 154l-4 -24q-16 -5 -28 4v20q14 -5 32 0z`,
};

// prettier-ignore
export const SCENES: Record<ChapterId, Scene> = {
  mill: { sun: 410, distance: 'town', shapes: [house(90, 190, 104, 0.9), chimney(304, 160), shed(20, 3, 46), figure(400, 34), house(500, 44, 36), house(552, 44, 42)] },
  telegraph: { sun: 300, distance: 'town', shapes: [telegraphLine(-20, 5, 160, 124), house(36, 70, 58), figure(342, 38), house(490, 84, 56)] },
  books: { sun: 420, distance: 'hills', shapes: [house(110, 130, 76, 1), chimney(216, 108, false), tree(56, 92), lamp(280), figure(318, 34), books, tree(556, 70)] },
  railroad: { sun: 360, distance: 'hills', shapes: [train(320, GROUND, 4), telegraphLine(480, 2, 130, 90)] },
  dividend: { sun: 300, distance: 'town', shapes: [temple(300, 6, 76), house(70, 80, 84), house(156, 56, 60), lamp(392), figure(414, 34), house(460, 100, 74)] },
  war: { sun: 400, distance: 'hills', grim: true, shapes: [dome(400, 146, 28), temple(400, 9, 48), tent(30), tent(92), tent(154), flag(226, 96), ...crowd(250, 4), tree(548, 64)] },
  oil: { sun: 270, distance: 'hills', shapes: [derrick(80, 104), derrick(270, 164), derrick(410, 122), derrick(530, 88), barrels(160), figure(350)] },
  bridges: { sun: 300, distance: 'hills', shapes: [trussBridge, train(290, 148, 2)] },
  bessemer: { sun: 290, distance: 'town', shapes: [converter, shed(20, 5, 56), chimney(190, 132), figure(388, 36), figure(408, 33), shed(470, 5, 62)] },
  panic: { sun: 300, distance: 'town', grim: true, shapes: [temple(300, 7, 90, false), ...crowd(116, 9), ...crowd(392, 11), house(10, 84, 96, 0.1), house(530, 70, 84, 0.1)] },
  eads: { sun: 312, distance: 'town', shapes: [archBridge, elephant, figure(368, 24, 134)] },
  works: { sun: 330, distance: 'hills', shapes: [shed(10, 6, 60), chimney(96, 146), chimney(138, 124), furnace(230), house(420, 140, 66, 0.9), chimney(578, 150)] },
  coke: { sun: 230, distance: 'hills', shapes: [ovens, chimney(540, 130)] },
  gospel: { sun: 300, distance: 'town', shapes: [house(60, 150, 92, 1), tower(34, 36, 124, 34), tree(246, 56), figure(300, 54), ...crowd(350, 7), house(470, 40, 32, 0.3), house(514, 40, 36, 0.3), house(558, 40, 30, 0.3)] },
  homestead: { sun: 220, distance: 'hills', grim: true, shapes: [shed(330, 9, 70, 0), chimney(380, 152, false), chimney(440, 164, false), chimney(500, 152, false), fence, ...crowd(20, 23)] },
  ore: { sun: 320, distance: 'hills', shapes: [oreBoat, pine(24, 88), pine(62, 66), pine(92, 48), pine(530, 62), pine(568, 92)] },
  sale: { sun: 300, distance: 'town', shapes: [house(10, 76, 140), tower(94, 50, 158, 20), house(150, 62, 110), figure(282, 56), figure(318, 70), house(392, 70, 124), tower(470, 44, 150, 36), house(522, 72, 104)] },
  peace: { sun: 330, distance: 'hills', shapes: [house(190, 220, 66, 1), tower(152, 40, 138, 46), tower(400, 26, 92, 30), tower(288, 24, 104, 28), tree(70, 74), tree(490, 60), tree(550, 80), doves] },
  libraries: { sun: 300, distance: 'town', shapes: [dome(300, 124, 34), house(130, 110, 56, 1), house(360, 110, 56, 1), temple(300, 7, 74), lamp(100), lamp(500), figure(74, 24), figure(60, 34), figure(530, 32), tree(16, 78), tree(580, 74)] },
};

export const DISTANCES: Record<Scene['distance'], string> = {
  hills: `M0 ${GROUND}v-56q70 -44 150 -8t170 10t150 -26t130 16v64z`,
  town: repeated(20, (index) => {
    const height = 36 + ((index * 37) % 41);
    const crown = index % 3 === 0 ? arched(index * 30 + 6, GROUND - height - 12, 19, 14) : '';
    return box(index * 30, GROUND - height, 31, height) + crown;
  }),
};
