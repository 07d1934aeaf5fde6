import { ZoomIn, ZoomOut } from 'lucide-react';
import { memo, useMemo, type ComponentProps, type CSSProperties } from 'react';
import {
  bestNetwork,
  cityOf,
  editionOf,
  keyOf,
  REGIONS,
  type CityId,
  type Edition,
  type Network,
  type Region,
  type Table,
} from '../../../engine';
import { counted, LEVEL_NAMES, listed, REGION_NAMES } from '../../../words';
import { Button, cx, Icon, useHelp } from '../../kit';
import { memoByValue } from '../memoByValue';
import { Part } from '../Part';
import { useSurface } from '../surface';
import { useOffer } from '../touch/offers';
import { CityPlate, sitesOf } from './CityPlate';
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

const lines = (routes: Edition['routes']) =>
  routes.map(([a, b]) => `M${pointOf(a).join(' ')}L${pointOf(b).join(' ')}`).join('');

interface RoutesProps {
  routes: Edition['routes'];
  projects: Table['you']['projects'];
  network: Network | null;
  route: readonly CityId[] | undefined;
}

const SHEET = { 'aria-hidden': true, viewBox: `0 0 ${MAP_WIDTH} ${MAP_HEIGHT}`, preserveAspectRatio: 'none' };

/** The land and its railways. A drawing is laid out whole, so what never changes has one of its own. */
const Country = memo(function Country({ routes }: Pick<RoutesProps, 'routes'>) {
  return (
    <>
      <svg {...SHEET}>
        <Land />
        <path d={lines(routes)} className={styles.routes} />
        <path d={lines(routes)} className={styles.sleepers} />
      </svg>
      {REGIONS.map((region) => (
        <span key={region} aria-hidden className={styles.regionName} style={placeAt(REGION_LABELS[region])}>
          {REGION_NAMES[region]}
        </span>
      ))}
    </>
  );
});

/** The railways that you hold, and those of a plan. */
const Routes = memoByValue(function Routes({ routes, projects, network, route = [] }: RoutesProps) {
  const yours = new Set(projects.map(({ city }) => city));
  const held = routes.filter((ends) => ends.every((city) => yours.has(city)));
  return (
    <svg {...SHEET}>
      <path d={lines(held.filter(([city]) => network?.cities.includes(city)))} className={styles.scoring} />
      <path d={lines(held)} className={styles.held} />
      <path
        d={lines(routes.filter((ends) => ends.every((city) => route.includes(city))))}
        className={styles.planned}
      />
    </svg>
  );
});

const NetworkBadge = memoByValue(function NetworkBadge({
  edition,
  network,
}: {
  edition: Edition;
  network: Network | null;
}) {
  const linked = network && listed(network.majors.map((city) => cityOf(edition, city).name));
  return (
    <>
      <Icon name="link" />
      {network ? (
        <span title={linked ?? undefined}>
          <b>Network: {network.vp} VP</b>
          <span className="visually-hidden"> for {linked}, </span>
          {counted(network.points, 'point')} at {LEVEL_NAMES[network.level]}
        </span>
      ) : (
        <span>
          <b>No network yet</b> Link two major cities
        </span>
      )}
    </>
  );
});

/** Holds the cities, and says whether any of their sites is on offer. */
function Cities({ edition, ...props }: { edition: Edition } & ComponentProps<'div'>) {
  const keys = useMemo(
    () => edition.cities.flatMap(({ id, sites }) => sites.map((_, site) => keyOf(['site', id, site]))),
    [edition],
  );
  const offering = useOffer(({ touchable }) => keys.some((key) => touchable?.statusOf(key)));
  return <div data-offering={offering || undefined} {...props} />;
}

/** The map fills the box that it is given, which needs a height. */
export const MapBoard = memo(function MapBoard({
  className,
  whole,
  onNetwork,
}: {
  className?: string;
  /** It starts zoomed out as far as it takes to show every city. */
  whole?: boolean;
  onNetwork?(): void;
}) {
  const surface = useSurface();
  const { table } = surface;
  const { viewport, zoom, least, zoomTo } = useZoom(whole ? 0 : 1);
  const edition = editionOf(table);
  const { projects, transport } = table.you;
  const network = useMemo(
    () => bestNetwork(edition, { projects, transport }),
    [edition, projects, transport],
  );
  const plates = edition.cities.map((city) => ({
    city,
    linked: network?.cities.includes(city.id) ?? false,
    sites: sitesOf(surface, city),
  }));
  // Too small to read or touch: the names go, and a tap zooms in.
  const overview = zoom < 1;

  return (
    <Part name="Map" className={cx(styles.map, className)}>
      <div
        ref={viewport}
        role="group"
        aria-label="The United States"
        tabIndex={0}
        data-scrolls
        className={styles.viewport}
      >
        <div
          className={styles.sheet}
          data-overview={overview || undefined}
          style={{ '--zoom': zoom } as CSSProperties}
        >
          <Country routes={edition.routes} />
          <Routes routes={edition.routes} projects={projects} network={network} route={surface.marks.route} />
          <Cities edition={edition} inert={overview}>
            {plates.map((plate) => (
              <CityPlate key={plate.city.id} {...plate} />
            ))}
          </Cities>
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
      <button
        type="button"
        data-network
        className={styles.network}
        onClick={onNetwork ?? (() => useHelp.getState().show('connections'))}
      >
        <NetworkBadge edition={edition} network={network} />
      </button>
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
});
