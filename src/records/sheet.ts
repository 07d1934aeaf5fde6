import * as v from 'valibot';
import {
  CELLS,
  DONATIONS,
  editionOf,
  EMPLOYEES,
  PROJECTS,
  recordOf,
  REGIONS,
  ROUNDS,
  SIDES,
  type Sheet,
} from '../engine';
import { donationName, PROJECT_NAMES, REGION_NAMES } from '../words';
import { dateNote, note, type GameNotes } from './game';
import { checkHeader, FORMAT_VERSION, knownEdition } from './header';
import {
  accept,
  count,
  fields,
  isNumber,
  isObject,
  keyedBy,
  parse,
  refuse,
  wholeNumber,
  type Result,
} from './result';

export const MAX_AMOUNT = 9999;

export interface SheetRecord extends Sheet, Pick<GameNotes, 'id' | 'name' | 'createdAt' | 'updatedAt'> {
  kind: 'carnegie-sheet';
  version: typeof FORMAT_VERSION;
}

const upTo = (most: number) => v.optional(v.pipe(count, v.maxValue(most, `cannot be more than ${most}`)), 0);
const zero = v.optional(count, 0);
const flag = v.optional(v.boolean(), false);
const list = <S extends v.GenericSchema>(item: S) => v.optional(v.array(item), () => []);
const part = <E extends v.ObjectEntries>(entries: E) => v.optional(fields(entries), {});

const tab = part({ side: v.optional(v.picklist(SIDES), 'A'), space: zero });
const isTab = (value: unknown): boolean => isObject(value) && ('side' in value || 'space' in value);

const bothSides = {
  transport: v.optional(
    keyedBy(
      recordOf(REGIONS, () => zero),
      isNumber,
    ),
    {},
  ),
  donations: list(v.picklist(DONATIONS)),
  adjustments: list(fields({ label: v.string(), vp: wholeNumber })),
};

const sheetSchema = fields({
  edition: knownEdition,
  id: note(v.pipe(v.string(), v.nonEmpty())),
  name: note(v.string()),
  createdAt: dateNote,
  updatedAt: dateNote,
  you: part({
    track: upTo(MAX_AMOUNT),
    money: upTo(MAX_AMOUNT),
    goods: upTo(MAX_AMOUNT),
    standing: upTo(EMPLOYEES),
    actionChoiceTile: flag,
    departments: list(fields({ id: count, cell: v.picklist(CELLS), staffed: flag })),
    tabs: v.optional(
      keyedBy(
        recordOf(PROJECTS, () => tab),
        isTab,
      ),
      {},
    ),
    projects: list(fields({ city: v.string(), project: v.picklist(PROJECTS) })),
    ...bothSides,
  }),
  andrew: part({ cards: list(count), departments: zero, cities: list(v.string()), ...bothSides }),
});

function firstRepeat<T>(items: readonly T[]): T | undefined {
  const seen = new Set<T>();
  return items.find((item) => seen.size === seen.add(item).size);
}

/** The first thing on a sheet that cannot exist. A sheet may be partial, so its parts are not compared. */
export function sheetFault(sheet: Sheet): string | null {
  const { you, andrew } = sheet;
  const edition = editionOf(sheet);

  for (const { id, cell } of you.departments) {
    if (!edition.departmentById.has(id)) return `There is no Department ${id}.`;
    const starting = edition.company.find((room) => room.cell === cell);
    if (starting) return `Department ${id} cannot be in ${cell}: ${starting.name} is there from the start.`;
  }
  const twin = firstRepeat(you.departments.map(({ id }) => id));
  if (twin) return `Department ${twin} is listed twice.`;
  const shared = firstRepeat(you.departments.map(({ cell }) => cell));
  if (shared) return `Two Departments are in ${shared}.`;

  for (const project of PROJECTS) {
    const { side, space } = you.tabs[project];
    if (!edition.tabs[project][side][space])
      return `The ${PROJECT_NAMES[project]} tab has no space ${space}.`;
  }
  for (const { transport, donations } of [you, andrew]) {
    const beyond = REGIONS.find((region) => !edition.tracks[region][transport[region]]);
    if (beyond) return `The ${REGION_NAMES[beyond]} track has no space ${transport[beyond]}.`;
    const repeated = firstRepeat(donations);
    if (repeated) return `The donation ${donationName(repeated)} is listed twice for one side.`;
  }

  const disks = new Map<string, number>();
  for (const id of [...you.projects.map(({ city }) => city), ...andrew.cities]) {
    const city = edition.cityById.get(id);
    if (!city) return `There is no city "${id.slice(0, 40)}".`;
    const held = (disks.get(id) ?? 0) + 1;
    if (held > city.sites.length) return `${city.name} has more disks than sites (${city.sites.length}).`;
    disks.set(id, held);
  }

  if (andrew.cards.length > edition.vpCards.length)
    return `Andrew has only ${edition.vpCards.length} piles of cards.`;
  return andrew.cards.reduce((sum, pile) => sum + pile, 0) > ROUNDS
    ? `Andrew has only ${ROUNDS} cards.`
    : null;
}

/** Checks a parsed score sheet, and fills in what it leaves out. */
export function readSheet(input: unknown): Result<SheetRecord> {
  const header = checkHeader(input, 'carnegie-sheet');
  if (!header.ok) return header;
  const parsed = parse(sheetSchema, input);
  if (!parsed.ok) return parsed;
  const fault = sheetFault(parsed.value);
  return fault ? refuse(fault) : accept({ kind: 'carnegie-sheet', version: FORMAT_VERSION, ...parsed.value });
}
