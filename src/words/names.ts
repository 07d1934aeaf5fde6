/** What the game's things are called. A name has no article, and goes into a sentence as it is. */
import { t } from '@lingui/core/macro';
import {
  cityOf,
  editionOf,
  type Action,
  type CityId,
  type DepartmentId,
  type Difficulty,
  type Level,
  type Pool,
  type FigureSource,
  type Project,
  type Region,
  type Step,
} from '../engine';
import { listed } from './format';

export const ACTION_NAMES: Record<Action, string> = {
  hr: t({ message: 'Human Resources', context: 'action' }),
  management: t({ message: 'Management', context: 'action' }),
  construction: t({ message: 'Construction', context: 'action' }),
  research: t({ message: 'Research', context: 'action' }),
};
export const REGION_NAMES: Record<Region, string> = {
  west: t`West`,
  midwest: t`Midwest`,
  east: t`East`,
  south: t`South`,
};
export const PROJECT_NAMES: Record<Project, string> = {
  housing: t({ message: 'Housing', context: 'kind of project' }),
  commerce: t({ message: 'Commerce', context: 'kind of project' }),
  industry: t({ message: 'Industry', context: 'kind of project' }),
  public: t({ message: 'Public Infrastructure', context: 'kind of project' }),
};
export const LEVEL_NAMES: Record<Level, string> = {
  cart: t({ message: 'Cart', context: 'transport level' }),
  stagecoach: t({ message: 'Stagecoach', context: 'transport level' }),
  railroad: t({ message: 'Railroad', context: 'transport level' }),
};
export const DIFFICULTY_NAMES: Record<Difficulty, string> = {
  beginner: t({ message: 'Beginner', context: 'difficulty' }),
  normal: t({ message: 'Normal', context: 'difficulty' }),
  difficult: t({ message: 'Difficult', context: 'difficulty' }),
  expert: t({ message: 'Expert', context: 'difficulty' }),
};
export const POOL_NAMES: Record<Pool, string> = {
  base: t({ message: 'Base game', context: 'Department pool' }),
  expansion: t({ message: 'Expansion', context: 'Department pool' }),
  open: t({ message: 'Open pool', context: 'Department pool' }),
};
export const STEP_NAMES: Record<Step, string> = {
  start: t({ message: 'Start', context: 'step of the game' }),
  tabs: t({ message: 'Tabs', context: 'step of the game' }),
  housing: t({ message: 'First Housing', context: 'step of the game' }),
  reserve: t({ message: 'Reserve', context: 'step of the game' }),
  staffing: t({ message: 'Staffing', context: 'step of the game' }),
  choice: t({ message: 'Choice', context: 'step of the game' }),
  event: t({ message: 'Event', context: 'step of the game' }),
  departments: t({ message: 'Departments', context: 'step of the game' }),
  activation: t({ message: 'Activation', context: 'step of the game' }),
  over: t({ message: 'Final scoring', context: 'step of the game' }),
};

const DEPARTMENT_NAMES: Record<DepartmentId, string> = {
  hr: t({ message: 'Human Resources', context: 'Department' }),
  research: t({ message: 'Research and Development', context: 'Department' }),
  finance: t({ message: 'Commerce and Finance', context: 'Department' }),
  planning: t({ message: 'Strategic Planning', context: 'Department' }),
  construction: t({ message: 'Construction', context: 'Department' }),
  1: t({ message: 'Training and Partnerships', context: 'Department' }),
  2: t({ message: 'Recruiting', context: 'Department' }),
  3: t({ message: 'Safety and Quality', context: 'Department' }),
  4: t({ message: 'New Lobby', context: 'Department' }),
  5: t({ message: 'Purchasing', context: 'Department' }),
  6: t({ message: 'Sales', context: 'Department' }),
  7: t({ message: 'Logistics', context: 'Department' }),
  8: t({ message: 'Property Management', context: 'Department' }),
  9: t({ message: 'Engineering', context: 'Department' }),
  10: t({ message: 'Construction Outsourcing', context: 'Department' }),
  11: t({ message: 'Supply Chain', context: 'Department' }),
  12: t({ message: 'Communications', context: 'Department' }),
  13: t({ message: 'Advanced Research', context: 'Department' }),
  14: t({ message: 'Advanced Design', context: 'Department' }),
  15: t({ message: 'Charitable Giving', context: 'Department' }),
  16: t({ message: 'Telegraph Operators', context: 'Department' }),
  17: t({ message: 'Human Resources Administration', context: 'Department' }),
  18: t({ message: 'Local Partners', context: 'Department' }),
  19: t({ message: 'Corporate Communication', context: 'Department' }),
  20: t({ message: 'Green Spaces', context: 'Department' }),
  21: t({ message: 'Accounting', context: 'Department' }),
  22: t({ message: 'Branding', context: 'Department' }),
  23: t({ message: 'Payroll Management', context: 'Department' }),
  24: t({ message: 'Public Relations', context: 'Department' }),
  25: t({ message: 'Production Lines', context: 'Department' }),
  26: t({ message: 'Renovation', context: 'Department' }),
  27: t({ message: 'Political Lobbying', context: 'Department' }),
  28: t({ message: 'Post Office', context: 'Department' }),
  29: t({ message: 'R&D Coordination', context: 'Department' }),
  30: t({ message: 'Knowledge Sharing', context: 'Department' }),
  31: t({ message: 'Archives', context: 'Department' }),
  32: t({ message: 'Network of Libraries', context: 'Department' }),
};

export const departmentName = (department: DepartmentId): string =>
  DEPARTMENT_NAMES[department] ?? String(department);

/** Cities are named as on the board, in every language. */
export const cityName = (game: FigureSource, city: CityId): string => cityOf(editionOf(game), city).name;

export const roundName = (round: number): string =>
  round === 0 ? t({ message: 'Setup', context: 'before round 1' }) : t`Round ${round}`;

/** The Departments that are named after two things, as Safety and Quality is. */
const TWO_PART_NAMES: readonly DepartmentId[] = ['research', 'finance', 1, 3];

/** Department tiles, with a pair named once. */
export function tilesListed(tiles: readonly DepartmentId[]): string {
  const names = [...new Set(tiles)].map((tile) => {
    const department = departmentName(tile);
    return tiles.indexOf(tile) === tiles.lastIndexOf(tile) ? department : t`${department} twice`;
  });
  if (names.length < 2 || !tiles.some((tile) => TWO_PART_NAMES.includes(tile))) return listed(names);
  const [others, last] = [names.slice(0, -1).join(', '), names.at(-1) ?? ''];
  return t({
    message: `${others}, and ${last}`,
    comment: 'Ends a list in which a name has an "and" of its own. It must stay clear where each name ends.',
  });
}
