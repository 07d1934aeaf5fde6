import { ZoomIn, ZoomOut } from 'lucide-react';
import type { CSSProperties } from 'react';
import {
  bestNetwork,
  editionOf,
  REGIONS,
  type CityId,
  type Network,
  type Region,
  type Table,
} from '../../../engine';
import { cityName, counted, LEVEL_NAMES, listed, REGION_NAMES } from '../../../words';
import { Button, cx, Icon, useHelp } from '../../kit';
import { Part } from '../Part';
import { useSurface } from '../touch/surface';
import { keyOf } from '../touch/targets';
import { CityPlate } from './CityPlate';
import { Land } from './Land';
import { MAP_HEIGHT, MAP_WIDTH, placeAt, pointOf } from './layout';
import styles from './map.module.css';
import { MOST_ZOOM, useZoom } from './useZoom';

const REGION_LABELS: Record<Region, [number, number]> = {
  west: [288, 128],
  midwest: [372, 112],
  east: [946, 36],
  south: [752, 412],
};

function NetworkBadge({ table, network }: { table: Table; network: Network | null }) {
  const linked = network && listed(network.majors.map((city) => cityName(table, city)));
  return (
    <button
      type="button"
      title={linked ?? undefined}
      className={styles.network}
      onClick={() => useHelp.getState().show('connections')}
    >
      <Icon name="link" />
      {network ? (
        <span>
          <b>Network: {network.vp} VP</b>
          <span className="visually-hidden"> for {linked}, </span>
          {counted(network.points, 'point')} at {LEVEL_NAMES[network.level]}
        </span>
      ) : (
        <span>
          <b>No network yet</b> Link two major cities
        </span>
      )}
    </button>
  );
}

/** The map fills the box that it is given, which needs a height. */
export function MapBoard({ className }: { className?: string }) {
  const { table, statusOf } = useSurface();
  const { viewport, zoom, least, zoomTo } = useZoom();
  const edition = editionOf(table);
  const network = bestNetwork(edition, table.you);
  const yours = new Set(table.you.projects.map(({ city }) => city));
  const linked = (city: CityId) => network?.cities.includes(city) ?? false;
  const lines = (routes: typeof edition.routes) =>
    routes.map(([a, b]) => `M${pointOf(a).join(' ')}L${pointOf(b).join(' ')}`).join('');
  const held = edition.routes.filter((ends) => ends.every((city) => yours.has(city)));
  const offering = edition.cities.some(({ id, sites }) =>
    sites.some((_, site) => statusOf?.(keyOf(['site', id, site]))),
  );
  // Too small to read or touch: the names go, and a tap zooms in.
  const overview = zoom < 1;

  return (
    <Part name="Map" className={cx(styles.map, className)}>
      <div
        ref={viewport}
        role="group"
        aria-label="The United States"
        tabIndex={0}
        className={styles.viewport}
      >
        <div
          className={styles.sheet}
          data-overview={overview || undefined}
          style={{ '--zoom': zoom } as CSSProperties}
        >
          <svg aria-hidden viewBox={`0 0 ${MAP_WIDTH} ${MAP_HEIGHT}`} preserveAspectRatio="none">
            <Land />
            <path d={lines(edition.routes)} className={styles.routes} />
            <path d={lines(edition.routes)} className={styles.sleepers} />
            <path d={lines(held.filter(([city]) => linked(city)))} className={styles.scoring} />
            <path d={lines(held)} className={styles.held} />
          </svg>
          {REGIONS.map((region) => (
            <span
              key={region}
              aria-hidden
              className={styles.regionName}
              style={placeAt(REGION_LABELS[region])}
            >
              {REGION_NAMES[region]}
            </span>
          ))}
          <div inert={overview} data-offering={offering || undefined}>
            {edition.cities.map((city) => (
              <CityPlate key={city.id} city={city} linked={linked(city.id)} />
            ))}
          </div>
          {overview && (
            <button
              type="button"
              aria-label="Zoom in here"
              className={styles.magnify}
              onClick={({ clientX: x, clientY: y }) => zoomTo(MOST_ZOOM * 0.75, { x, y })}
            />
          )}
        </div>
      </div>
      <NetworkBadge table={table} network={network} />
      <div className={styles.zoom}>
        <Button
          aria-label="Zoom out"
          disabled={zoom <= least}
          onClick={() => zoomTo(zoom > 1 ? Math.max(1, zoom - 0.5) : least)}
        >
          <ZoomOut size={17} />
        </Button>
        <Button
          aria-label="Zoom in"
          disabled={zoom >= MOST_ZOOM}
          onClick={() => zoomTo(zoom < 1 ? 1 : zoom + 0.5)}
        >
          <ZoomIn size={17} />
        </Button>
      </div>
    </Part>
  );
}
