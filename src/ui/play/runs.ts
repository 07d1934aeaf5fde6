import {
  activationRun,
  editionOf,
  keyOf,
  PROJECTS,
  REGIONS,
  studyRun,
  tabSpaces,
  type Amount,
  type Move,
  type Table,
  type Target,
} from '../../engine';

/** The moves of one gesture. */
export interface Run {
  moves: [Move, ...Move[]];
  cost: Amount;
  /** Goods to be sold first. */
  sale: number;
}

function studySpaces(table: Table): Target[] {
  if (table.turn.study === 0) return [];
  return [
    ...REGIONS.flatMap((region) =>
      editionOf(table).tracks[region].map((_, space): Target => ['track', region, space]),
    ),
    ...PROJECTS.flatMap((project) =>
      tabSpaces(table, project).map((_, space): Target => ['tab', project, space]),
    ),
  ];
}

/** The touches that make several moves at once: a far space within your study, and activating everyone. */
export function runsAt(table: Table): Map<string, Run> {
  const runs = new Map<string, Run>();
  function offer(target: Target, [first, ...more]: Move[], cost: Amount, sale = 0) {
    if (first && more.length > 0) runs.set(keyOf(target), { moves: [first, ...more], cost, sale });
  }
  for (const space of studySpaces(table)) {
    const run = studyRun(table, space);
    if (run && !run.reason) offer(space, run.moves, { study: run.study });
  }
  const everyone = activationRun(table);
  if (everyone) offer(['activateAll'], everyone.moves, { money: everyone.money }, everyone.sale);
  return runs;
}
