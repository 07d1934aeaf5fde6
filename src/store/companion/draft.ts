/** A companion game is kept as a draft score sheet, whose `companion` field holds all that the sheet does not. */
import * as v from 'valibot';
import {
  ACTIONS,
  dealGame,
  editionOf,
  must,
  POOLS,
  figureSourceOf,
  PROJECTS,
  recordOf,
  ROUNDS,
  sheetOf,
  sidesFor,
  TABLE_RULES,
  type DealRequest,
  type EveryField,
  type FigureSource,
} from '../../engine';
import { andrewWith, sumOf, tallyOf, type Tally } from '../../engine/companion/corrections';
import { dealtCompanionGame, followGame, type CompanionGame } from '../../engine/companion/game';
import type { SheetRecord } from '../../records';
import { action, donation, region } from '../../records/ids';
import { newSheet } from '../box/newSheet';
import { randomId } from '../library/stored';

const DRAFT_VERSION = 1;

/** A game, and how far its setup has got. */
export interface CompanionDraft {
  game: CompanionGame;
  /** You laid the table yourself and enter it, in place of laying out the app's deal. */
  entered: boolean;
  /** The items of the checklist that are done. */
  ticked: string[];
  /** What was put right about Andrew on the pad, as of the companion's latest change. */
  corrections?: Tally;
}

/** The part of a game that the sheet does not hold in fields of its own. */
type OwnFields = Omit<CompanionGame, keyof FigureSource | 'difficulty'>;

const ownFields = ({ pool, options, layout, deck, rounds }: CompanionGame): EveryField<OwnFields> => ({
  pool,
  options,
  layout,
  deck,
  rounds,
});

function draftSchema(sheet: SheetRecord) {
  const edition = editionOf(sheet);
  const city = v.picklist(edition.cities.map(({ id }) => id));
  const department = v.picklist(edition.departments.map(({ id }) => id));
  const fact = v.variant('fact', [
    v.object({ fact: v.literal('cityFull'), city }),
    v.object({ fact: v.literal('donationTaken'), donation }),
    v.object({ fact: v.literal('tileTaken'), department }),
    v.object({ fact: v.literal('lastSpaceHeld'), region }),
  ]);
  return v.pipe(
    v.object({
      version: v.literal(DRAFT_VERSION),
      entered: v.boolean(),
      ticked: v.array(v.string()),
      corrections: v.optional(v.record(v.string(), v.pipe(v.number(), v.safeInteger()))),
      pool: v.picklist(POOLS),
      options: v.object(recordOf(TABLE_RULES, () => v.optional(v.boolean()))),
      layout: v.object({
        timeline: v.pipe(
          v.array(v.picklist([NO_TILE, ...Object.keys(edition.timelineTiles)])),
          v.length(ACTIONS.length),
        ),
        departments: v.array(department),
        neutralCities: v.array(city),
        neutralDonations: v.array(donation),
      }),
      deck: v.pipe(v.array(v.picklist(edition.cards.map(({ id }) => id))), v.length(ROUNDS)),
      rounds: v.pipe(
        v.array(v.object({ action: v.optional(action), facts: v.array(fact) })),
        v.maxLength(ROUNDS + 1),
      ),
    } satisfies Record<keyof OwnFields | Exclude<keyof CompanionDraft, 'game'> | 'version', v.GenericSchema>),
    v.check(({ layout, rounds }) => rounds.length === 0 || !layout.timeline.includes(NO_TILE)),
    // Every round of yours that is over had its choice.
    v.check(({ rounds }) =>
      rounds.slice(0, -1).every((round, index) => index % 2 === 1 || round.action !== undefined),
    ),
  );
}

/** A Timeline row that is still to be entered. */
export const NO_TILE = '';

/** Undefined if the sheet is no companion game that this release can follow. */
export function companionDraftOf(sheet: SheetRecord): CompanionDraft | undefined {
  const read = v.safeParse(draftSchema(sheet), sheet.companion);
  if (!read.success || !sheet.difficulty) return undefined;
  const { version, entered, ticked, corrections, ...game } = read.output;
  return {
    game: { ...figureSourceOf(sheet), difficulty: sheet.difficulty, ...game },
    entered,
    ticked,
    corrections,
  };
}

const piecesIn = (game: CompanionGame): Tally => tallyOf(sheetOf(followGame(game).state).andrew);

/** The corrections that the companion knew of, and any made on the pad since. */
function correctionsOn(sheet: SheetRecord): Tally {
  const draft = companionDraftOf(sheet);
  if (!draft) return {};
  const { game, corrections = {} } = draft;
  const pieces = piecesIn(game);
  const written = tallyOf(andrewWith(sheet, sumOf(pieces, corrections)));
  const entered = tallyOf(sheet.andrew);
  const fresh = Object.keys({ ...written, ...entered })
    .filter((key) => entered[key] !== written[key])
    .map((key) => [key, (entered[key] ?? 0) - (pieces[key] ?? 0)] as const);
  return sumOf({ ...corrections, ...Object.fromEntries(fresh) });
}

/** The sheet with the game in it, and Andrew's side as the game stands. All that was entered on the pad stays. */
export function withCompanionDraft(
  sheet: SheetRecord,
  { game, entered, ticked }: CompanionDraft,
): SheetRecord {
  const corrections = correctionsOn(sheet);
  const companion = {
    version: DRAFT_VERSION,
    round: game.rounds.length,
    entered,
    ticked,
    ...(Object.keys(corrections).length > 0 && { corrections }),
    ...ownFields(game),
  };
  const andrew = andrewWith(sheet, sumOf(piecesIn(game), corrections));
  return { ...sheet, difficulty: game.difficulty, companion, andrew };
}

export type DraftRequest = Omit<DealRequest, 'seed'> & { entered: boolean; seed?: string; name?: string };

/** A new game's sheet, not yet saved. */
export function newCompanionSheet({ entered, seed = randomId(), name, ...rules }: DraftRequest): SheetRecord {
  const game = dealtCompanionGame(dealGame({ seed, ...rules }));
  if (entered)
    game.layout = {
      timeline: ACTIONS.map(() => NO_TILE),
      departments: [],
      neutralCities: [],
      neutralDonations: [],
    };
  const sheet: SheetRecord = { ...newSheet(game.figures), ...figureSourceOf(game), name };
  sheet.you.actionChoiceTile = game.options.actionChoiceTile === true;
  sheet.you.departments = (game.twists?.departments ?? []).map((built) => ({ ...built, staffed: false }));
  for (const project of PROJECTS) sheet.you.tabs[project].side = must(sidesFor(game, project)[0], 'side');
  return withCompanionDraft(sheet, { game, entered, ticked: [] });
}
