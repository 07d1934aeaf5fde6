/**
 * Measures the choices of setup and the spaces of the tracks, for the Reference's strategy page:
 * `npm run tool -- tools/measure/openings.ts DEALS`. Each deal takes a second or two.
 */
import { writeFileSync } from 'node:fs';
import { countFlag } from '../../src/cli/flags';
import { anyOf } from '../../src/coach/deck';
import { leadOf } from '../../src/coach/evaluation/evaluator';
import { DONE } from '../../src/coach/search/beam';
import {
  applyMove,
  cityOf,
  copyState,
  dealGame,
  editionOf,
  LATEST_EDITION,
  listMoves,
  must,
  PROJECTS,
  randomFrom,
  recordOf,
  REGIONS,
  standingIn,
  startGame,
  type GameState,
  type Move,
  type MoveType,
  type Random,
} from '../../src/engine';
import { after } from './games';
import { endsRound, finalLead, Gains, playOn } from './quickPlay';
import { tenths } from './statistics';

/** A disk is pushed on only while there are incomes enough left for the space to matter. */
const LAST_PUSH_ROUND = 10;
/** The spaces between the first and the last two, from which a push reaches no bonus. */
const STOPS = [1, 2];

const edition = editionOf({ edition: LATEST_EDITION });
const gains = new Gains();
const seen = new Map<string, number>();
const count = (what: string, times = 1) => seen.set(what, (seen.get(what) ?? 0) + times);

interface Turn {
  state: GameState;
  move: Move;
}

/** Setup's moves spent on random rooms, and everyone stood up who can be. */
function staffedAtRandom(from: GameState, random: Random): GameState {
  const state = copyState(from);
  const hasRoom = (move: Move) => {
    if (move.type !== 'move' || move.from !== edition.lobby) return false;
    const room = must(
      state.you.company.find(({ cell }) => cell === move.to),
      'room',
    );
    const stations =
      room.holds && room.holds !== 'lobby' ? edition.departmentById.get(room.holds)?.stations : [];
    return standingIn(room) + room.lying < (stations?.length ?? 0);
  };
  const spend = (options: () => Move[]) => {
    for (let moves = options(); moves.length > 0; moves = options()) applyMove(state, anyOf(moves, random));
    applyMove(state, DONE);
  };
  spend(() => listMoves(state, 'move').filter(hasRoom));
  spend(() => listMoves(state, 'activate'));
  return state;
}

function measureSetup(turns: Turn[], lead: number, random: Random): void {
  const turnOf = <T extends MoveType>(type: T) =>
    must(
      turns.find((turn): turn is Turn & { move: { type: T } } => turn.move.type === type),
      type,
    );
  const gainOf = (state: GameState) => finalLead(state) - lead;

  const tabs = turnOf('chooseTabs');
  for (const project of PROJECTS) {
    const onA = tabs.move[project] === 'A';
    const flipped = gainOf(after(tabs.state, { ...tabs.move, [project]: onA ? 'B' : 'A' }));
    gains.add(`side B ${project}`, onA ? flipped : -flipped);
  }

  const housing = turnOf('placeHousing');
  count(`housing ${housing.move.city}`);
  const medium = listMoves(housing.state, 'placeHousing').filter(
    (move) => 'city' in move && cityOf(edition, move.city).size === 'medium',
  );
  if (medium.length > 0) gains.add('medium city', gainOf(after(housing.state, anyOf(medium, random))));

  const reserve = turnOf('reserve');
  const tiles = listMoves(reserve.state, 'reserve');
  for (const move of tiles) if (move.type === 'reserve') count(`offered ${move.department}`);
  count(`reserved ${reserve.move.department}`);
  gains.add('any tile', gainOf(after(reserve.state, anyOf(tiles, random))));

  const staffing = after(reserve.state, reserve.move);
  gains.add('no staff', gainOf(after(staffing, DONE, DONE)));
  gains.add('any room', gainOf(staffedAtRandom(staffing, random)));
  for (const room of turnOf('chooseAction').state.you.company)
    count(`standing ${room.holds}`, standingIn(room));
}

/** What a free step does, taken the first time that a round ends with the disk on a space. */
function measureTracks(turns: Turn[], lead: number): void {
  for (const { state, move } of turns)
    if (move.type === 'takeIncome' && state.turn.income)
      count(`paid ${state.turn.income} ${state.you.transport[state.turn.income]}`, move.employees);
  const ends = turns.filter(({ state, move }) => state.round <= LAST_PUSH_ROUND && endsRound(state, move));
  for (const region of REGIONS)
    for (const space of STOPS) {
      const stop = ends.find(({ state }) => state.you.transport[region] === space);
      if (!stop) continue;
      const pushed = copyState(stop.state);
      pushed.you.transport[region]++;
      gains.add(`push ${region} ${space}`, finalLead(after(pushed, DONE)) - lead);
    }
}

const deals = countFlag('deals', process.argv[2], 20);
for (let deal = 1; deal <= deals; deal++) {
  const seed = `openings-${deal}`;
  const turns: Turn[] = [];
  const end = playOn(startGame(dealGame({ seed, difficulty: 'expert' })), {
    watch: (state, move) => turns.push({ state: copyState(state), move }),
  });
  measureSetup(turns, leadOf(end), randomFrom(seed));
  measureTracks(turns, leadOf(end));
}

const timesSeen = (what: string) => seen.get(what) ?? 0;
const perGame = (what: string) => tenths(timesSeen(what) / deals);
const percent = (part: number, whole: number) => Math.round((100 * part) / whole);
const commonest = <T extends { percent: number }>(list: T[]) =>
  list.sort((a, b) => b.percent - a.percent).slice(0, 3);

const measured = {
  deals,
  sideB: recordOf(PROJECTS, (project) => gains.of(`side B ${project}`)),
  housing: {
    commonest: commonest(
      edition.cities.map(({ id }) => ({ city: id, percent: percent(timesSeen(`housing ${id}`), deals) })),
    ),
    mediumCity: gains.of('medium city'),
  },
  reserve: {
    commonest: commonest(
      edition.departments
        .filter(({ id }) => timesSeen(`offered ${id}`))
        .map(({ id }) => ({
          department: id,
          percent: percent(timesSeen(`reserved ${id}`), timesSeen(`offered ${id}`)),
        })),
    ),
    anyTile: gains.of('any tile'),
  },
  staff: {
    standing: Object.fromEntries(
      edition.company.flatMap(({ id }) => (id === 'lobby' ? [] : [[id, perGame(`standing ${id}`)]])),
    ),
    noStaff: gains.of('no staff'),
    anyRoom: gains.of('any room'),
  },
  tracks: recordOf(REGIONS, (region) => ({
    paid: edition.tracks[region].map((_, space) => perGame(`paid ${region} ${space}`)),
    pushed: STOPS.map((space) => ({ space, ...gains.of(`push ${region} ${space}`) })),
  })),
};
writeFileSync('src/coach/lessons/openings.json', `${JSON.stringify(measured)}\n`);
