import * as v from 'valibot';
import {
  definedIn,
  DIFFICULTIES,
  editionOf,
  EMPLOYEES,
  PROJECTS,
  recordOf,
  REGIONS,
  ROUNDS,
  SIDES,
  START_PRICES,
  figureSourceOf,
  typedLine,
  type Difficulty,
  type Sheet,
} from '../engine';
import { departmentsFault, firstRepeat } from './departments';
import { figuresFault, figuresSchema } from './figures';
import type { GameNotes } from './game';
import { cell, city, department, donation, project, PROJECTS_BY_NAME } from './ids';
import type { Problem } from './problems';
import { accept, refuse, type Result } from './result';
import {
  between,
  commonNotes,
  count,
  fields,
  isNumber,
  knownEdition,
  note,
  oneOf,
  parse,
  readNotes,
  wholeNumber,
} from './schema';
import { fieldOf } from './spelling';
import { andrewTypedSchema, yourTypedSchema } from './totals';
import { twistsFault, twistsSchema } from './twists';
import { latestForm, versionFor, type FormatVersion } from './versions';

export const MAX_AMOUNT = 9999;
export const LOWEST_TRACK = Math.min(...START_PRICES.vp.keys());

export interface SheetRecord
  extends Sheet, Pick<GameNotes, 'id' | 'name' | 'nameTags' | 'createdAt' | 'updatedAt'> {
  kind: 'carnegie-sheet';
  version: FormatVersion;
  /** It has not been declared finished, so it is in no statistics. */
  draft?: true;
  /** The level of Andrew's deck, if the companion ran him. */
  difficulty?: Difficulty;
  /** The companion's own record of the game, which it checks when it opens one. */
  companion?: { round: number };
}

const NOTES = {
  ...commonNotes,
  draft: note(v.literal(true)),
  difficulty: note(oneOf(DIFFICULTIES)),
  companion: note(v.looseObject({ round: count })),
};

const upTo = (most: number) => v.optional(between(0, most), 0);
const zero = v.optional(count, 0);
const flag = v.optional(v.boolean(), false);
const list = <S extends v.GenericSchema>(item: S) => v.optional(v.array(item), () => []);
const part = <E extends v.ObjectEntries>(entries: E) => v.optional(fields(entries), {});

const tab = part({ side: v.optional(oneOf(SIDES), 'A'), space: zero });
const isTab = (value: unknown): boolean => (fieldOf(value, 'side') ?? fieldOf(value, 'space')) !== undefined;

const bothSides = {
  transport: v.optional(
    fields(
      recordOf(REGIONS, () => zero),
      { looksMeant: isNumber },
    ),
    {},
  ),
  donations: list(donation),
  adjustments: list(fields({ label: v.string(), vp: wholeNumber })),
};

const sheetSchema = fields({
  edition: knownEdition,
  figures: figuresSchema,
  twists: twistsSchema,
  you: part({
    track: v.optional(between(LOWEST_TRACK, MAX_AMOUNT), 0),
    money: upTo(MAX_AMOUNT),
    goods: upTo(MAX_AMOUNT),
    standing: upTo(EMPLOYEES),
    missions: v.optional(between(0, EMPLOYEES)),
    actionChoiceTile: flag,
    departments: list(fields({ id: department, cell, staffed: flag })),
    tabs: v.optional(
      fields(
        recordOf(PROJECTS, () => tab),
        { names: PROJECTS_BY_NAME, looksMeant: isTab },
      ),
      {},
    ),
    projects: list(fields({ city, project, untyped: v.optional(v.literal(true)) })),
    typed: yourTypedSchema,
    ...bothSides,
  }),
  andrew: part({
    cards: list(count),
    departments: zero,
    cities: list(city),
    typed: andrewTypedSchema,
    ...bothSides,
  }),
} satisfies Record<keyof Sheet, v.GenericSchema>);

/** The first thing on a sheet that cannot exist. A sheet may be partial, so its parts are not compared. */
export function sheetFault(sheet: Sheet): Problem | null {
  const { you, andrew } = sheet;
  const edition = editionOf(sheet);

  const misplaced = departmentsFault(edition, you.departments);
  if (misplaced) return misplaced;
  if (typedLine(andrew, 'connections') !== undefined && !edition.andrewScores.network)
    return { code: 'networkWithoutTwist' };

  for (const project of PROJECTS) {
    const { side, space } = you.tabs[project];
    if (!edition.tabs[project][side][space]) return { code: 'beyondTab', project, space };
  }
  for (const { transport, donations } of [you, andrew]) {
    const beyond = REGIONS.find((region) => !edition.tracks[region][transport[region]]);
    if (beyond) return { code: 'beyondTrack', region: beyond, space: transport[beyond] };
    const repeated = firstRepeat(donations);
    if (repeated) return { code: 'donationTwice', game: figureSourceOf(sheet), donation: repeated };
  }

  const disks = new Map<string, number>();
  for (const id of [...you.projects.map(({ city }) => city), ...andrew.cities]) {
    const city = edition.cityById.get(id);
    if (!city) return { code: 'noSuchCity', city: id };
    const held = (disks.get(id) ?? 0) + 1;
    if (held > city.sites.length) return { code: 'cityOverfull', name: city.name, sites: city.sites.length };
    disks.set(id, held);
  }

  if (andrew.cards.length > edition.vpCards.length)
    return { code: 'tooManyPiles', limit: edition.vpCards.length };
  return andrew.cards.reduce((sum, pile) => sum + pile, 0) > ROUNDS
    ? { code: 'tooManyCards', limit: ROUNDS }
    : null;
}

/** Checks a parsed score sheet, and fills in what it leaves out. */
export function readSheet(input: unknown): Result<SheetRecord> {
  const file = latestForm(input, 'carnegie-sheet');
  if (!file.ok) return file;
  const parsed = parse(sheetSchema, file.value);
  if (!parsed.ok) return parsed;
  const { missions = 0, ...you } = definedIn(parsed.value.you);
  const sheet = {
    ...figureSourceOf(parsed.value),
    ...readNotes(NOTES, file.value),
    you: parsed.value.figures ? { ...you, missions } : you,
    andrew: definedIn(parsed.value.andrew),
  };
  const fault = figuresFault(sheet) ?? twistsFault(sheet) ?? sheetFault(sheet);
  return fault ? refuse(fault) : accept({ kind: 'carnegie-sheet', version: versionFor(sheet), ...sheet });
}
