import type { Action, Cell, CityId, DonationId, Project, Region, Side } from './ids';

/** The standing employee who acts. */
export interface Worker {
  cell: Cell;
  station: number;
}

export type Take = 'money' | 'goods' | 'moves';
export type PayrollTerms = 'premium' | 'flat';

export type Move =
  | { type: 'chooseStart'; goods: number; employees: number; vp: number; moves: number }
  | ({ type: 'chooseTabs' } & Record<Project, Side>)
  | { type: 'placeHousing'; city: CityId; site: number }
  | { type: 'reserve'; department: number }
  | { type: 'chooseAction'; action: Action }
  | { type: 'switchAction'; action: Action }
  | { type: 'takeIncome'; employees: number; cash?: Partial<Record<Project, number>>; space?: number }
  | { type: 'donate'; donation: DonationId }
  | { type: 'move'; from: Cell; station?: number; to: Cell }
  | { type: 'jump'; from: Cell; station?: number; to: Cell }
  | ({ type: 'work'; mission?: Region; take?: Take; region?: Region; count?: number } & Worker)
  | ({ type: 'buildDepartment'; department: number; at: Cell } & Worker)
  | ({ type: 'buildProject'; project: Project; city: CityId; site: number; space?: number } & Worker)
  | ({ type: 'copyDonation'; mission: Region; donation: DonationId } & Worker)
  | { type: 'advanceTab'; project: Project }
  | { type: 'advanceTrack'; region: Region }
  | ({ type: 'activate'; pay?: PayrollTerms } & Worker)
  | { type: 'sellGoods'; count: number }
  | { type: 'done' };

export type MoveType = Move['type'];
export type MoveOf<T extends MoveType> = Extract<Move, { type: T }>;

/** Text that is equal for two moves exactly when they have the same fields, in any order. */
export function moveKey(move: Move): string {
  const fields = (of: object): string =>
    Object.entries(of)
      .filter(([, value]) => value !== undefined)
      .map(
        ([key, value]: [string, unknown]) =>
          `${key}=${typeof value === 'object' && value ? `(${fields(value)})` : String(value)}`,
      )
      .sort()
      .join(' ');
  return fields(move);
}

/** Why a move is refused. `words` turns a reason into a sentence. */
export type Reason =
  | 'unknownMove'
  | 'gameOver'
  | 'wrongStep'
  | 'startTooDear'
  | 'sideFixed'
  | 'noSuchSite'
  | 'siteTaken'
  | 'wrongSite'
  | 'notInSupply'
  | 'noTile'
  | 'sameAction'
  | 'noIncomeNow'
  | 'notOnMission'
  | 'badCash'
  | 'wrongSpace'
  | 'noDonationNow'
  | 'donationTaken'
  | 'cannotCopy'
  | 'noDisks'
  | 'tooLittleMoney'
  | 'tooFewGoods'
  | 'tooLittleStudy'
  | 'tooFewMoves'
  | 'tooFewVp'
  | 'nobodyStanding'
  | 'nobodyLying'
  | 'sameCell'
  | 'noJump'
  | 'wrongJump'
  | 'wrongAction'
  | 'wrongDepartment'
  | 'departmentFinished'
  | 'employeeUsed'
  | 'badChoice'
  | 'badCount'
  | 'cellNotEmpty'
  | 'reservedFirst'
  | 'secondCopy'
  | 'noDiskWaiting'
  | 'tabAtEnd'
  | 'trackAtEnd'
  | 'andrewHoldsLast'
  | 'noFreeStation'
  | 'noPayroll';
