/* oxlint-disable typescript/no-non-null-assertion -- Hot loops over lists of known length. */
/** A beam of part-played turns. Each is valued as if the turn were wound up there. */
import {
  applyMove,
  copyState,
  departmentIn,
  ROUNDS,
  standingIn,
  standsOn,
  type GameState,
  type Move,
  type Room,
} from '../../engine';
import type { Evaluator } from '../evaluation/evaluator';

export interface Candidate {
  state: GameState;
  /** The line that this one extends, and the moves that it adds. */
  before: Candidate | null;
  moves: readonly Move[];
  /** The lead expected if the turn stopped here. */
  value: number;
  /** `value`, and what the rest of the turn should add. */
  promise: number;
  /** Kept by `holdingsOf`. */
  holdings?: string;
}

/** Where a turn stopped, just before the `done` that would show a new card. */
export type Ending = Pick<Candidate, 'state' | 'value'>;

export const DONE: Move = { type: 'done' };
const STUDY_ALLOWANCE = 1;
export const MOVE_ALLOWANCE = 0.65;
const MONEY_ALLOWANCE = 0.03;
const GOODS_ALLOWANCE = 0.37;
/** Trusted in full, the hope that is in moves not yet made would have an employee wander and never arrive. */
const TRUST_AFTER_A_MOVE = 0.5;
/** A line is given up once its promise is this many VP below a place to stop. */
const HOPELESS = 0.3;
/** Lines this close in value are one position reached in two orders, or mirror images of one. */
const SAME = 1e-7;

export const movesOf = (line: Candidate | null): Move[] =>
  line ? [...movesOf(line.before), ...line.moves] : [];

/** All that can still score in the last round. It leaves out where your Missions are, and which station is whose. */
function holdingsOf(line: Candidate): string {
  const { you, turn } = line.state;
  return (line.holdings ??= [
    you.money,
    you.goods,
    turn.study,
    turn.moves,
    Object.values(you.transport),
    Object.values(you.tabs).map(({ space, built }) => [space, built]),
    you.donations,
    you.projects.map(({ city }) => city).sort(),
    you.company.map((room) => `${room.holds ?? ''} ${standingIn(room)} ${room.lying}`),
  ].join());
}

/** Rough prices for what is unspent. `Evaluator.stillToCome` is fitted to what these miss. */
export function allowanceFor({ turn: { study, moves, jumps }, you, round }: GameState): number {
  const spare =
    STUDY_ALLOWANCE * study + MOVE_ALLOWANCE * (moves + 2 * (jumps && !jumps.from ? jumps.count : 0));
  // The last round is judged by the score alone, which misses what the purse can still buy in it.
  return spare + (round === ROUNDS ? MONEY_ALLOWANCE * you.money + GOODS_ALLOWANCE * you.goods : 0);
}

/** The cheapest free station of a room, and its price. */
export function freeStation(state: GameState, room: Room): { station: number; price: number } | null {
  let best = null;
  const stations = departmentIn(state, room)?.stations ?? [];
  for (let station = 0; station < stations.length; station++) {
    const price = stations[station]!;
    if (!standsOn(room, station) && (!best || price < best.price)) best = { station, price };
  }
  return best;
}

/** What the halves of some kind of move were last seen to gain in this turn. */
export interface Notes {
  majors: Map<unknown, number>;
  minors: Map<unknown, number>;
}

export class Beam {
  readonly notes = new Map<string, Notes>();
  /** Rooms where someone was left lying by choice last round. */
  private readonly declined: boolean[];

  constructor(
    private readonly evaluator: Evaluator,
    readonly width: number,
    private readonly root: GameState,
  ) {
    this.declined = root.you.company.map(
      (room) => root.round < ROUNDS && room.lying > 0 && (freeStation(root, room)?.price ?? 0) > 3,
    );
  }

  /** A beam of one line, for the same turn. */
  narrowed(): Beam {
    return new Beam(this.evaluator, 1, this.root);
  }

  /** Stands up whoever the money allows, so that a move to a station is judged by what it is for. */
  private woundUp(state: GameState): GameState {
    if (state.step !== 'event' && state.step !== 'departments' && state.step !== 'staffing') return state;
    let ended = state;
    for (let cell = 0; cell < state.you.company.length; cell++) {
      let room = ended.you.company[cell]!;
      while (room.lying > 0 && !this.declined[cell]) {
        const free = freeStation(ended, room);
        if (!free || free.price > ended.you.money) break;
        if (ended === state) {
          ended = copyState(state);
          while (ended.step !== 'activation') applyMove(ended, DONE);
          room = ended.you.company[cell]!;
        }
        applyMove(ended, { type: 'activate', cell: room.cell, station: free.station });
      }
    }
    return ended;
  }

  private lineOf(
    state: GameState,
    before: Candidate | null,
    moves: readonly Move[],
    known?: number,
  ): Candidate {
    const value = known ?? this.evaluator.value(this.woundUp(state));
    const trust = moves[0]?.type === 'move' ? TRUST_AFTER_A_MOVE : 1;
    const toCome = known === undefined ? trust * this.evaluator.stillToCome(state) : 0;
    return { state, before, moves, value, promise: value + allowanceFor(state) + toCome };
  }

  start(state: GameState): Candidate {
    return this.lineOf(state, null, []);
  }

  /** `known` spares judging a position that the moves cannot have made better or worse. */
  extend(line: Candidate, moves: readonly Move[], known?: number): Candidate {
    const state = copyState(line.state);
    for (const move of moves) applyMove(state, move);
    return this.lineOf(state, line, moves, known);
  }

  /** Whether one of the lines just above `place` is the same. The last round's values are whole VP, so they often tie. */
  private repeats(line: Candidate, kept: Candidate[], place: number, by: 'value' | 'promise'): boolean {
    for (let above = place - 1; above >= 0 && line[by] > kept[above]![by] - SAME; above--)
      if (line.state.round < ROUNDS || holdingsOf(kept[above]!) === holdingsOf(line)) return true;
    return false;
  }

  /** The best lines that differ. Of equals, the earliest in the list stays. */
  best(lines: Candidate[], by: 'value' | 'promise', width = this.width): Candidate[] {
    const kept: Candidate[] = [];
    for (const line of lines) {
      let place = kept.length;
      while (place > 0 && line[by] > kept[place - 1]![by] + SAME) place--;
      if (place >= width || this.repeats(line, kept, place, by)) continue;
      kept.splice(place, 0, line);
      if (kept.length > width) kept.pop();
    }
    return kept;
  }

  /** The lines to go on with. */
  private mostPromising(lines: Candidate[]): Candidate[] {
    this.evaluator.context.onChoice?.(lines);
    return this.best(lines, 'promise');
  }

  /**
   * One optional step: each line goes on in one of the given ways, or passes. A pass is no move, so `giveUp` takes
   * the chance off the line's position, lest it be counted as still to come.
   */
  step(
    lines: Candidate[],
    options: (line: Candidate) => Candidate[],
    giveUp: (state: GameState) => void,
  ): Candidate[] {
    const taken = lines.flatMap(options);
    const passed = lines.map((line) => {
      const state = copyState(line.state);
      state.turn.jumps = null;
      giveUp(state);
      return taken.length > 0 ? this.lineOf(state, line, []) : { ...line, state };
    });
    return taken.length > 0 ? this.mostPromising([...passed, ...taken]) : passed;
  }

  /** Goes on for as long as there is a way, and keeps the best places to stop. `patience` steps may gain nothing. */
  repeat(lines: Candidate[], options: (line: Candidate) => Candidate[], patience: number): Candidate[] {
    let stops = this.best(lines, 'value');
    for (let idle = 0; lines.length > 0 && idle <= patience;) {
      const next = lines.flatMap(options);
      const top = stops[0];
      stops = this.best([...stops, ...next], 'value');
      idle = stops[0] === top ? idle + 1 : 0;
      const least = this.root.round < ROUNDS ? stops[0]!.value - HOPELESS : -Infinity;
      lines = this.mostPromising(next).filter(
        ({ promise, state }) => promise >= least || state.step === 'activation',
      );
    }
    return stops;
  }
}
