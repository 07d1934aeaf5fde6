/** The schemas of the game's ids. A file may give each by its printed name too. */
import * as v from 'valibot';
import {
  ACTIONS,
  CELLS,
  DONATIONS,
  editionOf,
  LATEST_EDITION,
  PROJECTS,
  REGIONS,
  type DonationId,
} from '../engine';
import { count, oneOf, spelt } from './schema';
import { speller } from './spelling';

const edition = editionOf({ edition: LATEST_EDITION });

/** Files rely on these names, so they are part of the format, and stay whatever language the app speaks. */
const DONATION_NAMES: Record<DonationId, string> = {
  'education-hr': 'Education (Human Resources Departments)',
  'education-management': 'Education (Management Departments)',
  'education-construction': 'Education (Construction Departments)',
  'education-research': 'Education (Research Departments)',
  'education-any': 'Education (Departments)',
  'rights-public': 'Human Rights (Public Infrastructure projects)',
  'rights-industry': 'Human Rights (Industry projects)',
  'rights-housing-commerce': 'Human Rights (Housing or Commerce projects)',
  'rights-railroad': 'Human Rights (regions at Railroad)',
  'rights-donations': 'Human Rights (donations of yours)',
  'welfare-flat': 'Welfare (outright gift)',
  'welfare-goods': 'Welfare (payments of 1 goods)',
  'welfare-money': 'Welfare (payments of $5)',
  'welfare-both': 'Welfare (payments of $5 and 1 goods)',
  'welfare-employees': 'Welfare (standing employees)',
  'health-east': 'Health (projects in the East)',
  'health-midwest': 'Health (projects in the Midwest)',
  'health-south': 'Health (projects in the South)',
  'health-west': 'Health (projects in the West)',
  'health-towns': 'Health (projects in small towns)',
};
export const DONATIONS_BY_NAME = DONATIONS.map((id) => [DONATION_NAMES[id], id] as const);
export const PROJECTS_BY_NAME = [['Public Infrastructure', 'public']] as const;
export const ACTIONS_BY_NAME = [
  ['Human Resources', 'hr'],
  ['Research and Development', 'research'],
  ['R&D', 'research'],
] as const;

export const cell = oneOf(CELLS);
export const region = oneOf(REGIONS);
export const project = oneOf(PROJECTS, PROJECTS_BY_NAME);
export const action = oneOf(ACTIONS, ACTIONS_BY_NAME);
export const donation = oneOf(DONATIONS, DONATIONS_BY_NAME);

// Whether these four exist is for the game's own edition to say. A city's id is its name, folded.
export const city = spelt(speller(edition.cities.map(({ id }) => id)), v.string());
export const card = spelt(speller(edition.cards.map(({ id }) => id)), v.string());
export const timelineTile = spelt(speller(Object.keys(edition.timelineTiles)), v.string());
export const department = spelt(
  speller(
    [],
    edition.departments.map(({ name, id }) => [name, id]),
  ),
  count,
);
