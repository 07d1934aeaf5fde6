/** Plays the first rounds of the short chapters: `npm run tool tools/campaign/handovers.ts [ID…]`. */
import { writeFileSync } from 'node:fs';
import { tableOf, type Chapter } from '../../src/campaign/chapters';
import { featProgress } from '../../src/campaign/feats';
import handovers from '../../src/campaign/handovers.json';
import { roundsPlayed, tryAt } from '../../src/campaign/tries';
import { leadOf } from '../../src/coach/evaluation/evaluator';
import { packMoves } from '../../src/coach/puzzles/packing';
import { must, randomFrom, startGame, type Table } from '../../src/engine';
import { mean, printRow } from '../measure/statistics';
import { chosenChapters, playOn, QUICK } from './play';

const CANDIDATES = 16;
const DECKS = ['a', 'b', 'c'];
/** What it is worth to the coach to reach a feat, in VP. */
const FEAT_WORTH = 30;

/** A Company run by a quick coach that misjudges each position, the more for a higher `number`, and how it can end. */
function candidate(chapter: Chapter, number: number) {
  const { feat } = chapter;
  const [setup, random] = [tableOf(chapter), randomFrom(`${chapter.id}-${number}`)];
  const slips = () => (random(1000) / 1000) * (2 + number / 2);
  const { moves, state } = playOn({ setup, moves: [] }, { ...QUICK, taste: slips }, roundsPlayed(chapter));
  const packed = packMoves(startGame(setup), moves);
  const taste = (table: Table) => FEAT_WORTH * Math.min(1, featProgress(feat, table) / feat.least);
  const ends = DECKS.map((deck) => playOn(tryAt(chapter, deck, packed), { ...QUICK, taste }).state);
  return {
    packed,
    leadThen: leadOf(state),
    featThen: featProgress(feat, state),
    lead: mean(ends.map(leadOf)),
    feat: mean(ends.map((end) => featProgress(feat, end))),
  };
}

/** The best leaves most of the work to do, and lets quick play for the feat reach it and just about the margin. */
function misfit({ feat, margin }: Chapter, made: ReturnType<typeof candidate>): number {
  const shortOfFeat = Math.max(0, 1 - made.feat / feat.least);
  const doneAlready = Math.max(0, made.featThen / feat.least - 0.7);
  return (
    Math.abs(made.lead - margin - 5) + 100 * (shortOfFeat + doneAlready) + Math.max(0, made.leadThen + 5)
  );
}

const written: Record<string, string> = { ...handovers };
printRow('Chapter', 'Lead then', 'Feat then', 'Lead', 'Feat');
for (const chapter of chosenChapters().filter(({ rounds }) => rounds)) {
  const all = Array.from({ length: CANDIDATES }, (_, number) => candidate(chapter, number));
  const best = must(all.sort((a, b) => misfit(chapter, a) - misfit(chapter, b))[0], 'candidate');
  printRow(chapter.id, best.leadThen, best.featThen, best.lead.toFixed(0), best.feat.toFixed(1));
  written[chapter.id] = best.packed;
}
writeFileSync('src/campaign/handovers.json', `${JSON.stringify(written, null, 2)}\n`);
