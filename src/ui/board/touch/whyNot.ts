/** Why a piece cannot be used now. The engine judges the move that touching it would most plainly mean. */
import {
  cannotAct,
  checkMove,
  cityOf,
  editionOf,
  effectIn,
  holderOf,
  PROJECTS,
  readyWorkers,
  roomAt,
  standsOn,
  waitingDisks,
  type Cell,
  type CityId,
  type Effect,
  type Move,
  type Table,
  type Worker,
} from '../../../engine';
import { refusalWords } from '../../../words';
import type { Target } from './targets';

type Picks = readonly Target[];

const picked = <K extends Target[0]>(picks: Picks, kind: K) =>
  picks.find((pick): pick is Extract<Target, [K, ...unknown[]]> => pick[0] === kind);

function workerFor(table: Table, picks: Picks, kind: Effect['kind']): Worker | undefined {
  const ready = table.step === 'departments' ? readyWorkers(table, [kind]) : [];
  const worker = ready.find(({ cell }) => cell === picked(picks, 'station')?.[1]) ?? ready[0];
  return worker && { cell: worker.cell, station: worker.station };
}

function forSite(table: Table, picks: Picks, city: CityId, site: number): Move | string {
  if (table.step === 'housing') return { type: 'placeHousing', city, site };
  const place = cityOf(editionOf(table), city);
  if (holderOf(table, place, site)) return 'This site is taken.';
  const worker = workerFor(table, picks, 'builder');
  if (!worker)
    return 'Building takes a Construction round, and an employee standing ready in a Department that builds.';
  const type = place.sites[site];
  const project =
    picked(picks, 'tab')?.[1] ??
    (type === 'any' ? PROJECTS.find((each) => waitingDisks(table, each) > 0) : type) ??
    'housing';
  return { type: 'buildProject', ...worker, project, city, site };
}

function forTile(table: Table, picks: Picks, department: number): Move | string {
  const worker = workerFor(table, picks, 'planning');
  if (!worker)
    return 'Building a Department takes a Management round, and an employee standing ready in Strategic Planning.';
  const empty = table.you.company.filter((room) => room.holds === null);
  const cheapest = empty.find((room) => room.lying > 0) ?? empty[0];
  return cheapest
    ? { type: 'buildDepartment', ...worker, department, at: cheapest.cell }
    : 'Your Company has no empty room.';
}

function forRoom(table: Table, picks: Picks, cell: Cell): Move | null {
  const tile = picked(picks, 'tile');
  const planner = tile && workerFor(table, picks, 'planning');
  if (tile && planner) return { type: 'buildDepartment', ...planner, department: tile[1], at: cell };
  const employee = picked(picks, 'lying') ?? picked(picks, 'station');
  if (!employee || table.step === 'activation') return null;
  return {
    type: table.turn.jumps && !table.turn.moves ? 'jump' : 'move',
    from: employee[1],
    station: employee[2],
    to: cell,
  };
}

const IDLE: Partial<Record<Effect['kind'], string>> = {
  automatic: 'This Department pays out by itself as the Departments step of its action begins.',
  ongoing: 'This Department works by being staffed.',
  final: 'This Department scores at the end, if it is staffed then.',
};

const NOTHING_TO_DO: Partial<Record<Effect['kind'], string>> = {
  planning: 'There is no Department that you can build and pay for.',
  builder: 'There is no waiting project that you can place and pay for.',
  charity: 'There is no donation that you can copy and pay for.',
};

function forStation(table: Table, cell: Cell, station: number): Move | string | null {
  const room = roomAt(table, cell);
  if (!standsOn(room, station))
    return table.step === 'activation'
      ? { type: 'activate', cell, station }
      : 'Employees are activated at the end of each round.';
  const kind = effectIn(room)?.kind ?? 'final';
  if (IDLE[kind]) return IDLE[kind];
  if (table.step !== 'departments') return 'Employees work in the Departments step of their own action.';
  return (
    (!cannotAct(table, room, station) && NOTHING_TO_DO[kind]) || { type: 'work', cell, station, count: 1 }
  );
}

function forLying(table: Table, cell: Cell): Move | string {
  if (table.step !== 'activation') return 'Moving takes moves, which come in a Human Resources round.';
  const room = roomAt(table, cell);
  const station =
    editionOf(table)
      .departmentById.get(room.holds === 'lobby' ? 0 : (room.holds ?? 0))
      ?.stations.findIndex((_, index) => !standsOn(room, index)) ?? -1;
  return station < 0 ? 'There is no free station in this room.' : { type: 'activate', cell, station };
}

function forSpace(table: Table, space: number, yours: number, move: Move): Move | string | null {
  if (space <= yours) return null;
  if (space > yours + 1) return 'You advance one space at a time.';
  return checkMove(table, move) === 'wrongStep'
    ? 'Advancing takes study, which comes in a Research round.'
    : move;
}

function meant(table: Table, picks: Picks, target: Target): Move | string | null {
  const { step, turn, you } = table;
  switch (target[0]) {
    case 'site':
      return forSite(table, picks, target[1], target[2]);
    case 'tile':
      return forTile(table, picks, target[1]);
    case 'room':
      return forRoom(table, picks, target[1]);
    case 'station':
      return forStation(table, target[1], target[2]);
    case 'lying':
      return forLying(table, target[1]);
    case 'row':
      return picked(picks, 'choiceTile')
        ? { type: 'switchAction', action: target[1] }
        : 'You choose a row at the start of each odd round.';
    case 'mission':
      return turn.income === target[1]
        ? { type: 'takeIncome', employees: 1 }
        : "Employees come back only at this region's income event.";
    case 'track':
      return forSpace(table, target[2], you.transport[target[1]], {
        type: 'advanceTrack',
        region: target[1],
      });
    case 'tab':
      return forSpace(table, target[2], you.tabs[target[1]].space, {
        type: 'advanceTab',
        project: target[1],
      });
    case 'donation': {
      const giver = workerFor(table, picks, 'charity');
      if (giver) return { type: 'copyDonation', ...giver, mission: 'west', donation: target[1] };
      return step === 'event'
        ? { type: 'donate', donation: target[1] }
        : 'You can donate when the event is a donation.';
    }
    case 'goods':
      return { type: 'sellGoods', count: 1 };
    case 'choiceTile':
      return 'The tile is spent during the event, before your Departments step.';
    default:
      return null;
  }
}

export function whyNot(table: Table, picks: Picks, target: Target): string | null {
  if (table.step === 'over') return null;
  const move = meant(table, picks, target);
  if (!move || typeof move === 'string') return move;
  const reason = checkMove(table, move);
  return reason ? refusalWords(table, move, reason) : 'That is not part of the choice that you are making.';
}
