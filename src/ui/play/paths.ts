/** The touches that make each move. The table offers a move exactly when it offers one of its paths. */
import {
  cashSpaces,
  checkMove,
  cityOf,
  editionOf,
  effectIn,
  keyOf,
  must,
  nextDiskSpace,
  PROJECTS,
  readyWorkers,
  roomAt,
  type Move,
  type MoveOf,
  type Offered,
  type Table,
  type Target,
  type Worker,
} from '../../engine';

export interface Touch {
  target: Target;
  key: string;
  /** Left out when it is the only thing that could come next. */
  implied: boolean;
}

export interface Path {
  move: Move;
  touches: Touch[];
}

const touch = (...target: Target): Touch => ({ target, key: keyOf(target), implied: false });
const implied = (...target: Target): Touch => ({ target, key: keyOf(target), implied: true });

/** Starting from the employee always works. Starting from the thing made uses the Department's first ready employee. */
function byWorker(table: Table, { cell, station }: Worker, rest: Touch[]): Touch[][] {
  const kind = must(effectIn(roomAt(table, cell)), 'Department').kind;
  const first = readyWorkers(table, [kind]).find((worker) => worker.cell === cell)?.station === station;
  const fromEmployee = [touch('station', cell, station), ...rest];
  return first ? [fromEmployee, [...rest, implied('station', cell, station)]] : [fromEmployee];
}

function incomeTouches(table: Table, { employees, cash, space }: MoveOf<'takeIncome'>): Touch[][] {
  const region = must(table.turn.income, 'income');
  const rest = [
    ...PROJECTS.filter((project) => cashSpaces(table, project) > 0).map((project) =>
      touch('cash', project, cash?.[project] ?? 0),
    ),
    implied('track', region, space ?? table.you.transport[region]),
  ];
  return [
    [touch('mission', region), implied('count', employees), ...rest],
    [touch('count', employees), ...rest],
  ];
}

function workTouches(
  table: Table,
  { cell, station, mission, take, region, count = 0 }: MoveOf<'work'>,
): Touch[] {
  const effect = effectIn(roomAt(table, cell));
  const employee = touch('station', cell, station);
  if (effect?.kind !== 'offers')
    return region
      ? [employee, touch('mission', region), implied('count', count)]
      : [employee, touch('count', count)];
  const offer = effect.offers.findIndex((each) => each.take === take && each.mission === Boolean(mission));
  return [
    employee,
    ...(effect.offers.length > 1 ? [touch('offer', offer)] : []),
    ...(mission ? [touch('mission', mission)] : []),
  ];
}

function projectTouches(table: Table, move: MoveOf<'buildProject'>): Touch[][] {
  const { region, paysTransport } = cityOf(editionOf(table), move.city);
  const site = touch('site', move.city, move.site);
  const space = paysTransport ? [implied('track', region, move.space ?? table.you.transport[region])] : [];
  return [
    ...byWorker(table, move, [site, implied('project', move.project), ...space]),
    ...byWorker(table, move, [
      touch('tab', move.project, nextDiskSpace(table, move.project)),
      site,
      ...space,
    ]),
  ];
}

/** The ways to make a move, the plainest first. */
export function touchesFor(table: Table, move: Move): Touch[][] {
  switch (move.type) {
    case 'chooseStart':
    case 'chooseTabs':
    case 'done':
      return [[touch('done')]];
    case 'placeHousing':
      return [[touch('site', move.city, move.site)]];
    case 'reserve':
      return [[touch('tile', move.department)]];
    case 'chooseAction':
      return [[touch('row', move.action)]];
    case 'switchAction':
      return [[touch('choiceTile'), touch('row', move.action)]];
    case 'takeIncome':
      return incomeTouches(table, move);
    case 'donate':
      return [[touch('donation', move.donation)]];
    case 'move':
    case 'jump': {
      const employee =
        move.station === undefined ? touch('lying', move.from) : touch('station', move.from, move.station);
      const either = !checkMove(table, { ...move, type: move.type === 'move' ? 'jump' : 'move' });
      return [[employee, touch('room', move.to), ...(either ? [touch('travel', move.type)] : [])]];
    }
    case 'work':
      return [workTouches(table, move)];
    case 'buildDepartment':
      return byWorker(table, move, [touch('tile', move.department), touch('room', move.at)]);
    case 'buildProject':
      return projectTouches(table, move);
    case 'copyDonation':
      return byWorker(table, move, [touch('donation', move.donation), touch('mission', move.mission)]);
    case 'advanceTab':
      return [[touch('tab', move.project, table.you.tabs[move.project].space + 1)]];
    case 'advanceTrack':
      return [[touch('track', move.region, table.you.transport[move.region] + 1)]];
    case 'activate': {
      const terms = implied('terms', move.pay ?? 'printed');
      // With Payroll Management the terms are always asked: an implied one could cost a VP.
      const asked = table.turn.payroll ? { ...terms, implied: false } : terms;
      return [
        [touch('station', move.cell, move.station), asked],
        [touch('lying', move.cell), touch('station', move.cell, move.station), asked],
      ];
    }
    case 'sellGoods':
      return [[touch('goods'), touch('count', move.count)]];
  }
}

export const pathsFor = (table: Table, moves: readonly Move[]): Path[] =>
  moves.flatMap((move) => touchesFor(table, move).map((touches) => ({ move, touches })));

const withoutFirst = (paths: Path[]): Path[] =>
  paths.map(({ move, touches }) => ({ move, touches: touches.slice(1) }));

/** What is left of the paths that begin with a touch, past any touches that are implied. */
export function follow(paths: Path[], key: string): Path[] {
  let rest = withoutFirst(paths.filter(({ touches }) => touches[0]?.key === key));
  const agreed = () =>
    rest.length > 0 &&
    rest.every(({ touches: [next] }) => next?.implied && next.key === rest[0]?.touches[0]?.key);
  while (agreed()) rest = withoutFirst(rest);
  return rest;
}

/** The move that needs no further touch, if there is one. */
export const completed = (paths: Path[]): Move | undefined =>
  paths.find(({ touches }) => touches.length === 0)?.move;

/** What can be touched next, by key. */
export function nextTouches(paths: Path[]): Map<string, Offered> {
  const next = new Map<string, Offered>();
  for (const { move, touches } of paths) {
    const [first] = touches;
    if (!first) continue;
    const offered = next.get(first.key) ?? { target: first.target, moves: [] };
    if (offered.moves.at(-1) !== move) offered.moves.push(move);
    next.set(first.key, offered);
  }
  return next;
}
