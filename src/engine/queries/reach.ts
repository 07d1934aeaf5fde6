/** How much building and study the rounds that are left have room for, with the Departments that you have. */
import { departmentIn, standingIn } from '../company/employees';
import { readyWorkers } from '../company/workers';
import { withDeck } from '../copy';
import { ACTIONS, REGIONS, ROUNDS, type Action } from '../ids';
import { applyMove, listMoves } from '../rulebook';
import type { GameState, Room, Table } from '../state';
import { incomeChance, incomeOfOne } from './ahead';
import { actionsIn, openRound } from './cases';
import { previewMove } from './preview';

/** What one Departments step can do at most. */
interface Output {
  builds: number;
  /** The builders who need no Mission, and so are there again next time. */
  staying: number;
  study: number;
}

function outputOf(table: Table): Output {
  const builders = readyWorkers(table, ['builder']);
  let state = table;
  for (;;) {
    const [best] = listMoves(state, 'work')
      .flatMap((move) => previewMove(state, move) ?? [])
      .filter(({ gain }) => gain.study)
      .sort((a, b) => b.after.turn.study - a.after.turn.study);
    if (!best) break;
    state = best.after;
  }
  return {
    builds: builders.length,
    staying: builders.filter(({ effect }) => effect.kind === 'builder' && !effect.mission).length,
    study: state.turn.study,
  };
}

/** A new Departments step, with as many standing in each room as `staff` says and its stations allow. */
function stepWith(table: Table, action: Action, staff: (room: Room) => number): GameState {
  const state = withDeck(table, []);
  for (const room of state.you.company) {
    const stations = departmentIn(table, room)?.stations.length ?? 0;
    room.standing = 2 ** Math.min(stations, staff(room)) - 1;
  }
  state.step = 'event';
  Object.assign(state.turn, { action, study: 0, working: null, used: 0, finished: 0 });
  applyMove(state, { type: 'done' });
  return state;
}

function outputWith(table: Table, staff: (room: Room) => number): Output {
  const { study } = outputOf(stepWith(table, 'research', staff));
  return { ...outputOf(stepWith(table, 'construction', staff)), study };
}

/** The study that your employees on Missions could still bring home. */
const studyToCome = (table: Table): number =>
  REGIONS.reduce((sum, region) => {
    const away = table.you.missions[region];
    return away && incomeChance(table, region) ? sum + away * (incomeOfOne(table, region).study ?? 0) : sum;
  }, 0);

export interface Need {
  builds: number;
  study: number;
}

/** What is still needed, and what your Departments could do in the next round. */
interface Progress {
  need: Need;
  staff: Output;
}

/** The Departments steps that are left, each with the actions that it could have. */
function stepsLeft(table: Table): (readonly Action[])[] {
  const { step, turn, you } = table;
  const later = Array.from({ length: ROUNDS + 1 - openRound(table) }, (_, ahead) =>
    actionsIn(table, openRound(table) + ahead),
  );
  if (!turn.action || (step !== 'event' && step !== 'departments')) return later;
  return [step === 'event' && you.actionChoiceTile ? ACTIONS : [turn.action], ...later];
}

/**
 * A test of whether some run of actions could meet a need in time. Money and goods are taken to be there, and one
 * Human Resources round to fill every station.
 */
export function roomInRounds(table: Table): (need: Need) => boolean {
  const full = outputWith(table, () => Infinity);
  const risen = outputWith(table, (room) => standingIn(room) + room.lying);
  const standing = table.step === 'departments' ? outputOf(table) : outputWith(table, standingIn);
  const activatesFirst = !['choice', 'event', 'departments'].includes(table.step);
  const free = studyToCome(table) + (table.step === 'event' ? table.turn.study : 0);
  const steps = stepsLeft(table);

  function after({ need, staff }: Progress, action: Action, output: Output): Progress {
    const study = Math.max(0, need.study - (action === 'research' ? output.study : 0));
    if (action === 'hr') return { need, staff: full };
    // At least one project waits for the study.
    const ready = Math.max(0, need.builds - Number(need.study > 0));
    const built = action === 'construction' ? Math.min(output.builds, ready) : 0;
    const gone = Math.max(0, built - output.staying);
    return { need: { builds: need.builds - built, study }, staff: { ...staff, builds: staff.builds - gone } };
  }

  function fits({ builds, study }: Need): boolean {
    const inHand = table.step === 'departments' && table.turn.action !== 'research' ? table.turn.study : 0;
    let ways: Progress[] = [{ need: { builds, study: Math.max(0, study - free - inHand) }, staff: risen }];
    const met = () => ways.some(({ need }) => need.builds + need.study === 0);
    for (const [index, actions] of steps.entries()) {
      if (met()) break;
      const next = ways.flatMap((way) =>
        actions.map((action) => after(way, action, index > 0 || activatesFirst ? way.staff : standing)),
      );
      ways = [...new Map(next.map((way) => [JSON.stringify(way), way])).values()];
    }
    return met();
  }

  // A search asks about many routes, and few of their needs differ.
  const answers = new Map<string, boolean>();
  return (need) => {
    const key = `${need.builds} ${need.study}`;
    const answer = answers.get(key) ?? fits(need);
    answers.set(key, answer);
    return answer;
  };
}
