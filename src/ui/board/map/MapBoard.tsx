import { plural, t } from '@lingui/core/macro';
import { ZoomIn, ZoomOut } from 'lucide-react';
import { memo, useEffect, useMemo, type CSSProperties } from 'react';
import {
  andrewNetwork,
  bestNetwork,
  cityOf,
  editionOf,
  holderOf,
  keyOf,
  REGIONS,
  sheetOf,
  type CityId,
  type Edition,
  type Network,
  type Region,
  type Table,
} from '../../../engine';
import { LEVEL_NAMES, listed, REGION_NAMES } from '../../../words';
import { Button, cx, Disk, Icon, useHelp } from '../../kit';
import { showHighlighted, showSomeSite } from '../layout/bringIntoView';
import { memoByReading, memoByValue } from '../memo';
import { Part } from '../Part';
import type { Surface } from '../surface';
import { useOffer } from '../touch/offers';
import { CityPlate } from './CityPlate';
import { Land } from './Land';
import { MAP_HEIGHT, MAP_WIDTH, placeAt, pointOf } from './layout';
import styles from './map.module.css';
import { MOST_ZOOM, useZoom } from './useZoom';

const REGION_LABELS: Record<Region, [number, number]> = {
  west: [272, 140],
  midwest: [380, 116],
  east: [946, 36],
  south: [752, 412],
};

const lines = (routes: Edition['routes']) =>
  routes.map(([a, b]) => `M${pointOf(a).join(' ')}L${pointOf(b).join(' ')}`).join('');

interface RoutesProps {
  routes: Edition['routes'];
  projects: Table['you']['projects'];
  network: Network | null;
  /** The cities of Andrew's network, while it scores. */
  his: readonly CityId[] | undefined;
  route: readonly CityId[] | undefined;
}

const SHEET = { 'aria-hidden': true, viewBox: `0 0 ${MAP_WIDTH} ${MAP_HEIGHT}`, preserveAspectRatio: 'none' };

/** The land and its railways. A drawing is laid out whole, so what never changes has one of its own. */
const Country = memo(function Country({ routes }: Pick<RoutesProps, 'routes'>) {
  return (
    <>
      <svg {...SHEET}>
        <Land />
        <path d={lines(routes)} className={styles.ballast} />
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
const Routes = memoByValue(function Routes({ routes, projects, network, his = [], route = [] }: RoutesProps) {
  const yours = new Set(projects.map(({ city }) => city));
  const held = routes.filter((ends) => ends.every((city) => yours.has(city)));
  const between = (cities: readonly CityId[]) =>
    routes.filter((ends) => ends.every((city) => cities.includes(city)));
  return (
    <svg {...SHEET}>
      <path d={lines(between(his))} className={styles.his} />
      <path d={lines(held.filter(([city]) => network?.cities.includes(city)))} className={styles.scoring} />
      <path d={lines(held)} className={styles.held} />
      <path d={lines(between(route))} className={styles.planned} />
    </svg>
  );
});

function NetworkWords({ edition, network }: { edition: Edition; network: Network }) {
  const { vp, points } = network;
  const cities = listed(network.majors.map((city) => cityOf(edition, city).name));
  const level = LEVEL_NAMES[network.level];
  return (
    <span title={cities}>
      <b>{t`Network: ${vp} VP`}</b>
      <span className="visually-hidden">
        {' '}
        {t({ message: `for ${cities},`, comment: 'Spoken after "Network: 9 VP".' })}{' '}
      </span>
      {t`${plural(points, { one: '# point', other: '# points' })} at ${level}`}
    </span>
  );
}

interface BadgeProps {
  edition: Edition;
  network: Network | null;
  /** Two major cities still have a free site, or a disk of yours. */
  possible: boolean;
  /** What Andrew's network scores, under that house rule. */
  hisVp: number | null;
}

const NetworkBadge = memoByValue(function NetworkBadge({ edition, network, possible, hisVp }: BadgeProps) {
  return (
    <>
      <Icon name="link" />
      {network ? (
        <NetworkWords edition={edition} network={network} />
      ) : possible ? (
        <span>
          <b>{t`No network yet`}</b> {t`Link two major cities`}
        </span>
      ) : (
        <span>{t`No two major cities can be linked any more.`}</span>
      )}
      {hisVp !== null && (
        <span role="img" aria-label={t`Andrew’s network: ${hisVp} VP`} className={styles.hisBadge}>
          <Disk holder="andrew" />
          {hisVp}
        </span>
      )}
    </>
  );
});

/** Whether any site is on offer. */
function useOffering(edition: Edition): boolean {
  const keys = useMemo(
    () => edition.cities.flatMap(({ id, sites }) => sites.map((_, site) => keyOf(['site', id, site]))),
    [edition],
  );
  return useOffer(({ touchable }) => keys.some((key) => touchable?.statusOf(key)));
}

interface Props {
  surface: Surface;
  className?: string;
  /** It starts zoomed out as far as it takes to show every city. */
  whole?: boolean;
  onNetwork?(): void;
}

const onTheMap = ({ surface: { table, recent } }: Props) => [
  table.sites,
  table.you.projects,
  table.you.transport,
  table.andrew.transport,
  recent.filter(({ type }) => type === 'andrewBuilt'),
];

/** The map fills the box that it is given, which needs a height. */
export const MapPart = memoByReading(onTheMap, function MapPart({ surface, className, whole, onNetwork }) {
  const { table } = surface;
  const edition = editionOf(table);
  const offering = useOffering(edition);
  const { viewport, zoom, least, zoomTo } = useZoom(whole ? 'whole' : offering ? 'sites' : 'best');
  useEffect(() => {
    if (!offering) return;
    showSomeSite();
    showHighlighted();
  }, [offering, least]);
  const { projects, transport } = table.you;
  const network = bestNetwork(edition, { projects, transport });
  const his = edition.andrewScores.network ? andrewNetwork(edition, sheetOf(table).andrew) : undefined;
  const openMajors = edition.cities.filter(
    (city) =>
      city.size === 'major' && city.sites.some((_, site) => (holderOf(table, city, site) ?? 'you') === 'you'),
  );
  // Too small to touch: the names stay, the sites shrink to dots, and a tap zooms in.
  const overview = zoom < 1;

  return (
    <Part name={t`Map`} className={cx(styles.map, className)}>
      <div
        ref={viewport}
        role="group"
        aria-label={t`The United States`}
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
          <Routes
            routes={edition.routes}
            projects={projects}
            network={network}
            his={his?.cities}
            route={surface.marks.route}
          />
          <div data-offering={offering || undefined} inert={overview}>
            {edition.cities.map((city) => (
              <CityPlate
                key={city.id}
                surface={surface}
                city={city}
                linked={network?.cities.includes(city.id) ?? false}
              />
            ))}
          </div>
          {overview && (
            <button
              type="button"
              aria-label={t`Zoom in here`}
              className={styles.magnify}
              onClick={({ clientX: x, clientY: y }) => zoomTo(1.25, { x, y })}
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
        <NetworkBadge
          edition={edition}
          network={network}
          possible={openMajors.length > 1}
          hisVp={his === undefined ? null : (his?.vp ?? 0)}
        />
      </button>
      <div className={styles.zoom}>
        <Button
          aria-label={t`Zoom out`}
          disabled={zoom <= least}
          onClick={() => zoomTo(zoom > 1 ? Math.max(1, zoom - 0.5) : least)}
        >
          <ZoomOut size={17} />
        </Button>
        <Button
          aria-label={t`Zoom in`}
          disabled={zoom >= MOST_ZOOM}
          onClick={() => zoomTo(zoom < 1 ? 1 : zoom + 0.5)}
        >
          <ZoomIn size={17} />
        </Button>
      </div>
    </Part>
  );
});
