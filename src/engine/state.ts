import { figureSourceOf, type FigureSource } from './edition';
import type { Opening } from './edition/figures';
import { definedIn, type EveryField } from './fields';
import type {
  Action,
  CardId,
  Cell,
  CityId,
  DepartmentId,
  Difficulty,
  DonationId,
  Pool,
  Project,
  Region,
  Side,
  TableRule,
} from './ids';
import type { Sheet } from './scoring/sheet';

export type Step =
  | 'start'
  | 'tabs'
  | 'housing'
  | 'reserve'
  | 'staffing'
  | 'choice'
  | 'event'
  | 'departments'
  | 'activation'
  | 'over';

export type Holder = 'you' | 'andrew' | 'neutral';

/** A table rule that is missing is off. */
export type Options = Readonly<Partial<Record<TableRule, boolean>>>;

/** Everything that chance decides. */
export interface Deal {
  /** Timeline tiles, in the order of the actions. */
  timeline: string[];
  departments: number[];
  neutralCards: CardId[];
  deck: CardId[];
}

/** What is chosen before the deal. */
export interface Variant extends FigureSource {
  difficulty: Difficulty;
  pool: Pool;
  options: Options;
}

/** All that a game starts from. `records/setup.ts` has its schema. */
export interface Setup extends Variant {
  deal: Deal;
}

/** The setup alone, out of anything that holds one, such as a record. */
export function setupOf(holder: Setup): Setup {
  const { difficulty, pool, options, deal } = holder;
  const rest: EveryField<Omit<Setup, keyof FigureSource>> = { difficulty, pool, options, deal };
  return { ...figureSourceOf(holder), ...definedIn(rest) };
}

/** One cell of the Company. */
export interface Room {
  cell: Cell;
  holds: DepartmentId | 'lobby' | null;
  /** Bit n is set while an employee stands on station n. */
  standing: number;
  lying: number;
}

export interface Tab {
  side: Side;
  space: number;
  /** How many of its projects are on the map. */
  built: number;
}

export interface BuiltProject {
  city: CityId;
  site: number;
  project: Project;
  /** Only on a table rebuilt from a sheet: see `SheetProject`. */
  untyped?: true;
}

export interface You {
  money: number;
  goods: number;
  vp: number;
  /** Disks that are on neither a tab, the map nor a donation. */
  disks: number;
  /** Employees still in the supply. */
  recruits: number;
  /** In the order of `CELLS`. */
  company: Room[];
  missions: Record<Region, number>;
  transport: Record<Region, number>;
  tabs: Record<Project, Tab>;
  projects: readonly Readonly<BuiltProject>[];
  donations: readonly DonationId[];
  reserved: number | null;
  actionChoiceTile: boolean;
}

export interface Andrew {
  /** This round's card, once it is face up. */
  card: CardId | null;
  /** Which VP card it lies under, from 0. */
  slide: number;
  /** The cards of past rounds, in order. */
  filed: readonly Readonly<{ card: CardId; pile: number }>[];
  disks: number;
  departments: readonly number[];
  transport: Record<Region, number>;
  donations: readonly DonationId[];
}

/** Free moves offered by the move just made. */
export interface Jumps {
  count: number;
  /** Set when only an employee lying in this cell may jump. */
  from: Cell | null;
  to: Cell | null;
}

/** What lasts for one round at most. */
export interface Turn {
  /** The action whose Departments you may use. */
  action: Action | null;
  /** The Timeline row whose event took place. */
  row: Action | null;
  /** The parts of the event that are still open to you. */
  income: Region | null;
  donation: boolean;
  moves: number;
  study: number;
  diagonal: boolean;
  payroll: boolean;
  /** The Department in use, and a bit for each of its stations that has acted. */
  working: Cell | null;
  used: number;
  /** A bit for each cell whose Department you have left behind. */
  finished: number;
  jumps: Readonly<Jumps> | null;
}

/** All that lies face up. Legality and scoring need nothing more. */
export interface Table extends Variant {
  opening: Readonly<Opening>;
  timeline: Readonly<Record<Action, string>>;
  /** How many of each row's events are over. */
  progress: Record<Action, number>;
  /** 0 during setup. */
  round: number;
  step: Step;
  turn: Turn;
  /** Department tiles, in ascending order. */
  supply: readonly number[];
  /** Every city's sites end to end; see `City.firstSite`. */
  sites: readonly (Holder | null)[];
  neutralDonations: readonly DonationId[];
  you: You;
  andrew: Andrew;
  /** The sheet that it was rebuilt from, which knows what the pieces cannot show. A copy leaves it behind. */
  source?: Sheet;
}

export interface GameState extends Table {
  /** All 20 of Andrew's cards, the first round's first. */
  deck: readonly CardId[];
}

export const freshTurn = (): Turn => ({
  action: null,
  row: null,
  income: null,
  donation: false,
  moves: 0,
  study: 0,
  diagonal: false,
  payroll: false,
  working: null,
  used: 0,
  finished: 0,
  jumps: null,
});
