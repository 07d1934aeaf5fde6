/** The figures that a sheet may give in place of its pieces. */
import * as v from 'valibot';
import {
  ALL_ANDREW_LINES,
  DONATION_LIMIT,
  DONATIONS,
  editionOf,
  untypedCounted,
  YOUR_TYPED_LINES,
  hasTyped,
  type AndrewTyped,
  type Sheet,
  type YourTyped,
} from '../engine';
import { pruned, someOf } from './figures';
import { DONATIONS_BY_NAME } from './ids';
import { between, exactFields } from './schema';

export const MAX_TYPED = 999;

const total = between(0, MAX_TYPED);

export const yourTypedSchema = v.optional(
  v.pipe(
    exactFields({
      lines: v.optional(someOf(YOUR_TYPED_LINES, total)),
      counts: v.optional(someOf(DONATIONS, total, DONATIONS_BY_NAME)),
      limit: v.optional(between(DONATION_LIMIT, MAX_TYPED)),
    }),
    v.transform((typed) => pruned(typed) as YourTyped | undefined),
  ),
);

export const andrewTypedSchema = v.optional(
  v.pipe(
    exactFields({ lines: v.optional(someOf(ALL_ANDREW_LINES, total)) }),
    v.transform((typed) => pruned(typed) as AndrewTyped | undefined),
  ),
);

/** Whether a reader that knows neither `typed` nor `untyped` would score the sheet wrongly. */
export function needsTotalsReader(sheet: Sheet): boolean {
  const { you, andrew } = sheet;
  const lacksType = [...you.donations, ...andrew.donations].some(
    (donation) => untypedCounted(editionOf(sheet), you, donation).length > 0,
  );
  return lacksType || hasTyped(sheet);
}
