/** Plays each deal freely, and then with a choice that the coach passed over forced on it. */
import { countFlag } from '../../src/cli/flags';
import { planFor } from '../../src/coach';
import { newContext } from '../../src/coach/context';
import { anyOf } from '../../src/coach/deck';
import { leadOf } from '../../src/coach/evaluation/evaluator';
import { playRound } from '../../src/coach/play';
import { DONE } from '../../src/coach/search/beam';
import { bestTurn } from '../../src/coach/search/playout';
import {
  ACTIONS,
  applyMove,
  copyState,
  dealGame,
  departmentOf,
  editionOf,
  listMoves,
  must,
  PROJECTS,
  randomFrom,
  recordOf,
  startGame,
  viewOf,
  type GameState,
  type Project,
  type Side,
} from '../../src/engine';
import { ACTION_NAMES, PROJECT_NAMES } from '../../src/words';
import { after } from './games';
import { gapWords, mean, printRow } from './statistics';

/** The least effort, since it takes a great many games to see a VP or two. */
const QUICK = { effort: 1 };

function finished(from: GameState): GameState {
  const state = copyState(from);
  while (state.step !== 'over') playRound(state, QUICK);
  return state;
}

/** The coach reserves the tile, chooses Management in round 1, and builds the tile there, in the room that it likes best. */
function builtFirst(opening: GameState, department: number): GameState {
  let state = copyState(opening);
  for (const move of planFor(viewOf(state), QUICK)) if (state.step !== 'reserve') applyMove(state, move);
  applyMove(state, { type: 'reserve', department });
  playRound(state, QUICK);
  applyMove(state, { type: 'chooseAction', action: 'management' });
  for (const move of planFor(viewOf(state), QUICK))
    if (state.step === 'event' && move.type === 'donate') applyMove(state, move);
  state = after(state, DONE);
  const context = newContext();
  const built = listMoves(state, 'buildDepartment').map((move) => after(state, move));
  return (
    built
      .map((option) => ({ option, value: bestTurn(context, option).value }))
      .sort((a, b) => b.value - a.value)[0]?.option ?? state
  );
}

const gaps = new Map<string, number[]>();
const note = (choice: string, gap: number) => gaps.set(choice, [...(gaps.get(choice) ?? []), gap]);
const departments: number[] = [];
const deals = countFlag('deals', process.argv[2], 2);
for (let deal = 1; deal <= deals; deal++) {
  const random = randomFrom(`forced-${deal}`);
  const opening = startGame(dealGame({ seed: `forced-${deal}`, difficulty: 'expert' }));
  const free = finished(opening);
  departments.push(free.you.company.filter(({ holds }) => typeof holds === 'number').length);
  const sides = recordOf<Project, Side>(PROJECTS, (project) => free.you.tabs[project].side);
  for (const project of PROJECTS) {
    const side = sides[project] === 'A' ? 'B' : 'A';
    const forced = finished(after(opening, { type: 'chooseTabs', ...sides, [project]: side }));
    note(`${PROJECT_NAMES[project]}, side ${side}`, leadOf(forced) - leadOf(free));
  }
  const reserved = must(
    planFor(viewOf(opening), QUICK).find((move) => move.type === 'reserve'),
    'tile',
  ).department;
  for (const type of ACTIONS) {
    const tiles = opening.supply.filter(
      (tile) => tile !== reserved && departmentOf(editionOf(opening), tile).type === type,
    );
    if (tiles.length === 0) continue;
    note(
      `Another ${ACTION_NAMES[type]} Department, built in round 1`,
      leadOf(finished(builtFirst(opening, anyOf(tiles, random)))) - leadOf(free),
    );
  }
}
for (const [choice, list] of [...gaps].sort(([a], [b]) => a.localeCompare(b)))
  printRow(choice, list.length, list.length > 1 ? gapWords(list) : '');
console.log(`Left to itself, it built ${mean(departments).toFixed(1)} Departments a game.`);
