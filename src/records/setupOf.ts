/** Apart from the schema, so that the table loads no reader. The compiler holds both to the fields of `Setup`. */
import type { Setup } from '../engine';

type EveryField = { [Field in keyof Required<Setup>]: Setup[Field] };

/** The setup alone, out of anything that holds one, such as a record. */
export function setupOf({ edition, figures, twists, difficulty, pool, options, deal }: Setup): Setup {
  const setup: EveryField = { edition, figures, twists, difficulty, pool, options, deal };
  return Object.fromEntries(Object.entries(setup).filter(([, value]) => value !== undefined)) as EveryField;
}
