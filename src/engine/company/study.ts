import { editionOf } from '../edition';
import { ARCHIVES, must, PROJECTS, REGIONS, TELEGRAPH_OPERATORS, type Project, type Region } from '../ids';
import type { Reason } from '../moves';
import { gain, pay } from '../purse';
import type { Rule } from '../moveRule';
import type { Table } from '../state';
import { TERMS } from './effects';
import { isStaffed } from './employees';
import { tabSpaces } from './tabs';

const nextTabSpace = (table: Table, project: Project) =>
  tabSpaces(table, project)[table.you.tabs[project].space + 1];

/** The study that a tab's next space costs; none at its end. */
export const tabCost = (table: Table, project: Project): number | undefined =>
  nextTabSpace(table, project)?.cost;

function cannotAdvanceTab(table: Table, project: Project): Reason | null {
  const next = nextTabSpace(table, project);
  if (!next) return 'tabAtEnd';
  if (next.project && table.you.disks === 0) return 'noDisks';
  return next.cost > table.turn.study ? 'tooLittleStudy' : null;
}

// Ruling: study gained as income can be spent at once, whatever the action, so the event step counts too.
const STUDY_STEPS = ['event', 'departments'] as const;

export const advanceTab: Rule<'advanceTab'> = {
  steps: STUDY_STEPS,
  check: (table, { project }) => cannotAdvanceTab(table, project),
  list(table, out) {
    for (const project of PROJECTS)
      if (!cannotAdvanceTab(table, project)) out.push({ type: 'advanceTab', project });
  },
  play(state, { project }, sink) {
    const next = must(nextTabSpace(state, project), 'tab space');
    const space = ++state.you.tabs[project].space;
    if (next.project) state.you.disks--;
    sink?.push({ type: 'tabAdvanced', project, space });
    pay(state, { study: next.cost }, { at: 'tab', project }, sink);
  },
};

/** The study that a track's next space costs you; none at its end. */
export function trackCost(table: Table, region: Region): number | undefined {
  const next = editionOf(table).tracks[region][table.you.transport[region] + 1];
  const { discount, least } = TERMS.telegraph;
  return next && (isStaffed(table, TELEGRAPH_OPERATORS) ? Math.max(least, next.cost - discount) : next.cost);
}

function cannotAdvanceTrack(table: Table, region: Region): Reason | null {
  const cost = trackCost(table, region);
  if (cost === undefined) return 'trackAtEnd';
  const last = editionOf(table).tracks[region].length - 1;
  const contested = table.you.transport[region] + 1 === last && table.andrew.transport[region] === last;
  if (contested && !isStaffed(table, ARCHIVES)) return 'andrewHoldsLast';
  return cost > table.turn.study ? 'tooLittleStudy' : null;
}

export const advanceTrack: Rule<'advanceTrack'> = {
  steps: STUDY_STEPS,
  check: (table, { region }) => cannotAdvanceTrack(table, region),
  list(table, out) {
    if (table.turn.study === 0) return;
    for (const region of REGIONS)
      if (!cannotAdvanceTrack(table, region)) out.push({ type: 'advanceTrack', region });
  },
  play(state, { region }, sink) {
    const place = { at: 'track', region } as const;
    const study = trackCost(state, region);
    const space = ++state.you.transport[region];
    sink?.push({ type: 'trackAdvanced', region, space });
    pay(state, { study }, place, sink);
    const bonus = editionOf(state).tracks[region][space]?.bonus;
    if (bonus) gain(state, bonus, 1, place, sink);
  },
};
