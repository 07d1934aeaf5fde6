/** The one schema of a setup. Records and links both read theirs with it. */
import * as v from 'valibot';
import {
  dealFault,
  definedIn,
  DIFFICULTIES,
  legalMoves,
  POOLS,
  recordOf,
  startGame,
  TABLE_RULES,
  type Setup,
} from '../engine';
import { figuresFault, figuresSchema } from './figures';
import { card, department, timelineTile } from './ids';
import { refuse, type Result } from './result';
import { fields, knownEdition, oneOf, parse } from './schema';
import { twistsFault, twistsSchema } from './twists';

const SETUP_FIELDS = {
  edition: knownEdition,
  figures: figuresSchema,
  twists: twistsSchema,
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

/** Closed cities and Andrew's opening can fill every site that your first Housing could take. */
const hasHousingSite = (setup: Setup): boolean =>
  legalMoves({ ...startGame(setup), step: 'housing' }).length > 0;

/** A setup that `startGame` can take. */
export function readSetup(input: unknown): Result<Setup> {
  const setup = parse(setupSchema, input);
  if (!setup.ok) return setup;
  const fault = figuresFault(setup.value) ?? twistsFault(setup.value);
  if (fault) return refuse(fault);
  const part = dealFault(setup.value);
  if (part) return refuse({ code: 'impossibleDeal', part });
  return setup.value.twists && !hasHousingSite(setup.value) ? refuse({ code: 'noHousingSite' }) : setup;
}
