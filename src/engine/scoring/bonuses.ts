import { TERMS } from '../company/effects';
import type { Edition } from '../edition';
import { CELLS, GREEN_SPACES, NETWORK_OF_LIBRARIES, POST_OFFICE, PUBLIC_RELATIONS, REGIONS } from '../ids';
import { bestNetwork } from './connections';
import { projectsInRegion } from './donations';
import type { ScoreItem } from './items';
import type { YourSheet } from './sheet';

/** What the staffed final Departments score. `connections` is the line that the Post Office adds to. */
export function bonusItems(edition: Edition, you: YourSheet, connections: number): ScoreItem[] {
  const items: ScoreItem[] = [];
  const line = 'bonuses';
  const perProject = (department: number, each: number, pick: (...counts: number[]) => number) => {
    const counts = REGIONS.map((region) => projectsInRegion(edition, you, region));
    const count = pick(...counts);
    items.push({
      line,
      vp: count * each,
      cause: { kind: 'bonus', department, count, each, region: REGIONS[counts.indexOf(count)] },
    });
  };
  for (const { id, staffed } of you.departments) {
    if (!staffed) continue;
    if (id === GREEN_SPACES) {
      // Ruling: the Lobby is not an empty cell.
      const count = CELLS.length - edition.company.length - you.departments.length;
      const { each } = TERMS.greenSpaces;
      items.push({ line, vp: count * each, cause: { kind: 'bonus', department: id, count, each } });
    }
    if (id === PUBLIC_RELATIONS) perProject(id, TERMS.publicRelations.each, Math.max);
    // Ruling: a region with no project makes this 0.
    if (id === NETWORK_OF_LIBRARIES) perProject(id, TERMS.libraries.each, Math.min);
    const network = id === POST_OFFICE && bestNetwork(edition, you, TERMS.postOffice.points);
    if (network)
      items.push({
        line,
        vp: network.vp - connections,
        cause: { kind: 'postOffice', network, without: connections },
      });
  }
  return items;
}
