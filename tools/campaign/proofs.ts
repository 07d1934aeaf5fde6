/** Finds a game of each chapter that earns all three stars, for the tests: `npm run tool tools/campaign/proofs.ts [ID…]`. */
import { readFileSync, writeFileSync } from 'node:fs';
import type { Chapter } from '../../src/campaign/chapters';
import { featProgress } from '../../src/campaign/feats';
import { STARS, starsAt } from '../../src/campaign/stars';
import { tryAt } from '../../src/campaign/tries';
import { leadOf } from '../../src/coach/evaluation/evaluator';
import { packMoves } from '../../src/coach/puzzles/packing';
import { startGame, type Table } from '../../src/engine';
import { printRow } from '../measure/statistics';
import { chosenChapters, playOn } from './play';

const FILE = 'tests/fixtures/campaign.json';
const MOST_TRIES = 16;
/** What the whole feat is worth to the coach, in VP. Its tries take these in turn. */
const FEAT_WORTHS = [30, 60, 120, 400];

function proofOf(chapter: Chapter) {
  const { feat } = chapter;
  for (let number = 0; number < MOST_TRIES; number++) {
    const [seed, worth = 0] = [`proof-${number}`, FEAT_WORTHS[number % FEAT_WORTHS.length]];
    const taste = (table: Table) => worth * Math.min(1, featProgress(feat, table) / feat.least);
    const start = tryAt(chapter, seed);
    const { moves, state } = playOn(start, { effort: 1000, taste });
    printRow(chapter.id, worth, leadOf(state), featProgress(feat, state));
    if (starsAt(chapter, state).length === STARS.length)
      return { seed, moves: packMoves(startGame(start.setup), moves) };
  }
  console.error(`No try at ${chapter.id} earned every star.`);
  process.exitCode = 1;
}

const proofs = JSON.parse(readFileSync(FILE, 'utf8')) as Record<string, unknown>;
printRow('Chapter', 'The feat’s worth', 'Lead', 'Feat');
for (const chapter of chosenChapters()) {
  proofs[chapter.id] = proofOf(chapter);
  writeFileSync(FILE, `${JSON.stringify(proofs, null, 2)}\n`);
}
