import type { CityId } from '../../../engine';

export const MAP_WIDTH = 1000;
export const MAP_HEIGHT = 540;

/** Where each city is drawn, spread so that its sites fit. After a change, redraw the land with tools/map. */
export const CITY_POINTS: Record<CityId, readonly [number, number]> = {
  seattle: [88, 44],
  helena: [222, 76],
  portland: [62, 110],
  boise: [168, 130],
  'san-francisco': [58, 236],
  reno: [148, 206],
  'salt-lake-city': [228, 218],
  denver: [330, 222],
  'los-angeles': [100, 344],
  phoenix: [202, 372],
  'santa-fe': [292, 314],
  fargo: [420, 72],
  duluth: [528, 62],
  'st-paul': [494, 124],
  omaha: [428, 174],
  chicago: [614, 158],
  'kansas-city': [462, 250],
  'st-louis': [582, 264],
  cincinnati: [688, 238],
  pittsburgh: [760, 166],
  albany: [832, 84],
  boston: [944, 86],
  'new-york': [892, 180],
  washington: [818, 260],
  'el-paso': [296, 408],
  dallas: [446, 372],
  'san-antonio': [396, 464],
  houston: [498, 450],
  memphis: [576, 342],
  'new-orleans': [618, 444],
  atlanta: [692, 350],
  charleston: [792, 356],
};

export const pointOf = (city: CityId): readonly [number, number] => CITY_POINTS[city] ?? [0, 0];

/** Not in percentages: WebKit keeps those against the height that the sheet had before its frame was sized. */
export const placeAt = ([x, y]: readonly [number, number]) => ({
  left: `calc(${x / MAP_WIDTH} * var(--base-w) * var(--zoom))`,
  top: `calc(${y / MAP_HEIGHT} * var(--base-h) * var(--zoom))`,
});
