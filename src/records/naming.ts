/** What a game or a sheet is called. Only a player's own words are stored as text; the app's are codes. */

/** Each of the first six stands for a whole name. The others are added to whatever name there is. */
export const NAME_TAGS = [
  'daily',
  'sharedDeal',
  'guided',
  'coach',
  'chapter',
  'weekly',
  'practice',
  'fromTab',
  'fromFile',
] as const;
export type NameTag = (typeof NAME_TAGS)[number];

/** The two always change together. */
export interface Naming {
  name?: string;
  nameTags?: NameTag[];
}

export const namingOf = ({ name, nameTags }: Naming): Naming => ({ name, nameTags });

export const isNamed = ({ name, nameTags }: Naming): boolean => Boolean(name?.trim() || nameTags?.length);

/** The notes that name something made from `original`, such as a copy of it. */
export const tagged = (original: Naming, tag: NameTag): Naming => ({
  name: original.name,
  nameTags: NAME_TAGS.filter((each) => each === tag || original.nameTags?.includes(each)),
});

/** A record or a library's row. A deal of the day is dated by a record's `seed`, or a row's `day`. */
export type Named = Naming & { seed?: string; day?: string; chapter?: string };

/** One language's words for each tag, given the name so far. */
export type TagWording = Record<NameTag, (name: string | undefined, day: string) => string>;

/** Shared by everyone on that date, so its form never changes. */
export const seedOfDay = (day: string): string => `day-${day}`;

export const dayOfSeed = (seed = ''): string | undefined => /^day-(\d{4}-\d\d-\d\d)$/.exec(seed)?.[1];

export function wordedName(named: Named, wording: TagWording): string | undefined {
  const { name, nameTags = [], seed, day = dayOfSeed(seed) ?? '' } = named;
  return nameTags.reduce((soFar: string | undefined, tag) => wording[tag](soFar, day), name || undefined);
}
