/** A companion game is kept as a draft score sheet, whose `companion` field holds all that the sheet does not. */
import * as v from 'valibot';
import {
  ACTIONS,
  dealGame,
  editionOf,
  POOLS,
  printingOf,
  recordOf,
  ROUNDS,
  sheetOf,
  TABLE_RULES,
  type DealRequest,
} from '../../engine';
import { dealtCompanionGame, followGame, type CompanionGame } from '../../engine/companion/game';
import type { SheetRecord } from '../../records';
import { action, donation, region } from '../../records/ids';
import { newSheet } from '../box/newSheet';
import { randomId } from '../library/stored';

const SITTING_VERSION = 1;

/** A game, and how far its setup has got. */
export interface Sitting {
  game: CompanionGame;
  /** You laid the table yourself and enter it, in place of laying out the app's deal. */
  entered: boolean;
  /** The items of the checklist that are done. */
  ticked: string[];
}

function sittingSchema(sheet: SheetRecord) {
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
      version: v.literal(SITTING_VERSION),
      entered: v.boolean(),
      ticked: v.array(v.string()),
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
    }),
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
export function sittingOf(sheet: SheetRecord): Sitting | undefined {
  const read = v.safeParse(sittingSchema(sheet), sheet.companion);
  if (!read.success || !sheet.difficulty) return undefined;
  const { version, entered, ticked, ...game } = read.output;
  return { game: { ...printingOf(sheet), difficulty: sheet.difficulty, ...game }, entered, ticked };
}

/** The sheet with the game in it, and Andrew's side as the game stands. Your side stays as it is. */
export function withSitting(sheet: SheetRecord, { game, ...setup }: Sitting): SheetRecord {
  const { edition, figures, difficulty, ...own } = game;
  const companion = { version: SITTING_VERSION, round: game.rounds.length, ...setup, ...own };
  const andrew = { ...sheetOf(followGame(game).state).andrew, adjustments: sheet.andrew.adjustments };
  return { ...sheet, difficulty, companion, andrew };
}

export type SittingRequest = Omit<DealRequest, 'seed'> & { entered: boolean; seed?: string; name?: string };

/** A new game's sheet, not yet saved. */
export function newSitting({ entered, seed = randomId(), name, ...rules }: SittingRequest): SheetRecord {
  const game = dealtCompanionGame(dealGame({ seed, ...rules }));
  if (entered)
    game.layout = {
      timeline: ACTIONS.map(() => NO_TILE),
      departments: [],
      neutralCities: [],
      neutralDonations: [],
    };
  const sheet: SheetRecord = { ...newSheet(game.figures), name };
  sheet.you.actionChoiceTile = game.options.actionChoiceTile === true;
  return withSitting(sheet, { game, entered, ticked: [] });
}
