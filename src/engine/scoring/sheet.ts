import type { FigureSource } from '../edition';
import type { Cell, CityId, DonationId, Project, Region, Side } from '../ids';
import type { AndrewLine, YourTypedLine } from './lines';

export interface Adjustment {
  label: string;
  vp: number;
}

export interface SheetProject {
  city: CityId;
  project: Project;
  /** Nobody has said which project it is, so `project` means nothing, and no donation counts it by its type. */
  untyped?: true;
}

/** Figures that were typed in place of the pieces that they come from. */
export interface YourTyped {
  lines?: Partial<Record<YourTypedLine, number>>;
  /** How many you have of the thing that a donation counts, whoever holds it. */
  counts?: Partial<Record<DonationId, number>>;
  /** Your limit on each donation. */
  limit?: number;
}

export interface AndrewTyped {
  /** `connections` is allowed only with the twist that gives him that line. */
  lines?: Partial<Record<AndrewLine | 'connections', number>>;
}

export interface YourSheet {
  track: number;
  money: number;
  goods: number;
  standing: number;
  /** Employees on Missions. Only a New Donation tile counts them, so it comes only with `figures`. */
  missions?: number;
  actionChoiceTile: boolean;
  departments: { id: number; cell: Cell; staffed: boolean }[];
  tabs: Record<Project, { side: Side; space: number }>;
  transport: Record<Region, number>;
  projects: readonly SheetProject[];
  donations: readonly DonationId[];
  adjustments: Adjustment[];
  typed?: YourTyped;
}

export interface AndrewSheet {
  /** How many cards lie under each VP card. */
  cards: number[];
  departments: number;
  transport: Record<Region, number>;
  cities: CityId[];
  donations: DonationId[];
  adjustments: Adjustment[];
  typed?: AndrewTyped;
}

/** All that final scoring needs, from a game in the app or from one on a table. */
export interface Sheet extends FigureSource {
  you: YourSheet;
  andrew: AndrewSheet;
}
