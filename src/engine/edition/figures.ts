import type {
  Action,
  CardId,
  Cell,
  CityId,
  CitySize,
  Difficulty,
  DonationId,
  Level,
  Project,
  Region,
  Side,
  StartingDepartment,
} from '../ids';

/** Something gained or paid. */
export interface Amount {
  money?: number;
  goods?: number;
  vp?: number;
  study?: number;
  moves?: number;
  employees?: number;
}

/** Marks what no source showed with certainty: the whole entry, or some of its fields. */
export type Assumed = true | readonly string[];

export interface TrackSpace {
  cost: number;
  level: Level;
  income: Amount;
  bonus?: Amount;
}

export interface TabSpace {
  cost: number;
  project?: boolean;
  income?: Amount;
  orMoney?: number;
  vp?: number;
  donationCap?: number;
  assumed?: Assumed;
}

export interface DepartmentFigures<Id = StartingDepartment | number> {
  id: Id;
  name: string;
  type: Action;
  /** The cost of activating each station. */
  stations: readonly number[];
  assumed?: Assumed;
}

export type StartingRoom = { cell: Cell } & (
  | DepartmentFigures<StartingDepartment>
  | { id: 'lobby'; name: string; stations: readonly number[]; assumed?: Assumed }
);

export interface CityFigures {
  id: CityId;
  name: string;
  region: Region;
  size: CitySize;
  vp: number;
  sites: readonly (Project | 'any')[];
  paysTransport?: boolean;
  /** Connection points, for a major city. */
  link?: number;
}

export interface AndrewCard {
  id: CardId;
  deck: 'normal' | 'advanced';
  action: Action;
  donation: DonationId;
  hr: number;
  management: readonly Action[];
  construction: readonly CityId[];
  research: { region: Region; steps: number };
}

/** What you start with. `employees` lie in the Lobby, and `moves` are those of setup. */
export interface Opening {
  money: number;
  goods: number;
  employees: number;
  vp: number;
  moves: number;
}

/** Every printed figure of one edition. */
export interface Figures {
  edition: number;
  difficulty: Record<Difficulty, { normal: number; advanced: number }>;
  /** Without A New Beginning. */
  opening: Readonly<Opening>;
  /** Your first donation costs one `step`, your second two, and so on. Only a twist adds a `surcharge` to each. */
  donationPrice: { step: number; surcharge: number };
  vpCards: readonly number[];
  /** His VP for each Department tile and for each track that he finishes. Only a twist lets him score a network. */
  andrewScores: { tile: number; lastSpace: number; network: boolean };
  cards: readonly AndrewCard[];
  connectionTable: Record<number, Record<Level, number>>;
  timelineTiles: Record<string, readonly (Region | 'donation')[]>;
  timelineEnd: Record<Action, Region>;
  tracks: Record<Region, readonly TrackSpace[]>;
  tabs: Record<Project, { goods: number } & Record<Side, readonly TabSpace[]>>;
  company: readonly StartingRoom[];
  departments: readonly DepartmentFigures<number>[];
  cities: readonly CityFigures[];
  routes: readonly (readonly [CityId, CityId])[];
}
