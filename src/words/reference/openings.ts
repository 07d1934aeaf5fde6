/** Advice on setup and on the tracks. Every figure in it is measured by tools/measure/openings.ts. */
import { plural, t } from '@lingui/core/macro';
import measured from '../../coach/lessons/openings.json';
import { editionOf, must, PROJECTS, REGIONS, type Region } from '../../engine';
import type { Played } from '../../records';
import { amountWords, cityName, departmentName, numberWords, PROJECT_NAMES, REGION_NAMES } from '..';
import { measuredWords, type Measured } from '../measured';
import type { HelpEntry } from './shape';
import worked from './workedGame.json';

/** The start of one of the coach's games. It names its edition, so its positions never change. */
const game = worked as Played;
const KEYWORDS = t({ message: 'advice tips opening setup', context: 'words to search by' });
const CHANGE = t({
  message: 'Change in your lead',
  comment: 'Heads a column of figures such as “+6 ± 3 VP”.',
});

const sides = (): HelpEntry => ({
  title: t`The opening: sides`,
  text: [
    t`Keep Public Infrastructure on side A, though that rests on figures of the side that are assumed. For the other three tabs, the sides are within a few VP of each other, so pick the one that suits your plan.`,
  ],
  table: {
    head: [t`Side B in place of A`, CHANGE],
    rows: PROJECTS.map((project) => [PROJECT_NAMES[project], measuredWords(measured.sideB[project])]),
  },
  example: {
    game,
    moves: 1,
    parts: ['tabs'],
    pieces: [4, 5, 6].map((space) => ['tab', 'public', space]),
    caption: t`Here the coach keeps all four on side A. These three spaces of Public Infrastructure score 15 VP, where side B scores 3 and raises your limit on donations.`,
  },
});

function housing(): HelpEntry {
  const { commonest, mediumCity } = measured.housing;
  const { city: id, percent } = must(commonest[0], 'city');
  const city = cityName(game, id);
  return {
    title: t`The opening: your first Housing`,
    text: [
      t`The coach starts in ${city} in ${percent}% of its games. That city scores 3 VP, and has two connection points where the other major cities have one. Do not fret if it is taken: a medium city costs only a few VP.`,
    ],
    table: {
      head: [t`In place of the coach’s choice`, CHANGE],
      rows: [[t`Any medium city`, measuredWords(mediumCity)]],
    },
    example: {
      game,
      moves: 2,
      parts: ['wholeMap'],
      pieces: [['site', 'san-francisco', 3]],
      caption: t`The free Housing takes San Francisco’s only Housing site, and is the first link of a network.`,
    },
  };
}

function reserve(): HelpEntry {
  const { commonest, anyTile } = measured.reserve;
  const [first, second] = [must(commonest[0], 'tile'), must(commonest[1], 'tile')];
  const [department, percent] = [departmentName(first.department), first.percent];
  const otherDepartment = departmentName(second.department);
  return {
    title: t`The opening: what to reserve`,
    text: [
      t`Reserve a Department that gives study. The coach takes ${department} ${percent}% of the times that it is there, and otherwise looks to ${otherDepartment}. You must build your reserve before any other tile, so pick one that you want early. Each Department’s card says what it is worth.`,
    ],
    table: {
      head: [t`In place of the coach’s choice`, CHANGE],
      rows: [[t`Any tile of the supply`, measuredWords(anyTile)]],
    },
    example: {
      game,
      moves: 2,
      parts: ['supply'],
      pieces: [['tile', 13]],
      caption: t`The coach reserves Advanced Research. One employee there brings 7 study, and then waits on a Mission for an income.`,
    },
  };
}

function staff(): HelpEntry {
  const { standing, anyRoom, noStaff } = measured.staff;
  const [researchers, builders] = [numberWords(standing.research), numberWords(standing.construction)];
  return {
    title: t`The opening: where to put the staff`,
    text: [
      t`Fill Research and Development, and Construction: study brings the disks, and builders place them. The coach ends setup with ${researchers} standing in the first and ${builders} in the second. Of the four choices of setup, this one measures largest.`,
    ],
    table: {
      head: [t`In place of the coach’s choice`, CHANGE],
      rows: [
        [t`Any Departments with room, and standing up all that you can`, measuredWords(anyRoom)],
        [t`Moving nobody, and keeping the money`, measuredWords(noStaff)],
      ],
    },
    example: {
      game,
      moves: 13,
      parts: ['company'],
      pieces: [
        ['room', 'd1'],
        ['room', 'd2'],
      ],
      caption: t`Six moves and $6 leave three standing in each. One of the builders came from Strategic Planning, next door.`,
    },
  };
}

function spaceRow(track: Region, { space, ...step }: Measured & { space: number }): string[] {
  const region = REGION_NAMES[track];
  const income = amountWords(must(editionOf(game).tracks[track][space], 'space').income);
  return [
    t({
      message: `${region}, ${income}`,
      comment: 'A space of a track, by what it pays: "Midwest, 3 study".',
    }),
    numberWords(must(measured.tracks[track].paid[space], 'space')),
    measuredWords(step),
  ];
}

function tracks(): HelpEntry {
  return {
    title: t`Which track spaces to stop on`,
    text: [
      t`Stop on the Midwest’s 3 study and the East’s $4. Each is its track’s first Railroad space, and even a free step beyond it gained nothing that could be measured. The Midwest’s pays more of the coach’s employees than any other space.`,
      t`The South’s $2 and the West’s 1 goods are spaces to pass through. The coach seldom takes income on them, and a free step on to Railroad was a clear gain.`,
    ],
    table: {
      head: [
        t({ message: 'Space', context: 'of a track' }),
        t`Employees paid there in a game`,
        t`A free step further`,
      ],
      rows: REGIONS.flatMap((region) => measured.tracks[region].pushed.map((step) => spaceRow(region, step))),
    },
    example: {
      game,
      moves: game.moves.length,
      parts: ['tracks'],
      pieces: [
        ['track', 'midwest', 2],
        ['mission', 'midwest'],
      ],
      caption: t`Round 7 has income in the Midwest. Three employees wait there, and bring home 9 study: as much as a full Research and Development gives.`,
    },
  };
}

export const openingEntries = (): HelpEntry[] =>
  [sides(), housing(), reserve(), staff(), tracks()].map((entry) => ({ ...entry, keywords: KEYWORDS }));

export function openingMethodWords(): string {
  const { deals } = measured;
  return t`For the opening and the tracks, the coach played ${plural(deals, { one: '# deal', other: '# deals' })} quickly at Expert, once freely and once with each change. A free step was given the first time that its disk ended one of the first ten rounds on that space.`;
}
