/* oxlint-disable typescript/no-non-null-assertion -- Hot loops over lists of known length. */
/** Features of the Company: who stands where, and what each action would yield. */
import {
  ACTIONS,
  CELLS,
  cellIndex,
  columnOf,
  editionOf,
  effectOf,
  EMPLOYEES,
  floorOf,
  floorVp,
  GREEN_SPACES,
  NETWORK_OF_LIBRARIES,
  NEW_LOBBY,
  POST_OFFICE,
  PUBLIC_RELATIONS,
  departmentCount,
  REGIONAL_MONEY,
  standingCount,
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
  /** Goods that Management can sell at a profit. */
  sales: number;
  /** Differs between any two Companies that one turn can build. */
  layout: number;
  /** A bit for each final Department, by `FINALS`. */
  finalsBuilt: number;
  finalsStaffed: number;
  charity: boolean;
}

export const FINALS: readonly number[] = [GREEN_SPACES, PUBLIC_RELATIONS, NETWORK_OF_LIBRARIES, POST_OFFICE];

interface Kind {
  index: number;
  type: number;
  stations: number;
  prices: readonly number[];
  sells: number;
  final: number;
  charity: boolean;
  /** What its yields are multiplied by. */
  per: 'once' | 'projects' | 'departments' | 'standingPair';
  builds: number;
  plans: number;
  travels: boolean;
  permanent: number;
  /** The most of each thing that one employee can get. */
  yields: Required<Amount>;
}

function rewardsOf(effect: Effect): [Amount, number][] {
  if (effect.kind === 'offers') return effect.offers.map(({ reward }) => [reward, 1]);
  if (effect.kind === 'trade') return [[effect.reward, TRADE_LIMIT - 1]];
  if (effect.kind === 'regional')
    return [
      [effect.reward, 1],
      [REGIONAL_MONEY, 1],
    ];
  return effect.kind === 'automatic' ? [[effect.reward, 1]] : [];
}

function perOf(effect: Effect): Kind['per'] {
  if (effect.kind === 'regional') return 'projects';
  const per = effect.kind === 'offers' ? effect.offers[0]?.per : undefined;
  return per === 'standingPair' ? per : per ? 'departments' : 'once';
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
      prices: stations.toSorted((a, b) => a - b),
      sells: effect.kind === 'trade' && effect.cost.goods ? TRADE_LIMIT : 0,
      final: typeof id === 'number' && FINALS.includes(id) ? 1 << FINALS.indexOf(id) : 0,
      charity: effect.kind === 'charity',
      per: perOf(effect),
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

/** Scratch: vacancies by their distance from the Lobby. */
const vacantAt = new Uint8Array(8);

/** `mostProjects` is your count in the region where you have most. */
export function readCompany(table: Table, mostProjects: number, x: Vector): Staff {
  const edition = editionOf(table);
  const kinds = kindsOf(table);
  const { company, reserved, recruits } = table.you;
  const staff: Staff = {
    vp: 0,
    standing: 0,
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
    sales: 0,
    layout: 0,
    finalsBuilt: 0,
    finalsStaffed: 0,
    charity: false,
  };
  const lobby = cellIndex(edition.lobby);
  let annex = lobby;
  for (let cell = 0; cell < company.length; cell++) if (company[cell]?.holds === NEW_LOBBY) annex = cell;

  let inLobby = 0,
    claimed = 0,
    claimedVp = 0,
    claimedSteps = 0,
    stuck = 0,
    lying = 0,
    unpaid = 0;
  vacantAt.fill(0);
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
    const kind = kinds.get(room.holds)!;
    const { index, type, stations, yields, travels, per } = kind;
    const standing = standingIn(room);
    const ready = Math.min(room.lying, stations - standing);
    const vacant = stations - standing - ready;
    if (typeof room.holds === 'number') {
      staff.vp += CELL_VP[cell]!;
      staff.layout = (Math.imul(staff.layout, 1021) + index * CELLS.length + cell) | 0;
      staff.finalsBuilt |= kind.final;
      if (standing) staff.finalsStaffed |= kind.final;
      if (kind.charity) staff.charity = true;
      x[AT.owned + index] = 1;
      add(
        x,
        travels ? AT.lobbyDistance.travellers : AT.lobbyDistance.vacancies,
        (steps * (travels ? stations : vacant)) / 6,
      );
    }
    x[AT.standing + index] = standing / Math.sqrt(stations || 1);
    add(x, AT.staffedOfType + type, standing / 3);
    if (standing < stations) add(x, AT.stationPrice + type, kind.prices[standing]! / 8);
    if (ready) {
      add(x, AT.readyOfType + type, ready / 2);
      x[AT.ready + index] = 0.7;
      unpaid += ready * kind.prices[standing]!;
    }
    if (vacant) {
      vacantAt[steps]! += vacant;
      x[AT.vacantFar + index] = steps / 4;
      add(x, AT.vacantOfType + type, vacant / 3);
      add(x, AT.vacancyNear + type, vacant / (1 + steps));
    }
    // One who lies behind a traveller stands up as soon as the traveller leaves.
    if (travels) add(x, AT.spareOfType + type, (room.lying - ready) / 2);
    else if (steps > 0) stuck += room.lying - ready;
    staff.vacancies += vacant;
    staff.standing += standing;
    staff.moves += yields.moves * kind.permanent;
    if (standing === 0) continue;
    let times = standing;
    if (per === 'projects') times *= mostProjects;
    else if (per === 'departments') times *= departmentCount(table, ACTIONS[type]!);
    else if (per === 'standingPair') times *= standingCount(table) / 2;
    add(x, AT.moneyYield + type, (yields.money * times) / 15);
    add(x, AT.vpYield + type, (yields.vp * times) / 4);
    staff.moves += yields.moves * times;
    staff.study += yields.study * times;
    staff.builders += kind.builds * standing;
    staff.planners += kind.plans * standing;
    if (type === MANAGEMENT) {
      staff.money += yields.money * times;
      staff.goods += yields.goods * times;
      staff.sales += kind.sells * standing;
    } else if (type === CONSTRUCTION) staff.supplies += yields.goods * times;
  }

  if (reserved !== null) x[AT.reserved + kinds.get(reserved)!.index] = 1;
  let tiles = 0;
  for (const tile of table.supply) {
    const { index, type } = kinds.get(tile)!;
    add(x, AT.supplyOfType + type, 0.25);
    x[AT.supplyHasType + type] = 1;
    if (x[AT.owned + index] || x[AT.supplyHas + index]) continue;
    x[AT.supplyHas + index] = 0.5;
    tiles++;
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
  let reached = 0;
  for (let steps = 1, moves = staff.moves; steps < vacantAt.length && moves >= steps; steps++) {
    const placed = Math.min(vacantAt[steps]!, Math.floor(moves / steps), inLobby - reached);
    reached += placed;
    moves -= placed * steps;
  }
  const unplaced = EMPLOYEES - recruits - staff.standing - staff.vacancies;
  x[AT.workforce.inReach] = reached / 3;
  x[AT.workforce.surplus] = Math.max(0, unplaced) / 3;
  x[AT.workforce.spareStations] = Math.max(0, -unplaced) / 5;
  x[AT.workforce.lyingAtStations] = unpaid / 8;
  x[AT.capacity.tilesToBuild] = Math.min(tiles, 6) / 6;
  staff.loose += inLobby + stuck;
  return staff;
}
