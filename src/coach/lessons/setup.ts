/** Reasons for the choices that only the setup has. The first Housing and the staff have those of any round. */
import { PROJECTS, tabSpaces, type Project, type Table } from '../../engine';
import { MOST_CHANGES } from './changes';
import type { Detector } from './contrast';
import type { TabSide } from './insight';

function sideOf(table: Table, project: Project): TabSide {
  const spaces = tabSpaces(table, project);
  return {
    side: table.you.tabs[project].side,
    disks: spaces.filter((space) => space.project).length,
    vp: spaces.reduce((sum, { vp = 0 }) => sum + vp, 0),
    limit: spaces.reduce((sum, { donationCap = 0 }) => sum + donationCap, 0),
  };
}

const tabSide: Detector = {
  explains: ['tabs'],
  find({ yours, better }) {
    const project = PROJECTS.find((each) => yours.end.you.tabs[each].side !== better.end.you.tabs[each].side);
    if (!project) return;
    return {
      kind: 'tabSide',
      project,
      yours: sideOf(yours.end, project),
      better: sideOf(better.end, project),
      weight: 4,
    };
  },
};

const reserve: Detector = {
  explains: ['reserve'],
  find({ better }) {
    const department = better.end.you.reserved;
    return department === null ? undefined : { kind: 'reserve', department, weight: 4 };
  },
};

/** These fit any difference, and within a whole other plan nothing shows that it was this one that paid. */
const inShortFixes = ({ explains, find }: Detector): Detector => ({
  explains,
  find: (contrast) => (contrast.changes.length <= MOST_CHANGES ? find(contrast) : undefined),
});

export const SETUP_DETECTORS = [tabSide, reserve].map(inShortFixes);
