/* oxlint-disable typescript/no-non-null-assertion -- Hot loops over lists of known length. */
/** How many more projects it would take to join each set of major cities: a Steiner tree for every set. */
import { cityOf, REGIONS, type Edition } from '../../engine';

export const BLOCKED = 99;

export interface LinkGoal {
  /** A bit for each of its major cities. */
  set: number;
  points: number;
  /** Indexes into `REGIONS`. */
  regions: number[];
}

export interface LinkMap {
  majors: number[];
  neighbours: number[][];
  goals: LinkGoal[];
  /** Scratch: for each set without the last major city, the cheapest tree that also reaches each city. */
  trees: Float64Array[];
}

export function linkMapOf(edition: Edition): LinkMap {
  const majors = edition.cities.filter((city) => city.size === 'major');
  const goals: LinkGoal[] = [];
  for (let set = 1; set < 1 << majors.length; set++) {
    const members = majors.filter((_, bit) => set & (1 << bit));
    if (members.length < 2) continue;
    goals.push({
      set,
      points: members.reduce((sum, city) => sum + (city.link ?? 0), 0),
      regions: [...new Set(members.map((city) => REGIONS.indexOf(city.region)))],
    });
  }
  return {
    majors: majors.map((city) => city.index),
    neighbours: edition.cities.map((city) => city.neighbours.map((id) => cityOf(edition, id).index)),
    goals,
    trees: Array.from({ length: 1 << (majors.length - 1) }, () => new Float64Array(edition.cities.length)),
  };
}

function spread(tree: Float64Array, cost: Float64Array, neighbours: number[][], queue: number[]): void {
  for (let head = 0; head < queue.length; head++) {
    const city = queue[head]!;
    const here = tree[city]!;
    for (const next of neighbours[city]!) {
      const through = here + cost[next]!;
      if (through >= tree[next]!) continue;
      tree[next] = through;
      queue.push(next);
    }
  }
}

/** The Dreyfus–Wagner recurrence, with the costs on the cities. The result is in the order of `goals`. */
export function linkDistances({ majors, neighbours, goals, trees }: LinkMap, cost: Float64Array): number[] {
  const treeOf = (set: number) => trees[set]!;
  for (let set = 1; set < trees.length; set++) {
    const tree = treeOf(set).fill(BLOCKED);
    const queue: number[] = [];
    if ((set & (set - 1)) === 0) {
      const major = majors[31 - Math.clz32(set)]!;
      tree[major] = cost[major]!;
      queue.push(major);
    } else {
      for (let part = (set - 1) & set; part > (set ^ part); part = (part - 1) & set) {
        const one = treeOf(part);
        const other = treeOf(set ^ part);
        for (let city = 0; city < tree.length; city++)
          tree[city] = Math.min(tree[city]!, one[city]! + other[city]! - cost[city]!);
      }
      for (let city = 0; city < tree.length; city++) if (tree[city]! < BLOCKED / 2) queue.push(city);
    }
    spread(tree, cost, neighbours, queue);
  }
  return goals.map(({ set }) => {
    const top = 31 - Math.clz32(set);
    return treeOf(set ^ (1 << top))[majors[top]!]!;
  });
}
