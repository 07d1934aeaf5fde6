import * as v from 'valibot';
import {
  ACTIONS,
  canonicalMove,
  CELLS,
  DONATIONS,
  editionOf,
  effectIn,
  PROJECTS,
  recordOf,
  REGIONS,
  roomAt,
  SIDES,
  workFields,
  type Move,
  type MoveType,
  type Table,
} from '../engine';
import { accept, count, isNumber, isObject, keyedBy, parse, refuse, type Result } from './result';

const cell = v.picklist(CELLS);
const region = v.picklist(REGIONS);
const project = v.picklist(PROJECTS);
const action = v.picklist(ACTIONS);
const donation = v.picklist(DONATIONS);
const worker = { cell, station: count };
const relocation = { from: cell, station: v.optional(count), to: cell };
const site = { city: v.string(), site: count };

const FIELDS: Record<MoveType, v.ObjectEntries> = {
  chooseTabs: recordOf(PROJECTS, () => v.picklist(SIDES)),
  placeHousing: site,
  reserve: { department: count },
  chooseAction: { action },
  switchAction: { action },
  takeIncome: {
    employees: count,
    cash: v.optional(
      keyedBy(
        recordOf(PROJECTS, () => v.optional(count)),
        isNumber,
      ),
    ),
    space: v.optional(count),
  },
  donate: { donation },
  move: relocation,
  jump: relocation,
  work: worker,
  buildDepartment: { ...worker, department: count, at: cell },
  buildProject: { ...worker, project, ...site },
  copyDonation: { ...worker, mission: region, donation },
  advanceTab: { project },
  advanceTrack: { region },
  activate: { ...worker, pay: v.optional(v.picklist(['premium', 'flat'])) },
  sellGoods: { count },
  done: {},
};

const WORK_FIELDS = {
  mission: v.optional(region),
  take: v.picklist(['money', 'goods', 'moves']),
  region,
  count,
};

/** Which further fields apply depends on the table. One that does not apply is ignored, whatever it holds. */
function situationalFields(table: Table, input: Record<string, unknown>): v.ObjectEntries {
  if (input.type === 'work' && v.is(cell, input.cell)) {
    return Object.fromEntries(
      workFields(effectIn(roomAt(table, input.cell))).map((field) => [field, WORK_FIELDS[field]]),
    );
  }
  const pays =
    input.type === 'buildProject' &&
    typeof input.city === 'string' &&
    editionOf(table).cityById.get(input.city)?.paysTransport;
  return pays ? { space: v.optional(count) } : {};
}

/** A well-formed move, in its canonical form. Whether it is legal is for the engine to say. */
export function readMove(table: Table, input: unknown): Result<Move> {
  if (!isObject(input)) return refuse('A move must be an object with a "type".');
  const { type } = input;
  if (typeof type !== 'string') return refuse('A move needs a "type".');
  if (!Object.hasOwn(FIELDS, type)) return refuse(`There is no move of the type "${type.slice(0, 40)}".`);
  const parsed = parse(v.object({ ...FIELDS[type as MoveType], ...situationalFields(table, input) }), input);
  if (!parsed.ok) return parsed;
  const move = { type, ...parsed.value } as Move;
  if ('city' in move && !editionOf(table).cityById.has(move.city))
    return refuse(`There is no city "${move.city.slice(0, 40)}".`);
  return accept(canonicalMove(table, move));
}
