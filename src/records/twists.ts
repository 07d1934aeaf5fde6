/** A game's twists. Nothing inside them is ignored, since a misspelt key would change a game unnoticed. */
import * as v from 'valibot';
import {
  editionOf,
  LATEST_EDITION,
  PROJECTS,
  SIDES,
  TWIST_LIMITS as LIMITS,
  type FigureSource,
  type Twist,
  type Twists,
} from '../engine';
import { departmentsFault } from './departments';
import { pruned, someOf } from './figures';
import { cell, city, department, donation, PROJECTS_BY_NAME } from './ids';
import type { Problem } from './problems';
import { accept, refuse, type Result } from './result';
import { between, exactFields, listOf, neverFalling, oneOf, parse } from './schema';

const VP_CARDS = editionOf({ edition: LATEST_EDITION }).vpCards.length;

const within = ({ least, most }: { least: number; most: number }) => between(least, most);

/** A twist that is off is left out, so that equal twists are written alike. */
const unlessOff = <S extends v.GenericSchema>(schema: S, isOff: (value: v.InferOutput<S>) => boolean) =>
  v.optional(
    v.pipe(
      schema,
      v.transform((value) => (isOff(value) ? undefined : value)),
    ),
  );

const change = (limits: { least: number; most: number }) => unlessOff(within(limits), (by) => by === 0);
const some = <S extends v.GenericSchema>(item: S, { most }: { most: number }) =>
  unlessOff(listOf(item, 0, most), (list) => list.length === 0);

export const twistsSchema = v.optional(
  v.pipe(
    exactFields({
      andrewCards: v.optional(v.pipe(listOf(within(LIMITS.andrewCards), VP_CARDS, VP_CARDS), neverFalling)),
      andrewTile: v.optional(within(LIMITS.andrewTile)),
      andrewNetwork: unlessOff(v.boolean(), (on) => !on),
      departments: some(exactFields({ id: department, cell }), LIMITS.departments),
      closedCities: some(city, LIMITS.closedCities),
      closedDonations: some(donation, LIMITS.closedDonations),
      andrewOpening: some(city, LIMITS.andrewOpening),
      money: change(LIMITS.money),
      goods: change(LIMITS.goods),
      sides: v.optional(someOf(PROJECTS, oneOf(SIDES), PROJECTS_BY_NAME)),
      donationSurcharge: v.optional(within(LIMITS.donationSurcharge)),
    } satisfies Record<Twist, v.GenericSchema>),
    v.transform((twists) => pruned(twists) as Twists | undefined),
  ),
);

/** The first thing in well-formed twists that the game's edition and box have no place for. */
export function twistsFault(game: FigureSource): Problem | null {
  if (!game.twists) return null;
  const { departments = [], closedCities = [], andrewOpening = [] } = game.twists;
  const edition = editionOf(game);
  const unknown = [...closedCities, ...andrewOpening].find((id) => !edition.cityById.has(id));
  return unknown === undefined
    ? departmentsFault(edition, departments)
    : { code: 'noSuchCity', city: unknown };
}

/** Twists on their own, to lay over an edition and a box. They are undefined if all are off. */
export function readTwists(twists: unknown, game: FigureSource): Result<Twists | undefined> {
  const parsed = parse(v.object({ twists: twistsSchema }), { twists });
  if (!parsed.ok) return parsed;
  const fault = twistsFault({ ...game, twists: parsed.value.twists });
  return fault ? refuse(fault) : accept(parsed.value.twists);
}
