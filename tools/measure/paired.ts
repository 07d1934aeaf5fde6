/** Compares two folders of games, deal by deal: how much further ahead of Andrew the first's player ends. */
import { DIFFICULTIES, must, POOLS } from '../../src/engine';
import { DIFFICULTY_NAMES } from '../../src/words';
import { gamesIn, type FinishedGame } from './games';
import { gapWords, printRow } from './statistics';

const dealOf = ({ record }: FinishedGame) => JSON.stringify(record.deal);
const ours = gamesIn(must(process.argv[2], 'folder'));
const theirs = new Map(
  gamesIn(must(process.argv[3], 'second folder')).map((game) => [dealOf(game), game.lead]),
);

for (const pool of POOLS) {
  for (const difficulty of DIFFICULTIES) {
    const gaps = ours
      .filter(({ record }) => record.pool === pool && record.difficulty === difficulty)
      .flatMap((game) => {
        const other = theirs.get(dealOf(game));
        return other === undefined ? [] : game.lead - other;
      });
    if (gaps.length > 1) printRow(DIFFICULTY_NAMES[difficulty], pool, gaps.length, gapWords(gaps));
  }
}
