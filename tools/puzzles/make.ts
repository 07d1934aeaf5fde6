/** Adds to src/coach/puzzles/set.json, or confirms it again. docs/developers/puzzles.md gives the method. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import unspentWeights from '../../src/coach/evaluation/unspentWeights.json';
import weights from '../../src/coach/evaluation/weights.json';
import { lessonFrom } from '../../src/coach/lessons';
import { unpackMoves } from '../../src/coach/puzzles/packing';
import { lastRoundOf, openPuzzle, setupOfGame, type PuzzleSet } from '../../src/coach/puzzles/puzzle';
import { must, ROUNDS, startGame } from '../../src/engine';
import { fingerprint } from '../../src/records/identity';
import { confirm, confirmAgain, tempts, type Confirmed } from './confirm';
import { makeEnding } from './endings';
import { journal } from './journal';
import { makeOpening } from './openings';
import { rate } from './rating';
import { assemble, leastCovered, type Candidate, type Found, type Kept, type Offer } from './selection';
import { siftGame, type SiftedGame } from './sift';

const { values } = parseArgs({
  options: {
    confirm: { type: 'boolean', default: false },
    openings: { type: 'string', default: '0' },
    'long-endings': { type: 'string', default: '0' },
    games: { type: 'string', default: '0' },
    endings: { type: 'string', default: '0' },
    from: { type: 'string', default: '0' },
    each: { type: 'string', default: '64' },
    seconds: { type: 'string', default: '600' },
    journal: { type: 'string', default: 'node_modules/.cache/puzzles' },
    set: { type: 'string', default: 'src/coach/puzzles/set.json' },
  },
});
const folder = join(values.journal, fingerprint([weights, unspentWeights]));
const sifted = journal<SiftedGame>(join(folder, 'sifted.jsonl'));
const trials = journal<Confirmed | null>(join(folder, 'confirmed.jsonl'));
const made = journal<Found | null>(join(folder, 'made.jsonl'));
const ratings = journal<number>(join(folder, 'ratings.jsonl'));
const seconds = () => Math.round(process.cpuUsage().user / 1e6);
const keyOf = ({ source, at, tempting }: Candidate) =>
  fingerprint([source.seed, source.moves.split(' ').slice(0, at), tempting]);

const kept: Kept[] = [];

const ratingOf = (found: Found) =>
  ratings.once(keyOf(found), () => rate({ ...found, ...openPuzzle(found.source, found) }));

/** A puzzle that has a rating keeps it, since players' own ratings are worked out from it. */
function keep(candidate: Candidate & { rating?: number }, confirmed: Confirmed | null): void {
  const found = confirmed && { ...candidate, ...confirmed };
  if (found && tempts(openPuzzle(found.source, found)))
    kept.push({ ...found, rating: found.rating ?? ratingOf(found) });
}

const stored = JSON.parse(readFileSync(values.set, 'utf8')) as PuzzleSet;
for (const puzzle of stored.puzzles) {
  const found = { ...puzzle, source: must(stored.games[puzzle.game], 'game') };
  const again = () => confirmAgain(openPuzzle(found.source, puzzle));
  if (values.confirm && lastRoundOf(puzzle.kind, puzzle.round) === puzzle.round)
    keep(found, trials.once(keyOf(found), again));
  else kept.push(found);
}
const save = () => writeFileSync(values.set, `${JSON.stringify(assemble(kept))}\n`);
save();
console.log(`${kept.length} of the ${stored.puzzles.length} stored puzzles stand, after ${seconds()} s`);

for (const [kind, wanted, make] of [
  ['opening', Number(values.openings), makeOpening],
  ['ending', Number(values['long-endings']), makeEnding],
] as const) {
  const count = () => kept.filter((puzzle) => puzzle.kind === kind).length;
  for (let index = Number(values.from); count() < wanted && seconds() < Number(values.seconds); index++) {
    const found = made.once(`${kind} ${index}`, () => make(index));
    if (!found || kept.some(({ source }) => source.seed === found.source.seed)) continue;
    kept.push({ ...found, rating: ratingOf(found) });
    save();
    console.log(`${count()} of kind ${kind} by deal ${index}, after ${seconds()} s`);
  }
}

/** Less than this by the evaluation alone is seldom confirmed. */
const PROMISING = 8;

function offersIn(game: SiftedGame): Offer[] {
  const first = startGame(setupOfGame(game));
  return game.prospects.flatMap((prospect) => {
    if (prospect.kind !== 'finish' && prospect.guess < PROMISING) return [];
    const start = unpackMoves(first, game.moves, prospect.at).state;
    const [answer, tempting] = [
      unpackMoves(start, prospect.answer).moves,
      unpackMoves(start, prospect.tempting).moves,
    ];
    // A puzzle of one turn needs a reason to tell, which also gives its theme.
    const { theme } = lessonFrom(start, tempting, answer, prospect.guess);
    return theme ? { ...prospect, source: game, theme } : [];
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
