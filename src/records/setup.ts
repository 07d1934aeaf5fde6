/** The one schema of a setup. Records and links both read theirs with it. */
import * as v from 'valibot';
import { dealFault, DIFFICULTIES, POOLS, recordOf, TABLE_RULES, type Setup } from '../engine';
import { figuresFault, figuresSchema } from './figures';
import { card, department, timelineTile } from './ids';
import { refuse, type Result } from './result';
import { fields, definedIn, knownEdition, oneOf, parse } from './schema';

const SETUP_FIELDS = {
  edition: knownEdition,
  figures: figuresSchema,
  difficulty: oneOf(DIFFICULTIES),
  pool: oneOf(POOLS),
  options: v.optional(
    v.pipe(fields(recordOf(TABLE_RULES, () => v.optional(v.boolean()))), v.transform(definedIn)),
    {},
  ),
  deal: fields({
    timeline: v.array(timelineTile),
    departments: v.array(department),
    neutralCards: v.array(card),
    deck: v.array(card),
  }),
} satisfies { [Field in keyof Setup]-?: v.GenericSchema<unknown, Setup[Field]> };

const setupSchema = fields(SETUP_FIELDS);

/** A setup that `startGame` can take. */
export function readSetup(input: unknown): Result<Setup> {
  const setup = parse(setupSchema, input);
  if (!setup.ok) return setup;
  const fault = figuresFault(setup.value);
  if (fault) return refuse(fault);
  const part = dealFault(setup.value);
  return part ? refuse({ code: 'impossibleDeal', part }) : setup;
}
