/** The score sheet of a game in the app. */
import { holderOf } from '../board';
import { standingCount } from '../company/employees';
import { editionOf, figureSourceOf } from '../edition';
import { PROJECTS, recordOf, REGIONS, type CityId } from '../ids';
import type { Table } from '../state';
import type { Sheet, YourSheet } from './sheet';

export function yourSheetOf(table: Table): YourSheet {
  if (table.source) return table.source.you;
  const { you } = table;
  const departments: YourSheet['departments'] = [];
  for (const { holds, cell, standing } of you.company) {
    if (typeof holds === 'number') departments.push({ id: holds, cell, staffed: standing !== 0 });
  }
  return {
    track: you.vp,
    money: you.money,
    goods: you.goods,
    standing: standingCount(table),
    ...(table.figures && { missions: REGIONS.reduce((sum, region) => sum + you.missions[region], 0) }),
    actionChoiceTile: you.actionChoiceTile,
    departments,
    tabs: recordOf(PROJECTS, (project) => ({
      side: you.tabs[project].side,
      space: you.tabs[project].space,
    })),
    transport: { ...you.transport },
    projects: you.projects.map(({ city, project }) => ({ city, project })),
    donations: [...you.donations],
    adjustments: [],
  };
}

/** The game as it stands, with Andrew's face-up card filed where it lies. */
export function sheetOf(table: Table): Sheet {
  if (table.source) return table.source;
  const { andrew } = table;
  const edition = editionOf(table);
  const cards = edition.vpCards.map((_, pile) => (andrew.card && andrew.slide === pile ? 1 : 0) as number);
  for (const { pile } of andrew.filed) cards[pile] = (cards[pile] ?? 0) + 1;
  const cities: CityId[] = [];
  for (const city of edition.cities) {
    for (let site = 0; site < city.sites.length; site++)
      if (holderOf(table, city, site) === 'andrew') cities.push(city.id);
  }
  return {
    ...figureSourceOf(table),
    you: yourSheetOf(table),
    andrew: {
      cards,
      departments: andrew.departments.length,
      transport: { ...andrew.transport },
      cities,
      donations: [...andrew.donations],
      adjustments: [],
    },
  };
}
