/** Lessons about having employees at work, with something to work with. */
import {
  ACTIONS,
  cityOf,
  editionOf,
  effectIn,
  PROJECTS,
  ROUNDS,
  rowOutlook,
  standingCount,
  standingIn,
  waitingDisks,
  type Table,
} from '../../engine';
import { actionsOf, eventsOf, standingFor, weightiest, type Course, type Detector } from './contrast';

const buildersIn = ({ you }: Table) =>
  you.company.reduce((sum, room) => sum + (effectIn(room)?.kind === 'builder' ? standingIn(room) : 0), 0);

/** How many projects so many builders could build, and what holds the others back. */
function buildingIn(table: Table, builders: number, goods = table.you.goods) {
  const prices = PROJECTS.flatMap((project) =>
    Array.from({ length: waitingDisks(table, project) }, () => editionOf(table).tabs[project].goods),
  ).sort((a, b) => a - b);
  const builds = prices.slice(0, builders).filter((price) => (goods -= price) >= 0).length;
  return { builds, lack: builds === prices.length ? ('disks' as const) : ('goods' as const) };
}

/** The stations of the Construction Department, which its builders leave and fill again. */
const A_CREW = 3;

const idleBuilders: Detector = {
  explains: ['study', 'department', 'donation', 'sale', 'activation'],
  find({ yours, better }) {
    const [{ builds, lack }, theirs] = [buildingIn(yours.end, A_CREW), buildingIn(better.end, A_CREW)];
    const builders = buildersIn(yours.end);
    const more = theirs.builds - builds;
    const sameWork = yours.end.you.projects.length <= better.end.you.projects.length;
    if (more <= 0 || !sameWork || yours.end.round >= ROUNDS - 1) return;
    // With nobody standing idle, one project fewer in hand is no story.
    if (builders <= builds && more < 2) return;
    return {
      kind: 'idleBuilders',
      lack,
      builders,
      yours: builds,
      better: theirs.builds,
      weight: (builders > builds ? 2 : 0) + 2.5 * more,
    };
  },
};

const nothingToBuild: Detector = {
  explains: ['action'],
  find(contrast) {
    const actions = actionsOf(contrast);
    if (actions?.yours !== 'construction') return;
    const { start } = contrast;
    const { goods = 0, study } = rowOutlook(start, actions.yours).income;
    const builders = buildersIn(start);
    const { builds, lack } = buildingIn(start, builders, start.you.goods + goods);
    // Study from the income could reveal a disk, and other Construction Departments can supply goods.
    if (builds >= builders || study || standingFor(start, 'construction') > builders) return;
    const weight = 2 + 3.5 * (builders - builds);
    return { kind: 'nothingToBuild', lack, builders, builds, better: actions.better, weight };
  },
};

/** With fewer rounds left than this, disks and employees made ready now may never be used. */
const TIME_TO_USE = 3;

const bareTabs: Detector = {
  explains: ['action'],
  find(contrast) {
    const { start } = contrast;
    const actions = actionsOf(contrast);
    if (actions?.better !== 'research' || start.round > ROUNDS - TIME_TO_USE) return;
    const disks = PROJECTS.reduce((sum, project) => sum + waitingDisks(start, project), 0);
    const { study } = rowOutlook(start, 'research').atWork.turn;
    if (disks > 1 || study === 0 || rowOutlook(start, actions.yours).income.study) return;
    return { kind: 'bareTabs', disks, study, weight: 7 - 2 * disks };
  },
};

const fullLobby: Detector = {
  explains: ['action'],
  find(contrast) {
    const { start } = contrast;
    if (actionsOf(contrast)?.better !== 'hr' || start.round > ROUNDS - TIME_TO_USE) return;
    const lying = start.you.company.find(({ holds }) => holds === 'lobby')?.lying ?? 0;
    const { moves } = rowOutlook(start, 'hr').atWork.turn;
    return lying < 3
      ? undefined
      : { kind: 'fullLobby', lying, moves, weight: 1.7 * Math.min(lying, moves / 1.5) };
  },
};

const unstaffedAction: Detector = {
  explains: ['action'],
  find(contrast) {
    const actions = actionsOf(contrast);
    if (!actions) return;
    const [yours, better] = [
      standingFor(contrast.start, actions.yours),
      standingFor(contrast.start, actions.better),
    ];
    // Human Resources has its printed employee, and so never stands empty.
    const empty = yours === 0 && actions.yours !== 'hr';
    if (yours > 1 || better - yours < (empty ? 1 : 2)) return;
    const weight = 2 * (better - yours) + (empty ? 4 : 0);
    return { kind: 'unstaffedAction', ...actions, standing: { yours, better }, weight };
  },
};

const unusedWorkers: Detector = {
  explains: ['department'],
  find({ yours, better, decision }) {
    if (decision.kind !== 'department') return;
    const { department } = decision;
    const uses = (course: Course) =>
      eventsOf(course, 'worked').filter((event) => event.department === department).length;
    const [ours, theirs] = [uses(yours), uses(better)];
    if (ours >= theirs) return;
    return { kind: 'unusedWorkers', department, yours: ours, better: theirs, weight: 4 * (theirs - ours) };
  },
};

const leftLying: Detector = {
  explains: ['activation', 'moves'],
  find({ yours, better }) {
    const [ours, theirs] = [standingCount(yours.end), standingCount(better.end)];
    if (ours >= theirs) return;
    return { kind: 'leftLying', yours: ours, better: theirs, weight: Math.min(6.5, 3.25 * (theirs - ours)) };
  },
};

const thinStaff: Detector = {
  explains: ['moves'],
  find({ yours, better }) {
    // With fewer standing in all, that is the lesson, and not where they stood.
    if (standingCount(yours.end) < standingCount(better.end) || yours.end.round > ROUNDS - TIME_TO_USE)
      return;
    return weightiest(
      ACTIONS.map((action) => {
        const [ours, theirs] = [standingFor(yours.end, action), standingFor(better.end, action)];
        if (ours > 1 || theirs - ours < 2) return;
        return { kind: 'thinStaff', action, yours: ours, better: theirs, weight: 2 * (theirs - ours) };
      }),
    );
  },
};

const idleMoves: Detector = {
  explains: ['moves', 'study'],
  find({ yours, better }) {
    const more = standingCount(better.end) - standingCount(yours.end);
    if (yours.idleMoves - better.idleMoves < 3 || more <= 0) return;
    return { kind: 'idleMoves', more, yours: yours.idleMoves, better: better.idleMoves, weight: 3.5 * more };
  },
};

const poorCities: Detector = {
  explains: ['department'],
  find({ yours, better }) {
    const [ours = [], theirs = []] = [yours, better].map((course) =>
      eventsOf(course, 'projectBuilt').map(({ city }) => cityOf(editionOf(course.end), city).vp),
    );
    const sum = (vps: number[]) => vps.reduce((total, vp) => total + vp, 0);
    const weight = sum(theirs) - sum(ours);
    if (ours.length !== theirs.length || weight < 3) return;
    return { kind: 'poorCities', yours: sum(ours), better: sum(theirs), weight };
  },
};

export const COMPANY_DETECTORS = [
  idleBuilders,
  nothingToBuild,
  bareTabs,
  fullLobby,
  unstaffedAction,
  unusedWorkers,
  leftLying,
  thinStaff,
  idleMoves,
  poorCities,
];
