/** Reviews the first games of a folder of the coach's own, as they are and with one error planted at a time. */
import { gradeTurn, reviewGame } from '../../src/coach';
import { anyOf } from '../../src/coach/deck';
import { decisionKey } from '../../src/coach/decisions';
import { must, randomFrom } from '../../src/engine';
import { countFlag } from '../../src/cli/flags';
import { gamesIn } from './games';
import { plantError } from './planted';
import { printRow, shareWords } from './statistics';

const ERRORS_A_GAME = 5;
const MOST_TRIES = 400;
/** With its own decks the reviewer would only repeat the player, and could find no fault. */
const work = { seed: 'another coach' };

const random = randomFrom('blame');
const all = gamesIn(must(process.argv[2], 'folder'));
const count = countFlag('games', process.argv[3], 1, all.length);
const [accused, firstInRound, firstInGame, caught]: [boolean[], boolean[], boolean[], boolean[]] = [
  [],
  [],
  [],
  [],
];
const kinds = new Map<string, number>();
for (let game = 0; game < count; game++) {
  const { record, starts } = must(all[Math.floor((game * all.length) / count)], 'game');
  const { rounds } = reviewGame(record, work);
  accused.push(...rounds.map(({ verdict }) => verdict === 'mistake'));
  for (let tries = 0, found = 0; tries < MOST_TRIES && found < ERRORS_A_GAME; tries++) {
    const { round, yours } = anyOf(rounds, random);
    const start = must(starts[round], 'round');
    const planted = plantError(start, yours, random);
    if (!planted) continue;
    found++;
    kinds.set(planted.decision.kind, (kinds.get(planted.decision.kind) ?? 0) + 1);
    const {
      blame: [top],
      verdict,
    } = gradeTurn(start, planted.moves, work);
    const first = top !== undefined && decisionKey(top.decision) === decisionKey(planted.decision);
    const elsewhere = rounds.flatMap((other) => (other.round === round ? [] : other.blame));
    firstInRound.push(first);
    firstInGame.push(first && elsewhere.every(({ cost }) => cost < top.cost));
    caught.push(verdict === 'mistake');
  }
}
printRow('Its own rounds called mistakes', shareWords(accused));
printRow('Planted errors ranked first in their round', shareWords(firstInRound));
printRow('Planted errors ranked first in the whole game', shareWords(firstInGame));
printRow('Their rounds called mistakes', shareWords(caught));
console.log(`Planted in: ${[...kinds].map(([kind, times]) => `${kind} ${times}`).join(', ')}`);
