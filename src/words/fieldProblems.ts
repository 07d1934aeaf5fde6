/** Why one field of a file was refused. Keys and values are quoted as the file has them. */
import { plural, select, t } from '@lingui/core/macro';
import type { Requirement } from '../records';
import { rangeWords } from './format';

const MOST_CHOICES_LISTED = 6;

export const fieldName = (path: string | null): string =>
  path ? `"${path}"` : t({ message: 'It', comment: 'In place of a field’s name, for the whole value.' });

/** Each choice is set apart by an "or", since a choice may hold a comma. */
const choiceWords = (choices: readonly (string | number)[]): string =>
  choices.map((choice) => JSON.stringify(choice)).reduce((choice, another) => t`${choice} or ${another}`);

export function badValueWords(field: string, requirement: Requirement, found: string): string {
  switch (requirement.must) {
    case 'be': {
      const { type } = requirement;
      return select(type, {
        number: `${field} must be a number (found ${found}).`,
        string: `${field} must be text (found ${found}).`,
        boolean: `${field} must be true or false (found ${found}).`,
        array: `${field} must be a list (found ${found}).`,
        other: `${field} must be an object (found ${found}).`,
      });
    }
    case 'beOneOf': {
      if (requirement.choices.length > MOST_CHOICES_LISTED)
        return t`${field} is not a known id (found ${found}).`;
      const choices = choiceWords(requirement.choices);
      return t`${field} must be ${choices} (found ${found}).`;
    }
    case 'beWhole':
      return t`${field} must be a whole number (found ${found}).`;
    case 'beKnownEdition':
      return t`${field} is not an edition of the figures that this release knows (found ${found}).`;
    case 'neverFall':
      return t`No number in ${field} may be below the one before it (found ${found}).`;
    case 'beAtLeast':
    case 'beAtMost': {
      const { limit } = requirement;
      if (requirement.must === 'beAtMost') return t`${field} cannot be more than ${limit} (found ${found}).`;
      return limit === 0
        ? t`${field} cannot be negative (found ${found}).`
        : t`${field} cannot be less than ${limit} (found ${found}).`;
    }
    case 'haveEntries': {
      const { least, most } = requirement;
      if (most === undefined) return t`${field} cannot be an empty list.`;
      const range = rangeWords([least, most]);
      return least === 0
        ? t`${field} can have at most ${plural(most, { one: '# entry', other: '# entries' })} (found ${found}).`
        : t`${field} must have ${range} entries (found ${found}).`;
    }
    case 'haveCharacters': {
      const range = rangeWords([requirement.least, requirement.most]);
      return t`${field} must have ${range} characters (found ${found}).`;
    }
    case 'spell':
    case 'haveOnce': {
      const { key } = requirement;
      return requirement.must === 'spell'
        ? t`${field} has the unknown key ${found}, and no "${key}". If it is misspelt, correct it; if not, remove it.`
        : t`${field} has both "${key}" and ${found}, with different values. Keep one.`;
    }
    case 'haveOnly': {
      const keys = requirement.keys.join(', ');
      return requirement.keys.length > MOST_CHOICES_LISTED
        ? t`${field} has a key that is not a known id (found ${found}).`
        : t`${field} takes only ${keys} (found ${found}).`;
    }
  }
}
