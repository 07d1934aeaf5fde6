/** Adds to src/coach/puzzles/set.json, or confirms it again. docs/practice.md gives the method. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import weights from '../../src/coach/evaluation/weights.json';
import { unpackMoves } from '../../src/coach/puzzles/packing';
import { openPuzzle, puzzleLesson, type PuzzleSet } from '../../src/coach/puzzles/puzzle';
import { dealGame, must, ROUNDS, startGame } from '../../src/engine';
import { fingerprint } from '../../src/records/identity';
import { confirm, confirmAgain, tempts, type Confirmed } from './confirm';
import { journal } from './journal';
import { assemble, leastCovered, type Candidate, type Kept, type Offer } from './selection';
import { siftGame, type SiftedGame } from './sift';

const { values } = parseArgs({
  options: {
    confirm: { type: 'boolean', default: false },
    games: { type: 'string', default: '0' },
    endings: { type: 'string', default: '0' },
    from: { type: 'string', default: '0' },
    each: { type: 'string', default: '64' },
    seconds: { type: 'string', default: '600' },
    journal: { type: 'string', default: 'node_modules/.cache/puzzles' },
    set: { type: 'string', default: 'src/coach/puzzles/set.json' },
  },
});
const folder = join(values.journal, fingerprint(weights));
const sifted = journal<SiftedGame>(join(folder, 'sifted.jsonl'));
const trials = journal<Confirmed | null>(join(folder, 'confirmed.jsonl'));
const seconds = () => Math.round(process.cpuUsage().user / 1e6);
const keyOf = ({ source, at, tempting }: Candidate) =>
  fingerprint([source.seed, source.moves.split(' ').slice(0, at), tempting]);

const kept: Kept[] = [];

/** A puzzle needs a cause to tell, and today's detectors give its theme. */
function keep(candidate: Candidate, confirmed: Confirmed | null): void {
  if (!confirmed) return;
  const open = openPuzzle(candidate.source, { ...candidate, ...confirmed });
  const { insight, theme } = puzzleLesson(open, confirmed.cost);
  if (insight && theme && tempts(open))
    kept.push({ ...candidate, ...confirmed, insight: insight.kind, theme, open });
}

const stored = JSON.parse(readFileSync(values.set, 'utf8')) as PuzzleSet;
for (const puzzle of stored.puzzles) {
  const candidate = { ...puzzle, source: must(stored.games[puzzle.game], 'game') };
  const again = () => confirmAgain(openPuzzle(candidate.source, puzzle));
  keep(candidate, values.confirm ? trials.once(keyOf(candidate), again) : puzzle);
}
const save = () => writeFileSync(values.set, `${JSON.stringify(assemble(kept))}\n`);
save();
console.log(`${kept.length} of the ${stored.puzzles.length} stored puzzles stand, after ${seconds()} s`);

/** Less than this by the evaluation alone is seldom confirmed. */
const PROMISING = 8;

function offersIn(game: SiftedGame): Offer[] {
  const first = startGame(dealGame(game));
  return game.prospects.flatMap((prospect) => {
    if (prospect.kind !== 'finish' && prospect.guess < PROMISING) return [];
    const start = unpackMoves(first, game.moves, prospect.at).state;
    const [answer, tempting] = [
      unpackMoves(start, prospect.answer).moves,
      unpackMoves(start, prospect.tempting).moves,
    ];
    const { insight } = puzzleLesson({ start, answer, tempting }, prospect.guess);
    return insight ? { ...prospect, source: game, insight: insight.kind } : [];
  });
}

const offers = new Set(
  Array.from({ length: Number(values.games) + Number(values.endings) }, (_, game) => {
    const index = Number(values.from) + game;
    const fromRound = game < Number(values.games) ? 1 : ROUNDS;
    return sifted.once(`${index} ${fromRound}`, () => siftGame(index, fromRound));
  }).flatMap(offersIn),
);

while (seconds() < Number(values.seconds)) {
  const offer = leastCovered([...offers], kept, Number(values.each));
  if (!offer) break;
  offers.delete(offer);
  keep(
    offer,
    trials.once(keyOf(offer), () => confirm(openPuzzle(offer.source, offer))),
  );
  save();
  console.log(`${kept.length} kept, ${offers.size} left to try, after ${seconds()} s`);
}
