/**
 * Has the coach play the same deals at Expert and at every rank, and writes src/coach/rankFigures.json. Games are
 * kept in FOLDER/RANK, so a run takes up where the last one stopped, and plays again only a rank that was retuned.
 */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { countFlag } from '../../src/cli/flags';
import { playPar } from '../../src/coach';
import { RANKS, type RankFigures } from '../../src/coach/ranks';
import { dealGame, must, scoreTable, type Twists } from '../../src/engine';
import { newRecord, replayChecked, type GameRecord } from '../../src/records';
import { gapWords, mean, printRow, tenths } from './statistics';

const folder = must(process.argv[2], 'folder');
const deals = countFlag('deals', process.argv[3] ?? '100', 2);

function gameAt(rank: number, deal: number, twists?: Twists): GameRecord {
  const file = join(folder, String(rank), `${deal}.json`);
  const kept = existsSync(file) && (JSON.parse(readFileSync(file, 'utf8')) as GameRecord);
  if (kept && isDeepStrictEqual(kept.twists, twists)) return kept;
  const setup = dealGame({ seed: `rank-check-${deal}`, difficulty: 'expert', ...(twists && { twists }) });
  const record = newRecord(setup, {}, playPar(setup).moves);
  mkdirSync(join(folder, String(rank)), { recursive: true });
  writeFileSync(file, JSON.stringify(record));
  return record;
}

const levels = [undefined, ...RANKS].map((rank) => ({
  twists: rank?.twists,
  leads: [] as number[],
  andrews: [] as number[],
}));
for (let deal = 1; deal <= deals; deal++) {
  levels.forEach(({ twists, leads, andrews }, rank) => {
    const { you, andrew } = scoreTable(replayChecked(gameAt(rank, deal, twists)).state);
    leads.push(you.total - andrew.total);
    andrews.push(andrew.total);
  });
}

const figures = levels.map(({ leads, andrews }, rank): [number, RankFigures] => {
  const wins = leads.filter((lead) => lead > 0).length;
  const below = levels[rank - 1]?.leads;
  const step = below ? gapWords(leads.map((lead, deal) => lead - must(below[deal], 'deal'))) : '';
  printRow(rank, gapWords(leads), step, `${wins} of ${deals}`);
  return [
    rank,
    { games: deals, winRate: wins / deals, meanLead: tenths(mean(leads)), meanAndrew: tenths(mean(andrews)) },
  ];
});
writeFileSync(
  'src/coach/rankFigures.json',
  `${JSON.stringify(Object.fromEntries(figures.slice(1)), null, 2)}\n`,
);
