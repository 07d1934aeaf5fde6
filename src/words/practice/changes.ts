/** A lesson's changes, as things to do. */
import { plural, t } from '@lingui/core/macro';
import type { Change, PlacedDeed } from '../../coach/lessons/changes';
import {
  cashSpaces,
  previewMove,
  PROJECTS,
  roomAt,
  type Move,
  type MoveOf,
  type Project,
  type Table,
} from '../../engine';
import { spokenAmount } from '../amounts';
import { donationName } from '../donations';
import { listed } from '../format';
import { moveWords } from '../moves';
import { ACTION_NAMES, cityName, departmentName, PROJECT_NAMES } from '../names';
import { fromRoom, inRoom, ON_TRACK, roomTitle, TO_REGION, toRoom } from '../places';

const labelOf = ({ before, move }: PlacedDeed) => moveWords(before, move);
const gainOf = ({ before, move }: PlacedDeed) => spokenAmount(previewMove(before, move)?.gain ?? {});

const ON_TAB: Record<Project, string> = {
  housing: t`on the Housing tab`,
  commerce: t`on the Commerce tab`,
  industry: t`on the Industry tab`,
  public: t`on the Public Infrastructure tab`,
};

function studiedOn(move: Move): string | undefined {
  if (move.type === 'advanceTab') return ON_TAB[move.project];
  return move.type === 'advanceTrack' ? ON_TRACK[move.region] : undefined;
}

function workInstead(better: PlacedDeed, move: MoveOf<'work'>, yours: PlacedDeed, old: MoveOf<'work'>) {
  const [department, gain, oldGain] = [roomTitle(better.before, move.cell), gainOf(better), gainOf(yours)];
  const toOldRegion = old.mission ? TO_REGION[old.mission] : '';
  if (move.count !== undefined) return undefined;
  if (!move.mission)
    return old.mission
      ? t`In ${department}, stay for ${gain}, rather than go on a Mission ${toOldRegion}.`
      : t`In ${department}, take ${gain}, not ${oldGain}.`;
  const toRegion = TO_REGION[move.mission];
  if (!old.mission)
    return t`In ${department}, go on a Mission ${toRegion} for ${gain}, rather than stay for ${oldGain}.`;
  if (move.take === old.take) return t`From ${department}, send the Mission ${toRegion}, not ${toOldRegion}.`;
  return move.mission === old.mission
    ? t`In ${department}, take ${gain} for the Mission ${toRegion}, not ${oldGain}.`
    : t`In ${department}, go on a Mission ${toRegion} for ${gain}, not ${toOldRegion} for ${oldGain}.`;
}

function buildInstead(table: Table, move: MoveOf<'buildProject'>, old: MoveOf<'buildProject'>) {
  const [project, oldProject] = [PROJECT_NAMES[move.project], PROJECT_NAMES[old.project]];
  const [city, oldCity] = [cityName(table, move.city), cityName(table, old.city)];
  if (move.cell !== old.cell || move.space !== undefined || old.space !== undefined) return undefined;
  if (move.city === old.city) return t`In ${city}, build ${project}, not ${oldProject}.`;
  return move.project === old.project
    ? t`Build ${project} in ${city}, not in ${oldCity}.`
    : t`Build ${project} in ${city}, not ${oldProject} in ${oldCity}.`;
}

function moveInstead(table: Table, move: MoveOf<'move'>, oldTable: Table, old: MoveOf<'move'>) {
  const [fromOneRoom, toAnother, toOldRoom] = [
    fromRoom(table, move.from),
    toRoom(table, move.to),
    toRoom(oldTable, old.to),
  ];
  if (move.to !== old.to) return t`Move an employee ${fromOneRoom} ${toAnother}, not ${toOldRoom}.`;
  const fromOldRoom = fromRoom(oldTable, old.from);
  return move.from === old.from
    ? undefined
    : t`Move an employee ${toAnother} ${fromOneRoom}, not ${fromOldRoom}.`;
}

/** The common swaps, said as a player would. */
function swapWords(better: PlacedDeed, yours: PlacedDeed): string | undefined {
  const [{ move, before: table }, { move: old }] = [better, yours];

  if (move.type === 'work' && old.type === 'work') return workInstead(better, move, yours, old);
  if (move.type === 'buildProject' && old.type === 'buildProject') return buildInstead(table, move, old);
  if (move.type === 'move' && old.type === 'move') return moveInstead(table, move, yours.before, old);
  if (move.type === 'chooseAction' && old.type === 'chooseAction') {
    const [action, oldAction] = [ACTION_NAMES[move.action], ACTION_NAMES[old.action]];
    return t`Choose ${action}, not ${oldAction}.`;
  }
  if (move.type === 'takeIncome' && old.type === 'takeIncome') {
    const [count, oldCount, gain, oldGain] = [move.employees, old.employees, gainOf(better), gainOf(yours)];
    return count === oldCount
      ? t`Take the income as ${gain}, not ${oldGain}.`
      : t`Bring back ${plural(count, { one: '# employee', other: '# employees' })}, not ${oldCount}, for ${gain}.`;
  }
  if (move.type === 'donate' && old.type === 'donate') {
    const [donation, oldDonation] = [donationName(table, move.donation), donationName(table, old.donation)];
    return t`Donate to ${donation}, not to ${oldDonation}.`;
  }
  if (move.type === 'placeHousing' && old.type === 'placeHousing') {
    const [city, oldCity] = [cityName(table, move.city), cityName(table, old.city)];
    return t`Place your first Housing in ${city}, not in ${oldCity}.`;
  }
  if (move.type === 'reserve' && old.type === 'reserve') {
    const [department, oldDepartment] = [departmentName(move.department), departmentName(old.department)];
    return t`Reserve ${department}, not ${oldDepartment}.`;
  }
  if (move.type !== 'chooseTabs' || old.type !== 'chooseTabs') return undefined;
  const sides = listed(
    PROJECTS.filter((tab) => move[tab] !== old[tab]).map((tab) => {
      const [side, project] = [move[tab], PROJECT_NAMES[tab]];
      return t({ message: `side ${side} of ${project}`, comment: 'Of a tab, in a list after “Keep”.' });
    }),
  );
  return t`Keep ${sides}.`;
}

function dropWords(yours: PlacedDeed): string {
  const { move, before } = yours;
  if (move.type === 'donate') return t`Make no donation.`;
  if (move.type === 'takeIncome') return t`Bring nobody back.`;
  if (move.type === 'move') {
    const [fromOneRoom, toAnother] = [fromRoom(before, move.from), toRoom(before, move.to)];
    return t`Leave out the move ${fromOneRoom} ${toAnother}.`;
  }
  const dropped = labelOf(yours);
  return t`Leave out ‘${dropped}’.`;
}

function deedWords(better: PlacedDeed, yours: PlacedDeed | undefined): string {
  const { move } = better;
  const instruction = labelOf(better);
  if (yours) {
    const replaced = labelOf(yours);
    return swapWords(better, yours) ?? t`${instruction}, in place of ‘${replaced}’.`;
  }
  if (move.type !== 'takeIncome' || move.space !== undefined)
    return t({ message: `${instruction}.`, comment: 'Makes a sentence of a move’s name.' });
  const [count, gain] = [move.employees, gainOf(better)];
  return t`Bring back ${plural(count, { one: '# employee', other: '# employees' })}, for ${gain}.`;
}

/** Some projects let you take money in place of their income. */
const cashWords = (table: Table, { cash = {} }: MoveOf<'takeIncome'>): string[] =>
  PROJECTS.filter((tab) => cashSpaces(table, tab) > 0).map((tab) => {
    const [count, project] = [cash[tab] ?? 0, PROJECT_NAMES[tab]];
    return plural(count, {
      0: `Where ${project} offers money instead, do not take it.`,
      one: `Where ${project} offers money instead, take it for one project.`,
      other: `Where ${project} offers money instead, take it for # projects.`,
    });
  });

function saleWords(deeds: readonly PlacedDeed[]): string[] {
  const sale = deeds.reduce((sum, deed) => sum + deed.sale, 0);
  const goods = spokenAmount({ goods: sale });
  return sale > 0 ? [t`Sell ${goods} to pay for it.`] : [];
}

/** What the move's name leaves open, and what goes with it. */
function detailWords(deed: PlacedDeed): string[] {
  const { move, before } = deed;
  const standing = 'from' in move && move.station !== undefined && roomAt(before, move.from).lying > 0;
  return [
    ...(standing ? [t`Take one who is standing.`] : []),
    ...(move.type === 'takeIncome' ? cashWords(before, move) : []),
    ...saleWords([deed]),
  ];
}

/** Two moves with neither room in common are one change, but two things to say. */
const unrelated = ({ move }: PlacedDeed, { move: old }: PlacedDeed) =>
  move.type === 'move' && old.type === 'move' && move.from !== old.from && move.to !== old.to;

function changeWords({ yours, better }: Change): string[] {
  if (!better) return yours ? [dropWords(yours)] : [];
  if (yours && unrelated(better, yours)) return [dropWords(yours), ...changeWords({ better })];
  return [deedWords(better, yours), ...detailWords(better)];
}

/** Each different name, with how often it comes. */
const tallied = (names: readonly string[]) =>
  [...new Set(names)].map((name) => [name, names.filter((each) => each === name).length] as const);

/** All of a turn's study in one step. */
function studyWords(changes: readonly Change[]): string {
  const spacesIn = (side: 'yours' | 'better') =>
    listed(
      tallied(changes.flatMap((change) => (change[side] && studiedOn(change[side].move)) ?? [])).map(
        ([onTrack, count]) => plural(count, { one: `# space ${onTrack}`, other: `# spaces ${onTrack}` }),
      ),
    );
  const [spaces, oldSpaces] = [spacesIn('better'), spacesIn('yours')];
  if (!spaces) return t`Leave out ${oldSpaces}.`;
  return oldSpaces ? t`Advance ${spaces}, in place of ${oldSpaces}.` : t`Advance ${spaces}.`;
}

const isStudy = ({ yours, better }: Change) => [yours, better].some((deed) => deed && studiedOn(deed.move));
const isPlainActivation = ({ yours, better }: Change) =>
  [yours, better].every((deed) => !deed || (deed.move.type === 'activate' && !deed.move.pay));

function employeesIn(activations: readonly PlacedDeed[]): string {
  const rooms = activations.flatMap(({ move, before }) => ('cell' in move ? inRoom(before, move.cell) : []));
  return listed(
    tallied(rooms).map(([inDepartment, count]) =>
      plural(count, { one: `# employee ${inDepartment}`, other: `# employees ${inDepartment}` }),
    ),
  );
}

/** Activations come after every move, so they are one step, and the last. */
function activationWords(changes: readonly Change[]): string[] {
  const made = changes.flatMap(
    (change) => (isPlainActivation(change) ? change.better : change.activation) ?? [],
  );
  const givenUp = changes.flatMap(
    (change) => (isPlainActivation(change) ? change.yours : change.forgone) ?? [],
  );
  const [employees, oldEmployees] = [employeesIn(made), employeesIn(givenUp)];
  if (!employees)
    return oldEmployees ? [t`At the end of the turn, leave out the activation of ${oldEmployees}.`] : [];
  const step = oldEmployees
    ? t`At the end of the turn, activate ${employees}, in place of ${oldEmployees}.`
    : t`At the end of the turn, activate ${employees}.`;
  return [[step, ...saleWords(made)].join(' ')];
}

const isRepeat = (one: Change, other: Change) =>
  one.yours?.key === other.yours?.key &&
  one.better?.key === other.better?.key &&
  one.better?.sale === other.better?.sale;

const workplaceOf = (change: Change | undefined) =>
  change?.better?.move.type === 'work' ? change.better.move.cell : null;

/** A step for each change, and one for a run of equal changes. */
export function stepWords(changes: readonly Change[]): string[] {
  const study = changes.filter(isStudy);
  const runs: { change: Change; times: number }[] = [];
  for (const change of changes) {
    if (isPlainActivation(change) || (isStudy(change) && change !== study.at(-1))) continue;
    const last = runs.at(-1);
    if (last && isRepeat(last.change, change)) last.times++;
    else runs.push({ change, times: 1 });
  }
  const steps = runs.map(({ change, times }, index) => {
    if (isStudy(change)) return studyWords(study);
    const colleague =
      workplaceOf(change) !== null && workplaceOf(change) === workplaceOf(runs[index - 1]?.change);
    return [
      ...(colleague ? [t`Then use another employee there.`] : []),
      ...changeWords(change),
      ...(times > 1 ? [plural(times, { 2: 'Do that twice in all.', other: 'Do that # times in all.' })] : []),
    ].join(' ');
  });
  return [...steps, ...activationWords(changes)];
}
