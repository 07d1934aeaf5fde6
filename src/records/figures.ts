/** An owner's figures. Nothing inside them is ignored, since a misspelt key would change a game unnoticed. */
import * as v from 'valibot';
import {
  CITY_SIZES,
  DONATIONS,
  editionOf,
  LATEST_EDITION,
  LEVELS,
  PROJECTS,
  recordOf,
  SIDES,
  type BoxFigures,
  type FigureSource,
  type TabSpace,
} from '../engine';
import { action, cell as anyCell, DONATIONS_BY_NAME, project, PROJECTS_BY_NAME, region } from './ids';
import type { Problem } from './problems';
import { refuse, type Result } from './result';
import { between, exactFields, fields, listOf, oneOf, parse, text } from './schema';
import { fieldOf, isObject, type OtherNames } from './spelling';

export const FIGURE_LIMITS = {
  stations: 3,
  stationCost: 9,
  tabSpaces: 6,
  /** Any number on a tab or a tile. */
  figure: 12,
  cityVp: 3,
  tileName: 40,
} as const;

const figure = between(1, FIGURE_LIMITS.figure);
/** An object with any of these keys, and no other. */
export const someOf = <K extends string, S extends v.GenericSchema>(
  keys: readonly K[],
  schema: S,
  names?: OtherNames<K>,
) =>
  exactFields(
    recordOf(keys, () => v.optional(schema)),
    names,
  );

const cell = v.optional(anyCell);
const room = exactFields({
  cell,
  stations: v.optional(listOf(between(0, FIGURE_LIMITS.stationCost), 1, FIGURE_LIMITS.stations)),
});

const tabSpace = exactFields({
  cost: figure,
  project: v.optional(v.boolean()),
  income: v.optional(someOf(['money', 'goods', 'vp', 'employees'], figure)),
  orMoney: v.optional(figure),
  vp: v.optional(figure),
  donationCap: v.optional(figure),
});

const narrowedTo = <S extends v.GenericSchema>(item: S) => v.optional(listOf(item, 1));

/** The lists that each kind of tile may have. */
const TILE_LISTS = {
  projects: { types: narrowedTo(project), regions: narrowedTo(region), sizes: narrowedTo(oneOf(CITY_SIZES)) },
  departments: { types: narrowedTo(action), rows: narrowedTo(oneOf([1, 2, 3, 4])) },
  tracks: { levels: narrowedTo(oneOf(LEVELS)) },
  regions: {},
  standing: {},
  missions: {},
  donations: {},
  once: {},
};
export const TILE_KINDS = Object.keys(TILE_LISTS) as (keyof typeof TILE_LISTS)[];

const tileHead = { name: text(1, FIGURE_LIMITS.tileName), vp: figure, per: oneOf(TILE_KINDS) };
export const tileSchema = v.lazy((input) => {
  const per = v.safeParse(tileHead.per, fieldOf(input, 'per'));
  return per.success ? exactFields({ ...tileHead, ...TILE_LISTS[per.output] }) : fields(tileHead);
});

const { company, cities } = editionOf({ edition: LATEST_EDITION });

/** Parts that say nothing are left out, so that equal figures are written alike. */
export function pruned(value: unknown): unknown {
  if (!isObject(value)) return value;
  const said = Object.entries(value).flatMap(([key, part]) => {
    const kept = pruned(part);
    return kept === undefined ? [] : [[key, kept]];
  });
  return said.length > 0 ? Object.fromEntries(said) : undefined;
}

export const figuresSchema = v.optional(
  v.pipe(
    exactFields({
      company: v.optional(
        exactFields(
          Object.fromEntries(
            company.map(({ id }) => [id, v.optional(id === 'lobby' ? exactFields({ cell }) : room)]),
          ),
          company.map(({ name, id }) => [name, id]),
        ),
      ),
      tabs: v.optional(
        someOf(
          PROJECTS,
          someOf(SIDES, listOf(tabSpace, FIGURE_LIMITS.tabSpaces, FIGURE_LIMITS.tabSpaces)),
          PROJECTS_BY_NAME,
        ),
      ),
      cities: v.optional(
        someOf(
          cities.map(({ id }) => id),
          exactFields({ vp: v.optional(between(0, FIGURE_LIMITS.cityVp)) }),
        ),
      ),
      donations: v.optional(someOf(DONATIONS, tileSchema, DONATIONS_BY_NAME)),
    }),
    v.transform((figures) => pruned(figures) as BoxFigures | undefined),
  ),
);

function spaceFault({ project, income, orMoney, vp, donationCap }: TabSpace, before?: TabSpace) {
  if ([project, vp, donationCap].filter(Boolean).length !== 1) return 'spaceNotOneThing';
  if (!project) return income || orMoney ? 'incomeWithoutProject' : null;
  return before && !before.project ? 'projectNotFirst' : null;
}

/** The first thing in well-formed figures that no box could show. */
export function figuresFault(game: FigureSource): Problem | null {
  if (!game.figures) return null;
  const rooms = editionOf(game).company;
  for (const room of rooms) {
    const other = rooms.find(({ cell }) => cell === room.cell);
    if (other && other !== room)
      return { code: 'roomsShareCell', cell: room.cell, rooms: [other.id, room.id] };
  }
  for (const project of PROJECTS)
    for (const side of SIDES) {
      const spaces = game.figures.tabs?.[project]?.[side] ?? [];
      for (const [index, space] of spaces.entries()) {
        const code = spaceFault(space, spaces[index - 1]);
        if (code) return { code, project, side, space: index + 1 };
      }
    }
  return null;
}

/** Figures on their own, to lay over an edition. They are undefined if they say nothing. */
export function readFigures(figures: unknown, edition = LATEST_EDITION): Result<BoxFigures | undefined> {
  const parsed = parse(v.object({ figures: figuresSchema }), { figures });
  if (!parsed.ok) return parsed;
  const fault = figuresFault({ edition, ...parsed.value });
  return fault ? refuse(fault) : { ok: true, value: parsed.value.figures };
}
