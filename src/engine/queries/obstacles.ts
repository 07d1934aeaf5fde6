/** Why a piece cannot be used now. The engine judges the move that touching it would most plainly mean. */
import { holderOf } from '../board';
import type { Effect } from '../company/effects';
import { roomAt, standsOn } from '../company/employees';
import { waitingDisks } from '../company/tabs';
import { cannotAct, effectIn, readyWorkers } from '../company/workers';
import { cityOf, editionOf } from '../edition';
import { PROJECTS, type Cell, type CityId } from '../ids';
import type { Move, Reason, Worker } from '../moves';
import { checkMove } from '../rulebook';
import type { Table } from '../state';
import type { Target } from './targets';

/** What stands in the way when touching a piece would mean no move at all. */
export type Obstacle =
  | 'siteHeld'
  | 'noBuilder'
  | 'noPlanner'
  | 'noEmptyRoom'
  | 'paysByItself'
  | 'worksWhileStaffed'
  | 'scoresAtEnd'
  | 'nothingToPlan'
  | 'nothingToBuild'
  | 'nothingToCopy'
  | 'notActivation'
  | 'notDepartments'
  | 'noMoves'
  | 'stationsFull'
  | 'notNextSpace'
  | 'noStudy'
  | 'notYourChoice'
  | 'notThisIncome'
  | 'notDonation'
  | 'notEvent'
  | 'otherChoice';

type Picks = readonly Target[];

const picked = <K extends Target[0]>(picks: Picks, kind: K) =>
  picks.find((pick): pick is Extract<Target, [K, ...unknown[]]> => pick[0] === kind);

function workerFor(table: Table, picks: Picks, kind: Effect['kind']): Worker | undefined {
  const ready = table.step === 'departments' ? readyWorkers(table, [kind]) : [];
  const worker = ready.find(({ cell }) => cell === picked(picks, 'station')?.[1]) ?? ready[0];
  return worker && { cell: worker.cell, station: worker.station };
}

function forSite(table: Table, picks: Picks, city: CityId, site: number): Move | Obstacle {
  if (table.step === 'housing') return { type: 'placeHousing', city, site };
  const place = cityOf(editionOf(table), city);
  if (holderOf(table, place, site)) return 'siteHeld';
  const worker = workerFor(table, picks, 'builder');
  if (!worker) return 'noBuilder';
  const type = place.sites[site];
  const project =
    picked(picks, 'tab')?.[1] ??
    (type === 'any' ? PROJECTS.find((each) => waitingDisks(table, each) > 0) : type) ??
    'housing';
  return { type: 'buildProject', ...worker, project, city, site };
}

function forTile(table: Table, picks: Picks, department: number): Move | Obstacle {
  if (table.step === 'reserve') return { type: 'reserve', department };
  const worker = workerFor(table, picks, 'planning');
  if (!worker) return 'noPlanner';
  const empty = table.you.company.filter((room) => room.holds === null);
  const cheapest = empty.find((room) => room.lying > 0) ?? empty[0];
  return cheapest ? { type: 'buildDepartment', ...worker, department, at: cheapest.cell } : 'noEmptyRoom';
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

const IDLE: Partial<Record<Effect['kind'], Obstacle>> = {
  automatic: 'paysByItself',
  ongoing: 'worksWhileStaffed',
  final: 'scoresAtEnd',
};

const NOTHING_TO_DO: Partial<Record<Effect['kind'], Obstacle>> = {
  planning: 'nothingToPlan',
  builder: 'nothingToBuild',
  charity: 'nothingToCopy',
};

function forStation(table: Table, cell: Cell, station: number): Move | Obstacle | null {
  const room = roomAt(table, cell);
  if (!standsOn(room, station))
    return table.step === 'activation' ? { type: 'activate', cell, station } : 'notActivation';
  const kind = effectIn(room)?.kind ?? 'final';
  if (IDLE[kind]) return IDLE[kind];
  if (table.step !== 'departments') return 'notDepartments';
  return (
    (!cannotAct(table, room, station) && NOTHING_TO_DO[kind]) || { type: 'work', cell, station, count: 1 }
  );
}

function forLying(table: Table, cell: Cell): Move | Obstacle {
  if (table.step !== 'activation') return 'noMoves';
  const room = roomAt(table, cell);
  const station =
    editionOf(table)
      .departmentById.get(room.holds === 'lobby' ? 0 : (room.holds ?? 0))
      ?.stations.findIndex((_, index) => !standsOn(room, index)) ?? -1;
  return station < 0 ? 'stationsFull' : { type: 'activate', cell, station };
}

function forSpace(table: Table, space: number, yours: number, move: Move): Move | Obstacle | null {
  if (space <= yours) return null;
  if (space > yours + 1) return 'notNextSpace';
  return checkMove(table, move) === 'wrongStep' ? 'noStudy' : move;
}

function meant(table: Table, picks: Picks, target: Target): Move | Obstacle | null {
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
      return picked(picks, 'choiceTile') ? { type: 'switchAction', action: target[1] } : 'notYourChoice';
    case 'mission':
      return turn.income === target[1] ? { type: 'takeIncome', employees: 1 } : 'notThisIncome';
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
      return step === 'event' ? { type: 'donate', donation: target[1] } : 'notDonation';
    }
    case 'goods':
      return { type: 'sellGoods', count: 1 };
    case 'choiceTile':
      return 'notEvent';
    default:
      return null;
  }
}

/** `picks` are the touches of a half-made choice. */
export function obstacleTo(
  table: Table,
  picks: Picks,
  target: Target,
): Obstacle | { move: Move; reason: Reason } | null {
  if (table.step === 'over') return null;
  const move = meant(table, picks, target);
  if (!move || typeof move === 'string') return move;
  const reason = checkMove(table, move);
  return reason ? { move, reason } : 'otherChoice';
}
