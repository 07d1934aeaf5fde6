/** Redraws src/ui/board/map/outlines.ts from the US Census outlines: `npm run tool tools/map/draw.ts`. */
import { geoAlbers } from 'd3-geo';
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { merge, mesh } from 'topojson-client';
import { presimplify, simplify } from 'topojson-simplify';
import type { GeometryCollection, MultiPolygon, Polygon, Topology } from 'topojson-specification';
import { must, recordOf, REGIONS } from '../../src/engine';
import { CITY_POINTS } from '../../src/ui/board/map/layout';
import { ANCHORS, INLAND, LON_LAT, STATES, type Point } from './places';
import { thinPlateSpline } from './warp';

type State = (Polygon | MultiPolygon) & { properties: { name: string } };
type Atlas = Topology<{ states: GeometryCollection<{ name: string }> }>;

const source = createRequire(import.meta.url).resolve('us-atlas/states-10m.json');
const atlas = simplify(presimplify(JSON.parse(readFileSync(source, 'utf8')) as Atlas), 0.02);
const states = (atlas.objects.states.geometries as State[]).filter(
  ({ properties }) => !STATES.none.includes(properties.name),
);

const regionOf = ({ properties: { name } }: State) =>
  (['west', 'midwest', 'east'] as const).find((region) => STATES[region].includes(name)) ?? 'south';

const albers = geoAlbers();
const project = (lonLat: number[]): Point => must(albers(lonLat as Point), 'place');
const warp = thinPlateSpline(
  [
    ...Object.entries(CITY_POINTS).map(([city, [x, y]]) => ({
      from: project(must(INLAND[city] ?? LON_LAT[city], 'city')),
      to: [x, y] as Point,
    })),
    ...ANCHORS.map(({ lonLat, at }) => ({ from: project(lonLat), to: at })),
  ],
  1500,
);

/** A long straight border is cut into short steps, so that it bends with the warp. */
function subdivided(line: number[][]): Point[] {
  return line.flatMap(([lon = 0, lat = 0], index) => {
    const [fromLon = lon, fromLat = lat] = line[index - 1] ?? [];
    const steps = Math.max(1, Math.ceil(Math.hypot(lon - fromLon, lat - fromLat) / 1.5));
    return Array.from({ length: steps }, (_, step): Point => [
      fromLon + ((lon - fromLon) * (step + 1)) / steps,
      fromLat + ((lat - fromLat) * (step + 1)) / steps,
    ]);
  });
}

function path(line: number[][]): string {
  const points = subdivided(line).map((lonLat) => warp(project(lonLat)).map(Math.round));
  const steps = points
    .slice(1)
    .map((point, index) => point.map((value, axis) => value - (points[index]?.[axis] ?? 0)));
  return `M${points[0]?.join(' ')}l${steps
    .filter((step, index) => index === 0 || step.some(Boolean))
    .flat()
    .join(' ')}`.replaceAll(' -', '-');
}

const outline = (of: State[]) =>
  merge(atlas, of)
    .coordinates.flatMap(([ring]) => (ring && ring.length > 6 ? `${path(ring)}z` : []))
    .join('');

const land = recordOf(REGIONS, (region) => outline(states.filter((state) => regionOf(state) === region)));
const inner = mesh(
  atlas,
  { type: 'GeometryCollection', geometries: states },
  (a, b) => a !== b && regionOf(a as State) === regionOf(b as State),
);

writeFileSync(
  'src/ui/board/map/outlines.ts',
  `// Written by tools/map/draw.ts, from US Census Bureau boundaries by way of us-atlas.

export const REGION_PATHS = {
${REGIONS.map((region) => `  ${region}: '${land[region]}',`).join('\n')}
};

export const STATE_LINES =
  '${inner.coordinates.map(path).join('')}';
`,
);
