/**
 * Has the coach play the same deals at Expert and at every rank, and writes src/coach/rankFigures.json. Games are
 * kept in FOLDER/RANK, so a run takes up where the last one stopped, and plays again only a rank that was retuned.
 * One game of a deal says little, for the coach's play parts ways at the first near tie. So it plays each deal
 * several times, sampling other decks, and a deal's lead is their mean.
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
const plays = countFlag('plays', process.argv[4] ?? '3', 1);

function gameAt(rank: number, deal: number, play: number, twists?: Twists): GameRecord {
  const file = join(folder, String(rank), `${deal}-${play}.json`);
  const kept = existsSync(file) && (JSON.parse(readFileSync(file, 'utf8')) as GameRecord);
  if (kept && isDeepStrictEqual(kept.twists, twists)) return kept;
  const setup = dealGame({ seed: `rank-check-${deal}`, difficulty: 'expert', ...(twists && { twists }) });
  const record = newRecord(setup, {}, playPar(setup, { seed: play === 1 ? '' : `play ${play}` }).moves);
  mkdirSync(join(folder, String(rank)), { recursive: true });
  writeFileSync(file, JSON.stringify(record));
  return record;
}

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

/** For each level and deal, the scores of its games. */
const levels = [undefined, ...RANKS].map((level, rank) =>
  upTo(deals).map((deal) =>
    upTo(plays).map((play) => {
      const { you, andrew } = scoreTable(replayChecked(gameAt(rank, deal, play, level?.twists)).state);
      return { lead: you.total - andrew.total, andrew: andrew.total };
    }),
  ),
);
const leadsByDeal = levels.map((level) => level.map((games) => mean(games.map(({ lead }) => lead))));

const figures = levels.map((level, rank): [number, RankFigures] => {
  const games = level.flat();
  const wins = games.filter(({ lead }) => lead > 0).length;
  const leads = must(leadsByDeal[rank], 'level');
  const below = leadsByDeal[rank - 1];
  const step = below ? gapWords(leads.map((lead, deal) => lead - must(below[deal], 'deal'))) : '';
  printRow(rank, gapWords(leads), step, `${wins} of ${games.length}`);
  return [
    rank,
    {
      games: games.length,
      winRate: wins / games.length,
      meanLead: tenths(mean(leads)),
      meanAndrew: tenths(mean(games.map(({ andrew }) => andrew))),
    },
  ];
});
writeFileSync(
  'src/coach/rankFigures.json',
  `${JSON.stringify(Object.fromEntries(figures.slice(1)), null, 2)}\n`,
);
