/** How near a game is to a feat, and whether the map still allows it. */
import { editionOf, freeSites, routesBetween, type BuiltProject, type Table } from '../engine';
import { COASTS, featProgress, type Feat, type FeatMeasure } from './feats';

export interface Nearness {
  have: number;
  need: number;
  /** No play can reach it any more. A feat without this may still be too far off. */
  outOfReach?: boolean;
}

/** These count only where your projects stand, so no game does better than one that builds on every free site. */
const ON_THE_MAP: FeatMeasure[] = ['towns', 'westernProjects', 'projectsEverywhere', 'linkedMajors'];

function withEverySite(table: Table): Table {
  const free = editionOf(table).cities.flatMap((city) =>
    freeSites(table, city).map(({ site }): BuiltProject => ({ city: city.id, site, project: 'housing' })),
  );
  return { ...table, you: { ...table.you, projects: [...table.you.projects, ...free] } };
}

/** The cities that you hold on the way that takes fewest builds. */
function alongTheWay(table: Table): Nearness | undefined {
  const [from, to] = COASTS;
  const way = routesBetween(table, [from], [to]).get(to);
  return way && { have: way.cities.length - way.projects.length, need: way.cities.length };
}

export function nearnessTo(feat: Feat, table: Table): Nearness {
  const counted = { have: featProgress(feat, table), need: feat.least };
  if (feat.measure === 'linkedCoasts') return alongTheWay(table) ?? { ...counted, outOfReach: true };
  const outOfReach =
    ON_THE_MAP.includes(feat.measure) && featProgress(feat, withEverySite(table)) < feat.least;
  return { ...counted, outOfReach };
}
