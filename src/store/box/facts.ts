/** A box as a set of separate facts, so that two boxes can be merged and one change taken back. */
import type { BoxFigures, Cell, CityId, DonationId, DonationTile, TabSpace } from '../../engine';
import { EMPTY_BOX, readBox, type Box } from '../../records/box';
import { pruned } from '../../records/figures';
import { fingerprint } from '../../records/identity';
import type { Result } from '../../records/result';
import {
  assumedSpaces,
  spaceKey,
  spacesOf,
  TAB_SIDES,
  withSide,
  type RoomId,
  type TabSide,
} from './corrections';

/** One thing that an owner has said: `value` is what they say, and the other fields what they say it of. */
export type Fact =
  | { kind: 'cell'; room: RoomId; value: Cell }
  | { kind: 'stations'; room: RoomId; value: readonly number[] }
  | { kind: 'space'; tab: TabSide; space: number; value: TabSpace }
  | { kind: 'city'; city: CityId; value: number }
  | { kind: 'tile'; tile: DonationTile; value: true }
  | { kind: 'laid'; donation: DonationId; value: DonationTile };

/** Two facts with one subject agree, or contradict each other. */
export const subjectOf = ({ value, ...subject }: Fact): string => fingerprint(subject);

export const isSameFact = (a?: Fact, b?: Fact): boolean => fingerprint([a]) === fingerprint([b]);

export const bySubject = (facts: readonly Fact[]): Map<string, Fact> =>
  new Map(facts.map((fact) => [subjectOf(fact), fact]));

const entriesOf = <Key extends string, Value>(record: Partial<Record<Key, Value>> = {}) =>
  Object.entries(record) as [Key, Value][];

/** A space that was confirmed is a fact too: it is as the app has it. */
function spaceFacts(box: Box, tab: TabSide): Fact[] {
  const whole = box.figures?.tabs?.[tab.project]?.[tab.side];
  return (whole ?? spacesOf(EMPTY_BOX, tab)).flatMap((value, index): Fact[] =>
    whole || box.confirmed.includes(spaceKey(tab, index + 1))
      ? [{ kind: 'space', tab, space: index + 1, value: pruned(value) as TabSpace }]
      : [],
  );
}

/** The box must have passed `readBox`. */
export function factsOf(box: Box): Fact[] {
  const { company, cities, donations } = box.figures ?? {};
  return [
    ...entriesOf(company).flatMap(([room, { cell, stations }]): Fact[] => [
      ...(cell ? [{ kind: 'cell', room, value: cell } as const] : []),
      ...(stations ? [{ kind: 'stations', room, value: stations } as const] : []),
    ]),
    ...TAB_SIDES.flatMap((tab) => spaceFacts(box, tab)),
    ...entriesOf(cities).flatMap(([city, { vp }]): Fact[] =>
      vp === undefined ? [] : [{ kind: 'city', city, value: vp }],
    ),
    ...box.tiles.map((tile): Fact => ({ kind: 'tile', tile, value: true })),
    ...entriesOf(donations).map(([donation, value]): Fact => ({ kind: 'laid', donation, value })),
  ];
}

/** `figures` holds a side whole or not at all, so a few spaces that are as the app has them are only `confirmed`. */
function withSpaces(box: Box, tab: TabSide, facts: readonly Fact[]): Box {
  const said = new Map<number, TabSpace>();
  for (const fact of facts)
    if (fact.kind === 'space' && fact.tab.project === tab.project && fact.tab.side === tab.side)
      said.set(fact.space, fact.value);
  if (said.size === 0) return box;
  const printed = spacesOf(EMPTY_BOX, tab);
  const spaces = printed.map((space, index) => said.get(index + 1) ?? space);
  const assumed = assumedSpaces(EMPTY_BOX, tab);
  const corrected = fingerprint(spaces.map(pruned)) !== fingerprint(printed.map(pruned));
  if (corrected || assumed.every((space) => said.has(space))) return withSide(box, tab, spaces);
  const confirmed = assumed.filter((space) => said.has(space)).map((space) => spaceKey(tab, space));
  return { ...box, confirmed: [...box.confirmed, ...confirmed] };
}

const tileOrder = (tile: DonationTile): string => `${tile.name.toLowerCase()} ${fingerprint(tile)}`;

/** The box of these facts, whatever their order, or why no box could be so. Of two on one subject the later counts. */
export function boxOf(facts: readonly Fact[]): Result<Box> {
  const [company, cities, donations]: [
    NonNullable<BoxFigures['company']>,
    NonNullable<BoxFigures['cities']>,
    NonNullable<BoxFigures['donations']>,
  ] = [{}, {}, {}];
  const tiles: DonationTile[] = [];
  for (const fact of facts) {
    if (fact.kind === 'cell' || fact.kind === 'stations')
      company[fact.room] = { ...company[fact.room], [fact.kind]: fact.value };
    if (fact.kind === 'city') cities[fact.city] = { vp: fact.value };
    if (fact.kind === 'laid') donations[fact.donation] = fact.value;
    if (fact.kind === 'tile') tiles.push(fact.tile);
  }
  tiles.sort((a, b) => (tileOrder(a) < tileOrder(b) ? -1 : 1));
  const withoutTabs: Box = { figures: { company, cities, donations }, tiles, confirmed: [] };
  return readBox(TAB_SIDES.reduce((box, tab) => withSpaces(box, tab, facts), withoutTabs));
}

/** Facts to take out of a box, and facts to put in. */
export interface BoxChange {
  from: Fact[];
  to: Fact[];
}

export const isNoChange = ({ from, to }: BoxChange): boolean => from.length + to.length === 0;

/** Those of `facts` that `others` lack or contradict. */
export function notAmong(facts: readonly Fact[], others: readonly Fact[]): Fact[] {
  const known = bySubject(others);
  return facts.filter((fact) => !isSameFact(fact, known.get(subjectOf(fact))));
}

export function changeBetween(before: Box, after: Box): BoxChange {
  const [old, next] = [factsOf(before), factsOf(after)];
  return { from: notAmong(old, next), to: notAmong(next, old) };
}

/** Leaves alone every fact that the change does not name. */
export const withChange = (box: Box, { from, to }: BoxChange): Result<Box> =>
  boxOf([...notAmong(factsOf(box), from), ...to]);

/** The change that takes one back, but for any part of it that has been changed again since. */
export function undoing({ from, to }: BoxChange, box: Box): BoxChange {
  const [now, made] = [bySubject(factsOf(box)), bySubject(to)];
  const stands = (fact: Fact) => isSameFact(now.get(subjectOf(fact)), made.get(subjectOf(fact)));
  return { from: to.filter(stands), to: from.filter(stands) };
}
