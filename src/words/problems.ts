/** Why a file, a link or a save was refused. */
import { plural, t } from '@lingui/core/macro';
import type { StartingRoom } from '../engine';
import type { Problem, SyntaxSlip } from '../records';
import { cut } from '../records/cut';
import type { ItemPlace } from '../records/library';
import { donationName } from './donations';
import { badValueWords, fieldName } from './fieldProblems';
import { numberWords } from './format';
import { departmentName, PROJECT_NAMES, REGION_NAMES, roundName } from './names';
import { LOBBY_NAME } from './places';
import { DEAL_FAULTS, refusalWords } from './refusals';

const SLIPS: Record<SyntaxSlip, string> = {
  extraComma: t`JSON allows no comma after the last entry.`,
  missingComma: t`A comma is missing before that place.`,
  quotes: t`Keys and text need straight double quotes, "like this".`,
  comment: t`JSON allows no comments.`,
  other: t`What is there is not valid JSON.`,
};

/** What a message quotes from a file stays on one line. */
const oneLine = (text: string): string => text.replace(/\s+/g, ' ');
const shortened = (text: string): string => oneLine(text.length > 60 ? `${cut(text, 59)}…` : text);
const quoted = (text: string): string => `"${oneLine(cut(text, 40))}"`;

const startingRoomName = (id: StartingRoom['id']): string =>
  id === 'lobby' ? LOBBY_NAME : departmentName(id);

/** Each code's sentence, from the problem that has that code. */
type Causes = { [Code in Problem['code']]: (problem: Problem & { code: Code }) => string };

const CAUSES: Causes = {
  empty: () => t`This file is empty.`,
  notJson: () => t`This file is not JSON, so it is not a Carnegie Solo file.`,
  cutOff: () => t`This file is cut off: its JSON ends before it is complete.`,
  badSyntax: ({ line, column, slip }) =>
    [t`This file has a syntax error at line ${line}, column ${column}.`, SLIPS[slip]].join(' '),
  unreadable: () => t`The browser could not read this. It may be a folder, or have been moved.`,
  unknownKind: () =>
    t`This is not a Carnegie Solo file: its "kind" is neither "carnegie-game" nor "carnegie-sheet".`,
  wrongKind: ({ kind }) => t`This is not a Carnegie Solo file of the kind "${kind}".`,
  isLibrary: () => t`This is a whole library, not one game record or score sheet.`,
  isBox: () => t`This file holds the figures of a box, and no game. Import it on the screen “Your box”.`,
  recordTooLarge: () => t`This file is too large: a game record or a score sheet may be at most 1 MB.`,
  fileTooLarge: () =>
    t`This file is too large: a library may be at most 200 MB, and a game record or a score sheet 1 MB.`,
  linkTooLarge: () => t`This link holds too much: a game record may be at most 1 MB.`,
  linkDamaged: () => t`This link is cut off or damaged. Ask for it again, and copy the whole of it.`,
  laterVersion: ({ version }) =>
    t`This file has format version ${version}, from a later release. Update Carnegie Solo to open it.`,
  noSuchVersion: ({ version }) => t`There is no format version ${version}.`,

  missing({ path }) {
    const field = fieldName(path);
    return t`${field} is missing.`;
  },
  badValue: ({ path, requirement, found }) => badValueWords(fieldName(path), requirement, shortened(found)),
  noSuchCity(problem) {
    const city = quoted(problem.city);
    return t`There is no city ${city}.`;
  },

  tooManyMoves(problem) {
    const [count, limit] = [problem.count, numberWords(problem.limit)];
    return t`This record has ${plural(count, { other: `${count} moves` })}. The limit is ${limit}.`;
  },
  impossibleDeal: ({ part }) =>
    [t`The rules could not have produced this deal.`, DEAL_FAULTS[part]].join(' '),
  noHousingSite: () =>
    t`With this deal, these house rules leave no site for your first Housing. Close fewer cities, or give Andrew fewer disks.`,
  moveNotObject: () => t`A move must be an object with a "type".`,
  moveWithoutType: () => t`A move needs a "type".`,
  noSuchMoveType(problem) {
    const type = quoted(problem.type);
    return t`There is no move of the type ${type}.`;
  },
  illegalMove: ({ table, played, reason }) => refusalWords(table, played, reason),

  noSuchDepartment: ({ department: number }) => t`There is no Department ${number}.`,
  departmentTwice: ({ department: number }) => t`Department ${number} is listed twice.`,
  startingCell({ department: number, cell, holder }) {
    const room = startingRoomName(holder);
    return t`Department ${number} cannot be in ${cell}: ${room} is there from the start.`;
  },
  sharedCell: ({ cell }) => t`Two Departments are in ${cell}.`,
  networkWithoutTwist: () =>
    t`Andrew has a total for connections, which he scores only with the house rule "andrewNetwork".`,
  beyondTab({ project: tab, space }) {
    const project = PROJECT_NAMES[tab];
    return t`The ${project} tab has no space ${space}.`;
  },
  beyondTrack({ region: track, space }) {
    const region = REGION_NAMES[track];
    return t`The ${region} track has no space ${space}.`;
  },
  donationTwice(problem) {
    const donation = oneLine(donationName(problem.game, problem.donation));
    return t`The donation ${donation} is listed twice for one side.`;
  },
  cityOverfull: ({ name: city, sites }) => t`${city} has more disks than sites (${sites}).`,
  tooManyPiles: ({ limit }) => t`Andrew has only ${plural(limit, { other: '# piles' })} of cards.`,
  tooManyCards: ({ limit }) => t`Andrew has only ${plural(limit, { other: '# cards' })}.`,

  roomsShareCell({ rooms, cell }) {
    const [room, otherRoom] = [startingRoomName(rooms[0]), startingRoomName(rooms[1])];
    return t`${room} and ${otherRoom} cannot both be in ${cell}.`;
  },
  spaceNotOneThing({ project: tab, side, space }) {
    const project = PROJECT_NAMES[tab];
    return t`Space ${space} of the ${project} tab's side ${side} must be exactly one of a project, VP or a higher donation limit.`;
  },
  incomeWithoutProject({ project: tab, side, space }) {
    const project = PROJECT_NAMES[tab];
    return t`Space ${space} of the ${project} tab's side ${side} has income, which only a project pays.`;
  },
  projectNotFirst({ project: tab, side, space }) {
    const project = PROJECT_NAMES[tab];
    return t`Space ${space} of the ${project} tab's side ${side} is a project after a space that is not. A tab's projects come first.`;
  },

  savedByLater: () =>
    t({ message: 'A later release saved it. Update Carnegie Solo to open it.', comment: 'Of a saved game.' }),
  saveDamaged: () =>
    t({ message: 'It was cut off or changed after it was saved.', comment: 'Of a saved game.' }),
  saveUnplayable({ index }) {
    const number = index + 1;
    return t({ message: `Its move ${number} cannot be played.`, comment: 'Of a saved game.' });
  },
};

const causeWords = <Code extends Problem['code']>(problem: Problem & { code: Code }): string =>
  (CAUSES[problem.code] as Causes[Code])(problem);

/** It stays on one line, whatever it quotes from the input. */
export function problemWords(problem: Problem): string {
  const cause = causeWords(problem);
  if (problem.round === undefined) return cause;
  const round = roundName(problem.round);
  return t({ message: `${round}: ${cause}`, comment: 'Heads a sentence: "Round 6: That tab is fully out."' });
}

export function itemPlaceName(place: ItemPlace): string {
  if (place.list === 'file') return t({ message: 'File', comment: 'Heads a problem with a whole file.' });
  const { number } = place;
  if (place.list === 'games') return t`Game ${number}`;
  return place.list === 'sheets' ? t`Score sheet ${number}` : t`Entry of progress or figures ${number}`;
}
