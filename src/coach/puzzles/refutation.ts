/** What a wrong answer leads to, set beside what the answer does. */
import {
  REGIONS,
  scoreTable,
  sheetOf,
  YOUR_LINES,
  type GameState,
  type Move,
  type Table,
  type YourLine,
} from '../../engine';
import type { PlayedRound } from './rounds';

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

/** What can be compared in mid-game. `weight` is roughly the VP that one is worth, and only picks what to show. */
const ASSETS = {
  money: { weight: 0.4, of: ({ you }) => you.money },
  goods: { weight: 1, of: ({ you }) => you.goods },
  projects: { weight: 4, of: ({ you }) => you.projects.length },
  departments: { weight: 4, of: (table) => sheetOf(table).you.departments.length },
  standing: { weight: 2, of: (table) => sheetOf(table).you.standing },
  missions: { weight: 2, of: ({ you }) => sum(REGIONS.map((region) => you.missions[region])) },
  transport: { weight: 2, of: ({ you }) => sum(REGIONS.map((region) => you.transport[region])) },
  tabs: { weight: 2, of: ({ you }) => sum(Object.values(you.tabs).map(({ space }) => space)) },
  donations: { weight: 6, of: ({ you }) => you.donations.length },
  score: { weight: 1, of: (table) => scoreTable(table).you.total },
} satisfies Record<string, { weight: number; of(table: Table): number }>;

export type Asset = keyof typeof ASSETS;

export type Measure = { asset: Asset } | { line: YourLine } | { andrew: true };

/** One figure after the try, and after the answer. */
export type Shortfall = Measure & { yours: number; answer: number };

export interface Refutation {
  /** The puzzle's position. Unless the game is played out, its hidden cards are a guess and not the real ones. */
  start: GameState;
  /** The try, and then the coach's play from it. */
  moves: Move[];
  /** The coach played on from the try, which had not ended the game. */
  playedOn: boolean;
  /** The round at whose end the figures are compared. */
  until: number;
  shortfalls: Shortfall[];
  /** In an opening, the round that cost most. */
  blamed?: { round: number; cost: number };
  /** In an ending, the first round after which the coach, taking over, no longer wins. */
  lostIn?: number;
  /** Where a later round is at fault, which the answer never reaches: the coach's play from that round's start. */
  instead?: PlayedRound;
}

const MOST_SHOWN = 3;

/** Where a try is furthest behind the answer: by the lines of the score once the game is over, and else by assets. */
export function shortfallsOf(yours: Table, answer: Table): Shortfall[] {
  const measured = (measure: Measure, weight: number, of: (table: Table) => number) => {
    const shortfall = { ...measure, yours: of(yours), answer: of(answer) };
    return { shortfall, size: weight * (shortfall.answer - shortfall.yours) };
  };
  const own =
    yours.step === 'over'
      ? YOUR_LINES.map((line) => measured({ line }, 1, (table) => scoreTable(table).you.lines[line]))
      : (Object.keys(ASSETS) as Asset[]).map((asset) =>
          measured({ asset }, ASSETS[asset].weight, ASSETS[asset].of),
        );
  return [...own, measured({ andrew: true }, -1, (table) => scoreTable(table).andrew.total)]
    .filter(({ size }) => size > 0)
    .sort((a, b) => b.size - a.size)
    .slice(0, MOST_SHOWN)
    .map(({ shortfall }) => shortfall);
}
