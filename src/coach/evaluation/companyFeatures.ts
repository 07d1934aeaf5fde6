/* eslint-disable @typescript-eslint/no-non-null-assertion -- Hot loops over lists of known length. */
/** Features of the Company: who stands where, and what each action would yield. */
import {
  ACTIONS,
  CELLS,
  cellIndex,
  columnOf,
  editionOf,
  effectOf,
  floorOf,
  floorVp,
  NEW_LOBBY,
  standingIn,
  TRADE_LIMIT,
  type Amount,
  type DepartmentId,
  type Edition,
  type Effect,
  type Table,
} from '../../engine';
import { add, AT, DEPARTMENTS, type Vector } from './layout';
import { perEdition } from './perEdition';

/** What the Company can do in one round of each action, and what it has to hand. */
export interface Staff {
  vp: number;
  standing: number;
  /** By `ACTIONS`. */
  departments: number[];
  moves: number;
  study: number;
  builders: number;
  planners: number;
  /** From Management, if it all went to one or the other. */
  money: number;
  goods: number;
  /** Goods that Construction can buy or make before it builds. */
  supplies: number;
  /** Lying where there is no station, and stations that nobody is at. */
  loose: number;
  vacancies: number;
  emptyCells: number;
}

interface Kind {
  index: number;
  type: number;
  stations: number;
  builds: number;
  plans: number;
  travels: boolean;
  permanent: number;
  /** The most of each thing that one employee can get. */
  yields: Required<Amount>;
}

function rewardsOf(effect: Effect): [Amount, number][] {
  // A reward that is paid for each of something is counted at a usual number of them.
  if (effect.kind === 'offers') return effect.offers.map(({ reward, per }) => [reward, per ? 2.5 : 1]);
  if (effect.kind === 'trade') return [[effect.reward, TRADE_LIMIT - 1]];
  if (effect.kind === 'regional') return [[effect.reward, 3]];
  return effect.kind === 'automatic' ? [[effect.reward, 1]] : [];
}

function kindsFrom(edition: Edition): Map<DepartmentId, Kind> {
  const kinds = new Map<DepartmentId, Kind>();
  for (const { id, type, stations } of edition.departmentById.values()) {
    const effect = effectOf(id);
    const most = (of: keyof Amount) =>
      Math.max(0, ...rewardsOf(effect).map(([reward, times]) => (reward[of] ?? 0) * times));
    kinds.set(id, {
      index: DEPARTMENTS.indexOf(id),
      type: ACTIONS.indexOf(type),
      stations: stations.length,
      builds: +(effect.kind === 'builder'),
      plans: +(effect.kind === 'planning'),
      travels:
        effect.kind === 'charity' ||
        (effect.kind === 'builder' && effect.mission) ||
        (effect.kind === 'offers' && effect.offers.some((offer) => offer.mission)),
      permanent: effect.kind === 'automatic' ? effect.permanent : 0,
      yields: {
        money: most('money'),
        goods: most('goods'),
        vp: most('vp'),
        study: most('study'),
        moves: most('moves'),
        employees: most('employees'),
      },
    });
  }
  return kinds;
}

const kindsOf = perEdition(kindsFrom);

const STEPS = CELLS.flatMap((from) =>
  CELLS.map((to) => Math.abs(columnOf(from) - columnOf(to)) + Math.abs(floorOf(from) - floorOf(to))),
);
const CELL_VP = CELLS.map((cell) => floorVp(floorOf(cell)));
const [MANAGEMENT, CONSTRUCTION] = [ACTIONS.indexOf('management'), ACTIONS.indexOf('construction')];

export function readCompany(table: Table, x: Vector): Staff {
  const edition = editionOf(table);
  const kinds = kindsOf(table);
  const { company, reserved, recruits } = table.you;
  const staff: Staff = {
    vp: 0,
    standing: 0,
    departments: [0, 0, 0, 0],
    moves: 0,
    study: 0,
    builders: 0,
    planners: 0,
    money: 0,
    goods: 0,
    supplies: 0,
    loose: 0,
    vacancies: 0,
    emptyCells: 0,
  };
  const lobby = cellIndex(edition.lobby);
  let annex = lobby;
  for (let cell = 0; cell < company.length; cell++) if (company[cell]?.holds === NEW_LOBBY) annex = cell;

  let inLobby = 0,
    claimed = 0,
    claimedVp = 0,
    claimedSteps = 0,
    stuck = 0,
    lying = 0;
  for (let cell = 0; cell < company.length; cell++) {
    const room = company[cell]!;
    const steps = Math.min(STEPS[lobby * CELLS.length + cell]!, STEPS[annex * CELLS.length + cell]!);
    lying += room.lying;
    if (steps === 0) inLobby += room.lying;
    if (room.holds === 'lobby') continue;
    if (room.holds === null) {
      staff.emptyCells++;
      if (room.lying === 0) continue;
      staff.loose += room.lying;
      claimed++;
      claimedVp += CELL_VP[cell]! - 2;
      claimedSteps += steps;
      continue;
    }
    const { index, type, stations, yields, travels, builds, plans, permanent } = kinds.get(room.holds)!;
    const standing = standingIn(room);
    const ready = Math.min(room.lying, stations - standing);
    const vacant = stations - standing - ready;
    staff.departments[type]! += 1;
    if (typeof room.holds === 'number') {
      staff.vp += CELL_VP[cell]!;
      x[AT.owned + index] = 1;
      add(
        x,
        travels ? AT.lobbyDistance.travellers : AT.lobbyDistance.vacancies,
        (steps * (travels ? stations : vacant)) / 6,
      );
    }
    x[AT.standing + index] = standing / Math.sqrt(stations || 1);
    add(x, AT.staffedOfType + type, standing / 3);
    if (ready) add(x, AT.readyOfType + type, ready / 2);
    if (vacant) {
      add(x, AT.vacantOfType + type, vacant / 3);
      add(x, AT.vacancyNear + type, vacant / (1 + steps));
    }
    // One who lies behind a traveller stands up as soon as the traveller leaves.
    if (travels) add(x, AT.spareOfType + type, (room.lying - ready) / 2);
    else if (steps > 0) stuck += room.lying - ready;
    staff.vacancies += vacant;
    staff.standing += standing;
    staff.moves += yields.moves * (standing + permanent);
    staff.study += yields.study * standing;
    staff.builders += builds * standing;
    staff.planners += plans * standing;
    if (type === MANAGEMENT) {
      staff.money += yields.money * standing;
      staff.goods += yields.goods * standing;
    } else if (type === CONSTRUCTION) staff.supplies += yields.goods * standing;
  }

  if (reserved !== null) x[AT.reserved + kinds.get(reserved)!.index] = 1;
  for (const tile of table.supply) {
    const { index, type } = kinds.get(tile)!;
    add(x, AT.supplyOfType + type, 0.25);
    x[AT.supplyHasType + type] = 1;
    if (x[AT.owned + index] === 0) x[AT.supplyHas + index] = 0.5;
  }
  x[AT.idle.inLobby] = inLobby / 3;
  x[AT.idle.twoInLobby] = Math.min(inLobby, 2) / 2;
  x[AT.idle.anyCellClaimed] = Math.min(claimed, 1);
  x[AT.idle.cellsClaimed] = claimed / 2;
  x[AT.idle.inEmptyCells] = staff.loose / 2;
  x[AT.idle.claimedOnTop] = claimedVp;
  x[AT.idle.claimedDistance] = claimedSteps / 4;
  x[AT.idle.stuck] = stuck / 2;
  x[AT.idle.lying] = lying / 4;
  x[AT.workforce.recruits] = recruits / 4;
  x[AT.workforce.standing] = staff.standing / 6;
  x[AT.workforce.placeable] = Math.min(staff.vacancies, inLobby + staff.loose) / 3;
  x[AT.workforce.emptyCells] = staff.emptyCells / 6;
  staff.loose += inLobby + stuck;
  return staff;
}
