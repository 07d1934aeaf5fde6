/** Makes src/coach/puzzles/set.json. docs/practice.md gives the method. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import weights from '../../src/coach/evaluation/weights.json';
import { unpackMoves } from '../../src/coach/puzzles/packing';
import { openPuzzle, puzzleLesson } from '../../src/coach/puzzles/puzzle';
import { dealGame, ROUNDS, startGame } from '../../src/engine';
import { fingerprint } from '../../src/records/identity';
import { confirm, gradesSoundly, type Confirmed } from './confirm';
import { journal } from './journal';
import { assemble, leastCovered, type Kept, type Offer } from './selection';
import { siftGame, type SiftedGame } from './sift';

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '160' },
    endings: { type: 'string', default: '1100' },
    each: { type: 'string', default: '56' },
    journal: { type: 'string', default: 'node_modules/.cache/puzzles' },
    out: { type: 'string', default: 'src/coach/puzzles/set.json' },
    check: { type: 'boolean', default: false },
  },
});
const sifted = journal<SiftedGame>(join(values.journal, 'sifted.jsonl'));
const trials = journal<Confirmed | null>(join(values.journal, 'confirmed.jsonl'));
const checks = journal<boolean>(join(values.journal, `checked-${fingerprint(weights)}.jsonl`));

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
    const key = `${game.seed} ${prospect.at} ${prospect.tempting}`;
    return insight ? { ...prospect, key, source: game, insight: insight.kind } : [];
  });
}

const offers = new Set(
  Array.from({ length: Number(values.endings) }, (_, index) =>
    sifted.once(String(index), () => siftGame(index, index < Number(values.games) ? 1 : ROUNDS)),
  ).flatMap(offersIn),
);

const kept: Kept[] = [];

function tryOffer(offer: Offer): void {
  offers.delete(offer);
  const confirmed = trials.once(offer.key, () => confirm(openPuzzle(offer.source, offer)));
  if (!confirmed || kept.some(({ source, round }) => source === offer.source && round === offer.round))
    return;
  const open = openPuzzle(offer.source, { ...offer, ...confirmed });
  const { insight, theme } = puzzleLesson(open, confirmed.cost);
  if (!insight || !theme) return;
  if (values.check && !checks.once(offer.key, () => gradesSoundly(offer.kind, open))) return;
  kept.push({ ...offer, ...confirmed, insight: insight.kind, theme, open });
}

const save = () => writeFileSync(values.out, `${JSON.stringify(assemble(kept))}\n`);

for (const offer of [...offers].filter(({ key }) => trials.results.has(key))) tryOffer(offer);
for (let offer; (offer = leastCovered([...offers], kept, Number(values.each))); save()) {
  tryOffer(offer);
  console.log(
    `${kept.length} kept of ${trials.results.size} tried, in ${Math.round(process.cpuUsage().user / 1e6)} s`,
  );
}
save();
