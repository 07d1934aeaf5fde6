/** Why a file, a link or a save was refused. */
import { t } from '@lingui/core/macro';
import type { Project, Side } from '../engine';
import type { Problem, Requirement, SyntaxSlip } from '../records';
import type { ItemPlace } from '../records/library';
import { donationName } from './donations';
import { rangeWords } from './format';
import { PROJECT_NAMES, REGION_NAMES, roundName } from './names';
import { DEAL_FAULTS, refusalWords } from './refusals';

const TYPES = {
  number: 'a number',
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
};
const SLIPS: Record<SyntaxSlip, string> = {
  extraComma: 'JSON allows no comma after the last entry.',
  missingComma: 'A comma is missing before that place.',
  quotes: 'Keys and text need straight double quotes, "like this".',
  comment: 'JSON allows no comments.',
  other: 'What is there is not valid JSON.',
};
const MOST_CHOICES_LISTED = 6;

const shortened = (text: string): string => (text.length > 60 ? `${text.slice(0, 59)}…` : text);
const quoted = (text: string): string => `"${text.slice(0, 40)}"`;
const fieldName = (path: string | null): string => (path ? `"${path}"` : 'It');

const spaceName = ({ project, side, space }: { project: Project; side: Side; space: number }): string =>
  `Space ${space} of the ${PROJECT_NAMES[project]} tab's side ${side}`;

function badValueWords(field: string, requirement: Requirement, found: string): string {
  switch (requirement.must) {
    case 'be':
      return `${field} must be ${TYPES[requirement.type]} (found ${found}).`;
    case 'beOneOf':
      return requirement.choices.length > MOST_CHOICES_LISTED
        ? `${field} is not a known id (found ${found}).`
        : `${field} must be ${requirement.choices.map((choice) => JSON.stringify(choice)).join(' or ')} (found ${found}).`;
    case 'beWhole':
      return `${field} must be a whole number (found ${found}).`;
    case 'beKnownEdition':
      return `${field} is not an edition of the figures that this release knows (found ${found}).`;
    case 'neverFall':
      return t`No number in ${field} may be below the one before it (found ${found}).`;
    case 'beAtLeast':
      return requirement.limit === 0
        ? `${field} cannot be negative (found ${found}).`
        : `${field} cannot be less than ${requirement.limit} (found ${found}).`;
    case 'beAtMost':
      return `${field} cannot be more than ${requirement.limit} (found ${found}).`;
    case 'haveEntries':
      return requirement.most === undefined
        ? `${field} cannot be an empty list.`
        : `${field} must have ${rangeWords([requirement.least, requirement.most])} entries (found ${found}).`;
    case 'haveCharacters':
      return `${field} must have ${rangeWords([requirement.least, requirement.most])} characters (found ${found}).`;
    case 'spell':
      return `${field} has the unknown key ${found}, and no "${requirement.key}". If it is misspelt, correct it; if not, remove it.`;
    case 'haveOnce':
      return `${field} has both "${requirement.key}" and ${found}, with different values. Keep one.`;
    case 'haveOnly':
      return requirement.keys.length > MOST_CHOICES_LISTED
        ? `${field} has a key that is not a known id (found ${found}).`
        : `${field} takes only ${requirement.keys.join(', ')} (found ${found}).`;
  }
}

function causeWords(problem: Problem): string {
  switch (problem.code) {
    case 'empty':
      return 'This file is empty.';
    case 'notJson':
      return 'This file is not JSON, so it is not a Carnegie Solo file.';
    case 'cutOff':
      return 'This file is cut off: its JSON ends before it is complete.';
    case 'badSyntax':
      return `This file has a syntax error at line ${problem.line}, column ${problem.column}. ${SLIPS[problem.slip]}`;
    case 'unreadable':
      return 'The browser could not read this. It may be a folder, or have been moved.';
    case 'unknownKind':
      return 'This is not a Carnegie Solo file: its "kind" is neither "carnegie-game" nor "carnegie-sheet".';
    case 'wrongKind':
      return `This is not a Carnegie Solo file of the kind "${problem.kind}".`;
    case 'isLibrary':
      return 'This is a whole library, not one game record or score sheet.';
    case 'isBox':
      return 'This file holds the figures of a box, and no game. Import it on the screen “Your box”.';
    case 'recordTooLarge':
      return 'This file is too large: a game record or a score sheet may be at most 1 MB.';
    case 'fileTooLarge':
      return 'This file is too large: a library may be at most 200 MB, and a game record or a score sheet 1 MB.';
    case 'linkTooLarge':
      return 'This link holds too much: a game record may be at most 1 MB.';
    case 'linkDamaged':
      return 'This link is cut off or damaged. Ask for it again, and copy the whole of it.';
    case 'laterVersion':
      return `This file has format version ${problem.version}, from a later release. Update Carnegie Solo to open it.`;
    case 'noSuchVersion':
      return `There is no format version ${problem.version}.`;
    case 'missing':
      return `${fieldName(problem.path)} is missing.`;
    case 'badValue':
      return badValueWords(fieldName(problem.path), problem.requirement, shortened(problem.found));
    case 'noSuchCity':
      return `There is no city ${quoted(problem.city)}.`;
    case 'tooManyMoves':
      return `This record has ${problem.count} moves. The limit is ${problem.limit.toLocaleString('en')}.`;
    case 'impossibleDeal':
      return `The rules could not have produced this deal. ${DEAL_FAULTS[problem.part]}`;
    case 'noHousingSite':
      return t`With this deal, these house rules leave no site for your first Housing. Close fewer cities, or give Andrew fewer disks.`;
    case 'networkWithoutTwist':
      return t`Andrew has a total for connections, which he scores only with the house rule "andrewNetwork".`;
    case 'moveNotObject':
      return 'A move must be an object with a "type".';
    case 'moveWithoutType':
      return 'A move needs a "type".';
    case 'noSuchMoveType':
      return `There is no move of the type ${quoted(problem.type)}.`;
    case 'illegalMove':
      return refusalWords(problem.table, problem.played, problem.reason);
    case 'noSuchDepartment':
      return `There is no Department ${problem.department}.`;
    case 'departmentTwice':
      return `Department ${problem.department} is listed twice.`;
    case 'startingCell':
      return `Department ${problem.department} cannot be in ${problem.cell}: ${problem.holder} is there from the start.`;
    case 'sharedCell':
      return `Two Departments are in ${problem.cell}.`;
    case 'beyondTab':
      return `The ${PROJECT_NAMES[problem.project]} tab has no space ${problem.space}.`;
    case 'beyondTrack':
      return `The ${REGION_NAMES[problem.region]} track has no space ${problem.space}.`;
    case 'donationTwice':
      return `The donation ${donationName(problem.game, problem.donation)} is listed twice for one side.`;
    case 'cityOverfull':
      return `${problem.name} has more disks than sites (${problem.sites}).`;
    case 'tooManyPiles':
      return `Andrew has only ${problem.limit} piles of cards.`;
    case 'tooManyCards':
      return `Andrew has only ${problem.limit} cards.`;
    case 'roomsShareCell':
      return `${problem.rooms[0]} and ${problem.rooms[1]} cannot both be in ${problem.cell}.`;
    case 'spaceNotOneThing':
      return `${spaceName(problem)} must be exactly one of a project, VP or a higher donation limit.`;
    case 'incomeWithoutProject':
      return `${spaceName(problem)} has income, which only a project pays.`;
    case 'projectNotFirst':
      return `${spaceName(problem)} is a project after a space that is not. A tab's projects come first.`;
    case 'savedByLater':
      return 'A later release saved it. Update Carnegie Solo to open it.';
    case 'saveDamaged':
      return 'It was cut off or changed after it was saved.';
    case 'saveUnplayable':
      return `Its move ${problem.index + 1} cannot be played.`;
  }
}

/** It stays on one line, whatever it quotes from the input. */
export function problemWords(problem: Problem): string {
  const cause = causeWords(problem).replace(/\s+/g, ' ');
  return problem.round === undefined ? cause : `${roundName(problem.round)}: ${cause}`;
}

const LIST_NAMES = { games: 'Game', sheets: 'Score sheet', data: 'Entry of progress or figures' };

export const itemPlaceName = (place: ItemPlace): string =>
  place.list === 'file' ? 'File' : `${LIST_NAMES[place.list]} ${place.number}`;
