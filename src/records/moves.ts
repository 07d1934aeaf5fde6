import * as v from 'valibot';
import {
  canonicalMove,
  editionOf,
  effectIn,
  MOVE_TYPES,
  PROJECTS,
  recordOf,
  roomAt,
  SIDES,
  START_ROWS,
  workFields,
  type Move,
  type MoveType,
  type Table,
} from '../engine';
import { action, cell, city, department, donation, project, PROJECTS_BY_NAME, region } from './ids';
import { accept, refuse, type Result } from './result';
import { count, fields, isNumber, oneOf, parse, wholeNumber } from './schema';
import { fieldOf, isObject, speller } from './spelling';

const worker = { cell, station: count };
const relocation = { from: cell, station: v.optional(count), to: cell };
const site = { city, site: count };

const FIELDS: Record<MoveType, v.ObjectEntries> = {
  chooseStart: recordOf(START_ROWS, () => wholeNumber),
  chooseTabs: recordOf(PROJECTS, () => oneOf(SIDES)),
  placeHousing: site,
  reserve: { department },
  chooseAction: { action },
  switchAction: { action },
  takeIncome: {
    employees: count,
    cash: v.optional(
      fields(
        recordOf(PROJECTS, () => v.optional(count)),
        { names: PROJECTS_BY_NAME, looksMeant: isNumber },
      ),
    ),
    space: v.optional(count),
  },
  donate: { donation },
  move: relocation,
  jump: relocation,
  work: worker,
  buildDepartment: { ...worker, department, at: cell },
  buildProject: { ...worker, project, ...site },
  copyDonation: { ...worker, mission: region, donation },
  advanceTab: { project },
  advanceTrack: { region },
  activate: { ...worker, pay: v.optional(oneOf(['premium', 'flat'])) },
  sellGoods: { count },
  done: {},
};

const SITUATIONAL_FIELDS = {
  mission: v.optional(region),
  take: oneOf(['money', 'goods', 'moves']),
  region,
  count,
  space: v.optional(count),
};
type SituationalField = keyof typeof SITUATIONAL_FIELDS;

/** Which further fields apply depends on the table. One that does not apply is ignored, whatever it holds. */
function situationalFields(table: Table, type: MoveType, input: unknown): readonly SituationalField[] {
  if (type === 'work') {
    const at = v.safeParse(cell, fieldOf(input, 'cell'));
    return at.success ? workFields(effectIn(roomAt(table, at.output))) : [];
  }
  if (type !== 'buildProject') return [];
  const at = v.safeParse(city, fieldOf(input, 'city'));
  return at.success && editionOf(table).cityById.get(at.output)?.paysTransport ? ['space'] : [];
}

const schemas = new Map<string, v.GenericSchema<unknown, object>>();

/** A library has a million moves, in a few dozen shapes. */
function schemaFor(type: MoveType, further: readonly SituationalField[]) {
  const key = `${type} ${further.join()}`;
  const schema =
    schemas.get(key) ??
    fields({
      type: v.unknown(),
      ...FIELDS[type],
      ...recordOf(further, (field) => SITUATIONAL_FIELDS[field]),
    });
  schemas.set(key, schema);
  return schema;
}

const spellType = speller(MOVE_TYPES);

/** A well-formed move, in its canonical form. Whether it is legal is for the engine to say. */
export function readMove(table: Table, input: unknown): Result<Move> {
  if (!isObject(input)) return refuse({ code: 'moveNotObject' });
  const written = fieldOf(input, 'type');
  if (typeof written !== 'string') return refuse({ code: 'moveWithoutType' });
  const type = spellType(written);
  if (!type) return refuse({ code: 'noSuchMoveType', type: written });
  const parsed = parse(schemaFor(type, situationalFields(table, type, input)), input);
  if (!parsed.ok) return parsed;
  const move = { ...parsed.value, type } as Move;
  if ('city' in move && !editionOf(table).cityById.has(move.city))
    return refuse({ code: 'noSuchCity', city: move.city });
  return accept(canonicalMove(table, move));
}
