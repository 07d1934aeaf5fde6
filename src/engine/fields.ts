/**
 * `T` with no field left out, though an optional one may hold `undefined`. Code that copies fields one by one
 * builds this, so that it stops compiling when `T` gains another.
 */
export type EveryField<T> = { [Field in keyof Required<T>]: T[Field] };

export const definedIn = <T extends object>(value: T): T =>
  Object.fromEntries(Object.entries(value).filter(([, field]) => field !== undefined)) as T;
