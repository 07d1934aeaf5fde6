/** Figures from every corner of what the format allows, far from any real box. */
import { expect, test } from 'vitest';
import { hintFor } from '../../src/coach';
import {
  ACTIONS,
  CELLS,
  CITY_SIZES,
  DONATIONS,
  editionOf,
  LEVELS,
  PROJECTS,
  randomFrom,
  recordOf,
  reduce,
  REGIONS,
  scoreSheet,
  scoreTable,
  sheetOf,
  SIDES,
  viewOf,
} from '../../src/engine';
import { nearMisses } from '../../src/engine/scoring/near';
import { tableOf } from '../../src/engine/scoring/rebuild';
import { newRecord, readFigures, readSheet, TILE_KINDS } from '../../src/records';
import { packGame, unpackGame } from '../../src/records/link';
import { eventWords } from '../../src/words';
import { hintWords } from '../../src/words/coach/hint';
import { itemWords } from '../../src/words/items';
import { missWords } from '../../src/words/near';
import { describePiece } from '../../src/words/table/describe';
import { biasedGame, turnsOf } from '../support/biased';

const GAMES = 8;
const printed = editionOf({ edition: 1 });

function oddFigures(random) {
  const one = (list) => list[random(list.length)];
  const upTo = (most) => one([1, most, 1 + random(most)]);
  const some = (entries) => Object.fromEntries(entries.filter(() => random(2)));
  // A list may name a thing twice.
  const list = (items) => Array.from({ length: upTo(4) }, () => one(items));
  const cells = [...CELLS];
  const room = ({ id }) => ({
    cell: cells.splice(random(cells.length), 1)[0],
    ...(id !== 'lobby' && { stations: Array.from({ length: upTo(3) }, () => upTo(10) - 1) }),
  });
  const project = () => ({
    project: true,
    ...some([
      ['income', some(['money', 'goods', 'vp', 'employees'].map((kind) => [kind, upTo(12)]))],
      ['orMoney', upTo(12)],
    ]),
  });
  const side = (projects) =>
    Array.from({ length: 6 }, (_, space) => ({
      cost: one([1, 1, 2, upTo(12)]),
      ...(space < projects ? project() : { [one(['vp', 'donationCap'])]: upTo(12) }),
    }));
  const lists = {
    projects: { types: PROJECTS, regions: REGIONS, sizes: CITY_SIZES },
    departments: { types: ACTIONS, rows: [1, 2, 3, 4] },
    tracks: { levels: LEVELS },
  };
  const tile = (per) => ({
    name: one(['x', '{vp} <b>$&</b>', 'W'.repeat(40), '🎩'.repeat(40)]),
    vp: upTo(12),
    per,
    ...some(Object.entries(lists[per] ?? {}).map(([key, items]) => [key, list(items)])),
  });
  return {
    company: Object.fromEntries(printed.company.map((each) => [each.id, room(each)])),
    tabs: recordOf(PROJECTS, () => recordOf(SIDES, () => side(upTo(7) - 1))),
    cities: some(printed.cities.map(({ id }) => [id, { vp: random(4) }])),
    donations: recordOf(DONATIONS, () => tile(one(TILE_KINDS))),
  };
}

/** The lines that figures change, counted from the format's own tables without the engine. */
function linesByHand({ figures, you, andrew }) {
  const city = (id) => ({ ...printed.cityById.get(id), ...figures.cities?.[id] });
  const count = (things, rule) =>
    things.filter((thing) => Object.keys(thing).every((list) => rule[list]?.includes(thing[list]) ?? true))
      .length;
  const projects = you.projects.map(({ city: id, project }) => ({
    types: project,
    regions: city(id).region,
    sizes: city(id).size,
  }));
  const departments = [
    ...printed.company.flatMap(({ id, type }) => (type ? { type, cell: figures.company[id].cell } : [])),
    ...you.departments.map(({ id, cell }) => ({ type: printed.departments[id - 1].type, cell })),
  ].map(({ type, cell }) => ({ types: type, rows: Number(cell[1]) }));
  const tracks = REGIONS.map((region) => ({ levels: printed.tracks[region][you.transport[region]].level }));
  const timesOf = (rule) =>
    ({
      projects: count(projects, rule),
      departments: count(departments, rule),
      tracks: count(tracks, rule),
      regions: new Set(projects.map(({ regions }) => regions)).size,
      standing: you.standing,
      missions: you.missions ?? 0,
      donations: you.donations.length,
      once: 1,
    })[rule.per];
  const sum = (list, valueOf) => list.reduce((total, each) => total + (valueOf(each) ?? 0), 0);
  const revealed = PROJECTS.flatMap((project) =>
    figures.tabs[project][you.tabs[project].side].slice(0, you.tabs[project].space),
  );
  const donated = ({ donations }, limit) =>
    sum(donations, (id) => Math.min(limit, figures.donations[id].vp * timesOf(figures.donations[id])));
  return {
    you: {
      lines: {
        tabs: sum(revealed, ({ vp }) => vp),
        cities: sum(you.projects, (built) => city(built.city).vp),
        donations: donated(you, 12 + sum(revealed, ({ donationCap }) => donationCap)),
      },
    },
    andrew: { lines: { cities: sum(andrew.cities, (id) => city(id).vp), donations: donated(andrew, 12) } },
  };
}

const BROKEN = /undefined|NaN|\[object/;

test.each(Array.from({ length: GAMES }, (_, game) => game))(
  'game %i with odd figures replays, scores and is told rightly',
  async (game) => {
    const seed = `odd-${game}`;
    const read = readFigures(oddFigures(randomFrom(seed)));
    expect(read.error).toBeUndefined();
    const options = { newBeginning: game % 2 === 0 };
    const played = biasedGame({ seed, pool: 'open', options, figures: read.value });
    const { state } = (await unpackGame(await packGame(newRecord(played.setup, {}, played.moves)))).value;
    const turns = [...turnsOf(played)];
    expect(state).toEqual(turns.at(-1).after);

    const file = JSON.stringify({ kind: 'carnegie-sheet', version: 2, ...sheetOf(state) });
    const sheet = readSheet(JSON.parse(file)).value;
    const score = scoreSheet(sheet);
    expect(score).toMatchObject(linesByHand(sheet));
    expect(score).toEqual(scoreTable(state));

    const { before } = turns[(game * 37) % turns.length];
    const hint = hintFor(viewOf(before), { effort: 1 });
    expect(reduce(before, hint.move).ok).toBe(true);

    const said = [
      turns.map(({ after, events }) => events.map((event) => eventWords(after, event))),
      [...score.you.items, ...score.andrew.items].map((item) => itemWords(sheet, item)),
      nearMisses(tableOf(sheet), sheet).map((miss) => missWords(sheet, score, miss)),
      DONATIONS.map((id) => describePiece(state, ['donation', id])),
      PROJECTS.map((project) => describePiece(state, ['tab', project, 1])),
      hintWords(before, hint),
    ];
    expect(JSON.stringify(said)).not.toMatch(BROKEN);
  },
);
