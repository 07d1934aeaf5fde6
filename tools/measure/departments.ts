/**
 * Measures what having each Department is worth, for its card in the Reference:
 * `npm run tool -- tools/measure/departments.ts DEALS`. Each deal takes about three seconds.
 */
import { writeFileSync } from 'node:fs';
import { countFlag } from '../../src/cli/flags';
import { newContext } from '../../src/coach/context';
import { endingOf } from '../../src/coach/search/playout';
import {
  copyState,
  dealGame,
  editionOf,
  LATEST_EDITION,
  must,
  roomAt,
  startGame,
  type GameState,
} from '../../src/engine';
import { endsRound, finalLead, Gains, playOn } from './quickPlay';
import { mean } from './statistics';

/** The tile is given just before each of these. */
const ROUNDS = { early: 1, late: 11 };
/** Every tile is compared with the same games without it, so those are played several times over. */
const PLAIN_GAMES = 4;

/** The tile stands unstaffed and unpaid for, in the empty room where the coach values it most. */
function given(ended: GameState, department: number): GameState {
  const context = newContext();
  const options = ended.you.company
    .filter(({ holds }) => holds === null)
    .map(({ cell }) => {
      const state = copyState(ended);
      roomAt(state, cell).holds = department;
      return endingOf(context, state);
    });
  return must(options.sort((a, b) => b.value - a.value)[0], 'empty room').state;
}

const deals = countFlag('deals', process.argv[2], 20);
const tiles = editionOf({ edition: LATEST_EDITION }).departments.map(({ id }) => id);
const gains = new Gains();

for (let deal = 1; deal <= deals; deal++) {
  const setup = dealGame({ seed: `departments-${deal}`, difficulty: 'expert', pool: 'open' });
  // A tile that is in the supply could be had without the gift.
  const absent = tiles.filter((tile) => !setup.deal.departments.includes(tile));
  for (const round of Object.values(ROUNDS)) {
    const ended = playOn(startGame(setup), {
      until: (state, move) => state.round === round - 1 && endsRound(state, move),
    });
    const plain = mean(Array.from({ length: PLAIN_GAMES }, (_, game) => finalLead(ended, `plain-${game}`)));
    for (const tile of absent) gains.add(`${tile} ${round}`, finalLead(given(ended, tile)) - plain);
  }
}

const worth = Object.fromEntries(
  tiles.map((tile) => [
    tile,
    { early: gains.of(`${tile} ${ROUNDS.early}`), late: gains.of(`${tile} ${ROUNDS.late}`) },
  ]),
);
writeFileSync('src/coach/lessons/departments.json', `${JSON.stringify({ deals, rounds: ROUNDS, worth })}\n`);
