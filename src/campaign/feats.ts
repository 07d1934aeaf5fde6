/** What a chapter's second star can ask for. */
import {
  cityOf,
  editionOf,
  levelIn,
  linkedGroups,
  PROJECTS,
  REGIONS,
  scoreTable,
  standingCount,
  type City,
  type Table,
} from '../engine';

const citiesOf = (table: Table, cities: readonly string[]): City[] =>
  cities.map((city) => cityOf(editionOf(table), city));

const projectsWhere = (table: Table, fits: (city: City) => boolean): number =>
  table.you.projects.filter(({ city }) => fits(cityOf(editionOf(table), city))).length;

const mostLinked = (table: Table, counts: (city: City) => boolean): number =>
  Math.max(
    0,
    ...linkedGroups(editionOf(table), table.you).map((group) => citiesOf(table, group).filter(counts).length),
  );

export const COASTS = ['san-francisco', 'new-york'] as const;

const MEASURES = {
  projects: ({ you }) => you.projects.length,
  towns: (table) => projectsWhere(table, ({ size }) => size === 'small'),
  westernProjects: (table) => projectsWhere(table, ({ region }) => region === 'west'),
  projectsEverywhere: (table) =>
    Math.min(...REGIONS.map((each) => projectsWhere(table, ({ region }) => region === each))),
  railroads: (table) =>
    REGIONS.filter((region) => levelIn(editionOf(table), table.you, region) === 'railroad').length,
  linkedMajors: (table) => mostLinked(table, ({ size }) => size === 'major'),
  linkedCoasts: (table) => mostLinked(table, ({ id }) => COASTS.some((coast) => coast === id)),
  networkVp: (table) => scoreTable(table).you.lines.connections,
  networkLead(table) {
    const { you, andrew } = scoreTable(table);
    return you.lines.connections - (andrew.lines.connections ?? 0);
  },
  finishedTabs: (table) =>
    PROJECTS.filter((project) => {
      const { side, space } = table.you.tabs[project];
      return space === editionOf(table).tabs[project][side].length - 1;
    }).length,
  filledRooms: ({ you }) => you.company.filter(({ holds }) => holds !== null).length,
  standing: (table) => standingCount(table),
  donations: ({ you }) => you.donations.length,
  donationVp: (table) => scoreTable(table).you.lines.donations,
  bonusVp: (table) => scoreTable(table).you.lines.bonuses,
  trackVp: ({ you }) => you.vp,
  totalVp: (table) => scoreTable(table).you.total,
} satisfies Record<string, (table: Table) => number>;

export type FeatMeasure = keyof typeof MEASURES;

/** To end the game with at least so much of something. */
export interface Feat {
  measure: FeatMeasure;
  least: number;
}

export const featProgress = ({ measure }: Feat, table: Table): number => MEASURES[measure](table);
