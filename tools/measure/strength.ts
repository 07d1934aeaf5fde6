/** Writes src/coach/measured.ts from a folder of the coach's games, and prints the table of docs/developers/coach.md. */
import { writeFileSync } from 'node:fs';
import { leadOf } from '../../src/coach/evaluation/evaluator';
import type { Measured } from '../../src/coach/measured';
import {
  ANDREW_LINES,
  DIFFICULTIES,
  must,
  recordOf,
  ROUNDS,
  YOUR_LINES,
  type Difficulty,
} from '../../src/engine';
import { DIFFICULTY_NAMES } from '../../src/words';
import { gamesIn } from './games';
import { margin, mean, printRow, quantile, tenths } from './statistics';

const FILE = 'src/coach/measured.ts';
const all = gamesIn(must(process.argv[2], 'folder')).filter(({ record }) => record.pool === 'base');

function measure(difficulty: Difficulty): Measured {
  const games = all.filter(({ record }) => record.difficulty === difficulty);
  const won = games.filter(({ lead }) => lead > 0);
  if (won.length === 0)
    throw new Error(`The folder has no game won at the ${difficulty} level in the base pool.`);
  const leads = Array.from({ length: ROUNDS + 1 }, (_, round) =>
    won.map(({ ends }) => leadOf(must(ends[round], 'round'))),
  );
  const scores = games.map(({ score }) => score);
  return {
    games: games.length,
    wins: won.length,
    meanScore: tenths(mean(scores.map(({ you }) => you.total))),
    scoreMargin: tenths(margin(scores.map(({ you }) => you.total))),
    meanAndrew: tenths(mean(scores.map(({ andrew }) => andrew.total))),
    lines: recordOf(YOUR_LINES, (line) => tenths(mean(scores.map(({ you }) => you.lines[line])))),
    andrewLines: recordOf(ANDREW_LINES, (line) =>
      tenths(mean(scores.map(({ andrew }) => andrew.lines[line]))),
    ),
    leadAfterRound: leads.map((round) => tenths(mean(round))),
    leadQuartiles: leads.map((round) => [quantile(round, 0.25), quantile(round, 0.5), quantile(round, 0.75)]),
  };
}

const measured = recordOf(DIFFICULTIES, measure);
const fieldSource = ([name, value]: [string, unknown]) =>
  `    ${name}: ${JSON.stringify(value).replaceAll('"', '').replace(/[,:]/g, '$& ')},\n`;
const levelSource = (level: Difficulty) =>
  `  ${level}: {\n${Object.entries(measured[level]).map(fieldSource).join('')}  },\n`;
const source = `// Written by tools/measure/strength.ts. docs/developers/coach.md gives the method.
import type { AndrewLine, Difficulty, YourLine } from '../engine';

export interface Measured {
  games: number;
  wins: number;
  meanScore: number;
  /** How far the 95% interval of \`meanScore\` reaches on each side. */
  scoreMargin: number;
  meanAndrew: number;
  /** The mean in each line of the score. */
  lines: Record<YourLine, number>;
  andrewLines: Record<AndrewLine, number>;
  /** In the games that it won: its mean lead if the game had ended after each round, setup first. */
  leadAfterRound: readonly number[];
  /** The same leads' lower quartile, median and upper quartile. */
  leadQuartiles: readonly (readonly [number, number, number])[];
}

/** The coach against Andrew in the base pool, at the Hint button's effort. */
// prettier-ignore
export const MEASURED: Record<Difficulty, Measured> = {
${DIFFICULTIES.map(levelSource).join('')}};
`;
writeFileSync(FILE, source);
for (const difficulty of DIFFICULTIES) {
  const { games, wins, meanScore, scoreMargin, meanAndrew } = measured[difficulty];
  printRow(
    DIFFICULTY_NAMES[difficulty],
    `${wins} of ${games}`,
    `${meanScore.toFixed(1)} ± ${scoreMargin.toFixed(1)}`,
    meanAndrew.toFixed(1),
  );
}
