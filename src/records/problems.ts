/** Why some input was refused, as data. `words` makes the sentences. */
import type {
  Cell,
  DealFault,
  DonationId,
  Move,
  FigureSource,
  Project,
  Reason,
  Region,
  Side,
  StartingRoom,
  Table,
} from '../engine';

export type Kind = 'carnegie-game' | 'carnegie-sheet' | 'carnegie-library';

/** What a field had to be. */
export type Requirement =
  | { must: 'be'; type: 'number' | 'string' | 'boolean' | 'array' | 'object' }
  | { must: 'beOneOf'; choices: readonly (string | number)[] }
  | { must: 'beWhole' | 'beKnownEdition' | 'neverFall' }
  | { must: 'beAtLeast' | 'beAtMost'; limit: number }
  | { must: 'haveEntries'; least: number; most?: number }
  | { must: 'haveCharacters'; least: number; most: number }
  /** Of an object, where `found` is the key at fault. */
  | { must: 'spell' | 'haveOnce'; key: string }
  | { must: 'haveOnly'; keys: readonly string[] };

export type SyntaxSlip = 'extraComma' | 'missingComma' | 'quotes' | 'comment' | 'other';

type FileFault =
  | { code: 'empty' | 'notJson' | 'cutOff' | 'unreadable' | 'unknownKind' | 'isLibrary' | 'isBox' }
  | { code: 'recordTooLarge' | 'fileTooLarge' | 'linkTooLarge' | 'linkDamaged' }
  /** `line` and `column` count from 1. */
  | { code: 'badSyntax'; slip: SyntaxSlip; line: number; column: number }
  | { code: 'wrongKind'; kind: Kind }
  | { code: 'laterVersion' | 'noSuchVersion'; version: number };

/** `path` is dotted, and null for the value itself. `found` is as JSON would show it. */
type FieldFault =
  | { code: 'missing'; path: string | null }
  | { code: 'badValue'; path: string | null; requirement: Requirement; found: string }
  | { code: 'noSuchCity'; city: string };

type GameFault =
  | { code: 'tooManyMoves'; count: number; limit: number }
  | { code: 'impossibleDeal'; part: DealFault }
  | { code: 'moveNotObject' | 'moveWithoutType' | 'noHousingSite' }
  | { code: 'noSuchMoveType'; type: string }
  | { code: 'illegalMove'; table: Table; played: Move; reason: Reason };

type SheetFault =
  | { code: 'noSuchDepartment' | 'departmentTwice'; department: number }
  | { code: 'startingCell'; department: number; cell: Cell; holder: StartingRoom['id'] }
  | { code: 'networkWithoutTwist' }
  | { code: 'sharedCell'; cell: Cell }
  | { code: 'beyondTab'; project: Project; space: number }
  | { code: 'beyondTrack'; region: Region; space: number }
  | { code: 'donationTwice'; game: FigureSource; donation: DonationId }
  | { code: 'cityOverfull'; name: string; sites: number }
  | { code: 'tooManyPiles' | 'tooManyCards'; limit: number };

type FiguresFault =
  | { code: 'roomsShareCell'; cell: Cell; rooms: [StartingRoom['id'], StartingRoom['id']] }
  | {
      code: 'spaceNotOneThing' | 'incomeWithoutProject' | 'projectNotFirst';
      project: Project;
      side: Side;
      space: number;
    };

type SaveFault = { code: 'savedByLater' | 'saveDamaged' } | { code: 'saveUnplayable'; index: number };

export type Problem = (FileFault | FieldFault | GameFault | SheetFault | FiguresFault | SaveFault) & {
  /** The index of the first illegal or malformed move, and its round, if that is the cause. */
  move?: number;
  round?: number;
};
