/** Reasons about building: having the disks and goods for it, and what it pays. */
import {
  costOf,
  editionOf,
  effectIn,
  must,
  previewMove,
  PROJECTS,
  roomAt,
  ROUNDS,
  rowOutlook,
  scoreTable,
  standingIn,
  waitingDisks,
  type Amount,
  type MoveType,
  type Table,
} from '../../engine';
import type { PlacedDeed } from './changes';
import {
  actionsOf,
  eventsOf,
  excess,
  projectIncome,
  roughVp,
  standingFor,
  TIME_TO_USE,
  weightiest,
  type Course,
  type Detector,
} from './contrast';
import type { Purchase, Source } from './insight';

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
    return {
      kind: 'idleBuilders',
      lack,
      yours: builds,
      better: theirs.builds,
      weight: (builders > builds ? 2 : 0) + 3 * more,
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
    return { kind: 'nothingToBuild', lack, builders, builds, weight };
  },
};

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

const PURCHASES: Partial<Record<MoveType, Purchase>> = {
  buildProject: 'project',
  buildDepartment: 'department',
  donate: 'donation',
  copyDonation: 'donation',
  advanceTab: 'study',
  advanceTrack: 'study',
  activate: 'activation',
};

function sourceOf({ move, before }: PlacedDeed): Source | undefined {
  if (move.type === 'buildProject') return { from: 'town', city: move.city };
  if (move.type === 'takeIncome') return { from: 'income', region: must(before.turn.income, 'income') };
  const holds = move.type === 'work' ? roomAt(before, move.cell).holds : null;
  return holds === null || holds === 'lobby' ? undefined : { from: 'work', department: holds };
}

const gainOf = (deed: PlacedDeed | undefined): Amount =>
  (deed && previewMove(deed.before, deed.move)?.gain) ?? {};

/** Whether the fix would have run short of something that a price asks for, without `extra`. Goods sell for $1. */
function needs({ end, idleStudy }: Course, price: Amount, extra: Amount): boolean {
  const { money, goods } = end.you;
  if (price.study) return (extra.study ?? 0) > idleStudy;
  if (price.goods) return (extra.goods ?? 0) > goods;
  return Boolean(price.money) && (extra.money ?? 0) + (extra.goods ?? 0) > money + goods;
}

/** One change brings in what a later one spends, which is why neither pays alone. */
const paysAtOnce: Detector = {
  explains: ['department', 'income'],
  find: ({ changes, better }) =>
    weightiest(
      changes.map((change, index) => {
        const source = change.better && sourceOf(change.better);
        if (!source) return;
        const amount = gainOf(change.better);
        const extra = excess(amount, gainOf(change.yours));
        const [buys] = changes
          .slice(index + 1)
          .flatMap((later) => (later.yours ? [] : [later.better ?? [], later.activation ?? []].flat()))
          .filter(({ before, move }) => needs(better, costOf(before, move), extra))
          .flatMap(({ move }) => PURCHASES[move.type] ?? []);
        return buys && { kind: 'paysAtOnce', source, amount, buys, weight: source.from === 'town' ? 16 : 12 };
      }),
    ),
};

const betterIncome: Detector = {
  explains: ['department'],
  find({ yours, better }) {
    const [ours, theirs] = [projectIncome(yours.end), projectIncome(better.end)];
    const incomesToCome = (ROUNDS - better.end.round) / 2;
    const weight = Math.min(8, incomesToCome * (roughVp(theirs) - roughVp(ours)));
    return weight > 0 ? { kind: 'projectIncome', yours: ours, better: theirs, weight } : undefined;
  },
};

const moreProjects: Detector = {
  explains: ['department', 'action'],
  find({ yours, better }) {
    const [ours, theirs] = [eventsOf(yours, 'projectBuilt').length, eventsOf(better, 'projectBuilt').length];
    const vp = scoreTable(better.end).you.total - scoreTable(yours.end).you.total;
    if (theirs <= ours) return;
    return {
      kind: 'moreProjects',
      vp,
      yours: ours,
      better: theirs,
      weight: 3 * (theirs - ours) + Math.max(0, vp) / 2,
    };
  },
};

export const BUILDING_DETECTORS = [
  paysAtOnce,
  betterIncome,
  moreProjects,
  idleBuilders,
  nothingToBuild,
  bareTabs,
];
