/** Near misses: every single change to a position, scored, and paid for if you had the means. */
import { donorOf, holderOf } from '../board';
import { isStaffed } from '../company/employees';
import { departmentOf, editionOf, type City } from '../edition';
import { DONATIONS, EMPLOYEES, POLITICAL_LOBBYING, PROJECTS, REGIONS } from '../ids';
import type { Table } from '../state';
import { levelIn } from './connections';
import { priceOfChange, purseAfter, type Change, type Priced } from './nearPrice';
import { scoreSheet, type Score } from './score';
import type { Sheet, YourSheet } from './sheet';

export interface NearMiss extends Priced {
  change: Change;
  /** The score with the change made, and its price paid unless something was lacking. */
  score: Score;
  /** What it adds to your margin over Andrew. It can feed him more than you. */
  swing: number;
  /** Never set for a change that you could not have paid for. */
  changesWinner: boolean;
}

/** You had the means for it, and it would have paid. */
export const wasWithinReach = ({ lack, swing }: NearMiss): boolean => !lack && swing > 0;

export const marginOf = ({ you, andrew }: Score): number => you.total - andrew.total;

function changed(you: YourSheet, change: Change): YourSheet {
  switch (change.kind) {
    case 'site':
      return { ...you, projects: [...you.projects, { city: change.city, project: change.project }] };
    case 'level':
      return { ...you, transport: { ...you.transport, [change.region]: change.space } };
    case 'tab':
      return {
        ...you,
        tabs: { ...you.tabs, [change.project]: { ...you.tabs[change.project], space: change.space } },
      };
    case 'donation':
      return { ...you, donations: [...you.donations, change.donation] };
    case 'employee':
      return {
        ...you,
        standing: you.standing + 1,
        departments: you.departments.map((built) =>
          built.id === change.department ? { ...built, staffed: true } : built,
        ),
      };
  }
}

function sitesIn(table: Table, city: City): Change[] {
  const anywhere = isStaffed(table, POLITICAL_LOBBYING);
  return city.sites.flatMap((type, site) => {
    if (holderOf(table, city, site)) return [];
    const projects = type === 'any' || anywhere ? PROJECTS : [type];
    return projects.map((project): Change => ({ kind: 'site', city: city.id, site, project }));
  });
}

/** Each group holds the ways to make one change, of which only the best is reported. */
function changeGroups(table: Table, { you }: Sheet): Change[][] {
  const edition = editionOf(table);
  const levels = REGIONS.map((region): Change[] => {
    const now = levelIn(edition, you, region);
    const track = edition.tracks[region];
    const space = track.findIndex(({ level }, index) => index > you.transport[region] && level !== now);
    const level = track[space]?.level;
    return level ? [{ kind: 'level', region, space, level }] : [];
  });
  const tabs = PROJECTS.map((project): Change[] => {
    const { side, space } = you.tabs[project];
    return edition.tabs[project][side][space + 1] ? [{ kind: 'tab', project, space: space + 1 }] : [];
  });
  const donations = DONATIONS.map((donation): Change[] =>
    donorOf(table, donation) ? [] : [{ kind: 'donation', donation }],
  );
  const employees = you.departments
    .filter(({ id, staffed }) => !staffed && departmentOf(edition, id).stations.length > 0)
    .map(({ id }): Change => ({ kind: 'employee', department: id }));
  return [
    ...edition.cities.map((city) => sitesIn(table, city)),
    ...levels,
    ...tabs,
    ...donations,
    you.standing < EMPLOYEES ? [{ kind: 'employee' }, ...employees] : [],
  ];
}

/** The greatest swing first. The table says what is free; the sheet is what is scored. */
export function nearMisses(table: Table, sheet: Sheet, past?: readonly Table[]): NearMiss[] {
  const actual = scoreSheet(sheet);
  const scored = (change: Change): NearMiss => {
    const { price, lack } = priceOfChange(table, change, past);
    const you = { ...changed(sheet.you, change), ...(!lack && purseAfter(sheet.you, price)) };
    const score = scoreSheet({ ...sheet, you });
    const swing = marginOf(score) - marginOf(actual);
    return { change, price, lack, score, swing, changesWinner: !lack && score.winner !== actual.winner };
  };
  const bySwing = (a: NearMiss, b: NearMiss) => b.swing - a.swing;
  return changeGroups(table, sheet)
    .flatMap((group) =>
      group
        .map(scored)
        .sort((a, b) => Number(!b.lack) - Number(!a.lack) || bySwing(a, b))
        .slice(0, 1),
    )
    .sort(bySwing);
}
