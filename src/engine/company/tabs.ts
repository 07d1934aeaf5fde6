import { editionOf } from '../edition';
import type { TabSpace } from '../edition/figures';
import type { Project } from '../ids';
import type { Table } from '../state';

export const tabSpaces = (table: Table, project: Project): readonly TabSpace[] =>
  editionOf(table).tabs[project][table.you.tabs[project].side];

/** How many disks lie on a tab's revealed spaces. */
export function waitingDisks(table: Table, project: Project): number {
  const { space, built } = table.you.tabs[project];
  const spaces = tabSpaces(table, project);
  let revealed = 0;
  for (let index = 0; index <= space; index++) if (spaces[index]?.project) revealed++;
  return revealed - built;
}

/** The spaces whose disks are on the map, and which therefore pay income. */
export function builtSpaces(table: Table, project: Project): TabSpace[] {
  const { built } = table.you.tabs[project];
  const spaces: TabSpace[] = [];
  for (const space of tabSpaces(table, project))
    if (space.project && spaces.length < built) spaces.push(space);
  return spaces;
}
