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
  START_ROWS,
  workFields,
  type Move,
  type MoveType,
  type Table,
} from '../engine';
import { accept, refuse, type Result } from './result';
import { count, isNumber, isObject, keyedBy, oneOf, parse, wholeNumber } from './schema';

const cell = oneOf(CELLS);
const region = oneOf(REGIONS);
const project = oneOf(PROJECTS);
const action = oneOf(ACTIONS);
const donation = oneOf(DONATIONS);
const worker = { cell, station: count };
const relocation = { from: cell, station: v.optional(count), to: cell };
const site = { city: v.string(), site: count };

const FIELDS: Record<MoveType, v.ObjectEntries> = {
  chooseStart: recordOf(START_ROWS, () => wholeNumber),
  chooseTabs: recordOf(PROJECTS, () => oneOf(SIDES)),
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
  activate: { ...worker, pay: v.optional(oneOf(['premium', 'flat'])) },
  sellGoods: { count },
  done: {},
};

const WORK_FIELDS = {
  mission: v.optional(region),
  take: oneOf(['money', 'goods', 'moves']),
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
  if (!isObject(input)) return refuse({ code: 'moveNotObject' });
  const { type } = input;
  if (typeof type !== 'string') return refuse({ code: 'moveWithoutType' });
  if (!Object.hasOwn(FIELDS, type)) return refuse({ code: 'noSuchMoveType', type });
  const parsed = parse(v.object({ ...FIELDS[type as MoveType], ...situationalFields(table, input) }), input);
  if (!parsed.ok) return parsed;
  const move = { type, ...parsed.value } as Move;
  if ('city' in move && !editionOf(table).cityById.has(move.city))
    return refuse({ code: 'noSuchCity', city: move.city });
  return accept(canonicalMove(table, move));
}
