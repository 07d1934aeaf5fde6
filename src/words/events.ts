import {
  editionOf,
  PROJECTS,
  type GameEvent,
  type Place,
  type SlideCause,
  type Table,
  type TimelineEvent,
} from '../engine';
import { donationName } from './donations';
import { openingWords, spokenAmount } from './amounts';
import { listed } from './format';
import { counted, roomName } from './grammar';
import { ACTION_NAMES, cityName, departmentName, PROJECT_NAMES, REGION_NAMES } from './names';
import { YOU, type Voice } from './voice';

/** "income in the West and a donation" */
export const timelineWords = ({ income, donation }: TimelineEvent): string =>
  listed([...(income ? [`income in the ${REGION_NAMES[income]}`] : []), ...(donation ? ['a donation'] : [])]);

type Slide = Extract<GameEvent, { type: 'cardSlid' }>;

export function slideCausesWords(table: Table, causes: SlideCause[], voice: Voice): string[] {
  const types = [
    ...new Set(causes.flatMap((cause) => (cause.why === 'noTile' ? ACTION_NAMES[cause.type] : []))),
  ];
  const cities = causes.flatMap((cause) => (cause.why === 'cityFull' ? cityName(table, cause.city) : []));
  const wordsFor = (cause: SlideCause): string | [] => {
    switch (cause.why) {
      // Sliding is all that he does in Human Resources, so it needs no reason.
      case 'hr':
        return [];
      case 'donationTaken':
        return 'his donation is taken';
      case 'noDisks':
        return 'he has no disk left';
      case 'noTile':
        return `the supply is out of ${listed(types)} tiles`;
      case 'cityFull':
        return `${listed(cities)} ${cities.length > 1 ? 'are' : 'is'} full`;
      case 'trackEnd':
        return `he is at the end of the ${REGION_NAMES[cause.region]} track`;
      case 'trackBlocked':
        return `${voice.name} ${voice.own ? 'hold' : 'holds'} the last space in the ${REGION_NAMES[cause.region]}`;
    }
  };
  return [...new Set(causes.flatMap(wordsFor))];
}

/** What a run of slides brings him, and then whatever he could not do. */
export function slideWords(table: Table, slides: readonly Slide[], voice: Voice = YOU): string {
  const last = slides.at(-1);
  if (!last) return '';
  const banked = `Andrew banks ${editionOf(table).vpCards[last.to]} VP`;
  const why = slideCausesWords(
    table,
    slides.map(({ cause }) => cause),
    voice,
  );
  return why.length > 0 ? `${banked}, because ${why.join(', and ')}.` : `${banked}.`;
}

function sourceWords(table: Table, place: Place, { whose }: Voice): string {
  if (place.at === 'track') return ` from transport in the ${REGION_NAMES[place.region]}`;
  if (place.at === 'tab') return ` from ${whose} ${PROJECT_NAMES[place.project]}`;
  return place.at === 'cell' ? ` from ${roomName(table, place.cell)}` : '';
}

const ANDREWS: readonly GameEvent['type'][] = [
  'cardTurned',
  'andrewDonated',
  'andrewTook',
  'andrewBuilt',
  'andrewAdvanced',
  'cardSlid',
  'cardFiled',
];

export const isAndrews = (event: GameEvent): boolean =>
  ANDREWS.includes(event.type) || (event.type === 'actionChosen' && event.by === 'andrew');

/** An event as a sentence, or '' for one that another says better. `table` is as the event's move left it. */
export function eventWords(table: Table, event: GameEvent, voice: Voice = YOU): string {
  const { Name } = voice;
  switch (event.type) {
    case 'actionChosen': {
      const detour =
        event.row === event.action ? '' : ` That event comes from the ${ACTION_NAMES[event.row]} row.`;
      return `${event.by === 'you' ? Name : 'Andrew'} chose ${ACTION_NAMES[event.action]}, with ${timelineWords(event)}.${detour}`;
    }
    case 'andrewDonated':
      return `Andrew donated to ${donationName(table, event.donation)}.`;
    case 'andrewTook':
      return `Andrew took ${departmentName(event.department)}.`;
    case 'andrewBuilt':
      return `Andrew built in ${cityName(table, event.city)}.`;
    case 'andrewAdvanced':
      return `Andrew advanced ${counted(event.to - event.from, 'space')} in the ${REGION_NAMES[event.region]}.`;
    case 'cardSlid':
      return slideWords(table, [event], voice);
    case 'startChosen':
      return `${Name} started with ${openingWords(event.opening)}.`;
    case 'tabsChosen':
      return `${Name} chose the sides ${listed(PROJECTS.map((project) => `${PROJECT_NAMES[project]} ${event.sides[project]}`))}.`;
    case 'reserved':
      return `${Name} reserved ${departmentName(event.department)}.`;
    case 'actionSwitched':
      return `${Name} spent the Action Choice tile on ${ACTION_NAMES[event.action]}.`;
    case 'gained':
      return `${Name} got ${spokenAmount(event.amount)}${sourceWords(table, event.place, voice)}.`;
    case 'paid':
      return `${Name} paid ${spokenAmount(event.amount)}.`;
    case 'returned':
      return `${counted(event.employees, 'employee')} came back from the ${REGION_NAMES[event.region]}.`;
    case 'donated':
      return `${Name} donated to ${donationName(table, event.donation)}.`;
    case 'moved':
      return `An employee ${event.free ? 'jumped' : 'moved'} from ${roomName(table, event.from)} to ${roomName(table, event.to)}.`;
    case 'worked':
      return `${Name} put ${departmentName(event.department)} to work.`;
    case 'missionBegan':
      return `The employee left on a Mission to the ${REGION_NAMES[event.region]}.`;
    case 'departmentBuilt':
      return `${Name} built ${departmentName(event.department)}.`;
    case 'projectBuilt':
      return `${Name} built ${PROJECT_NAMES[event.project]} in ${cityName(table, event.city)}.`;
    case 'tabAdvanced':
      return `${Name} pulled the ${PROJECT_NAMES[event.project]} tab out to space ${event.space}.`;
    case 'trackAdvanced':
      return `${Name} reached space ${event.space} of the ${REGION_NAMES[event.region]} track.`;
    case 'activated':
      return `${Name} activated an employee in ${roomName(table, event.cell)}.`;
    case 'sold':
      return `${Name} sold ${spokenAmount({ goods: event.count })} for $${event.count}.`;
    case 'gameEnded':
      return 'The game is over.';
    case 'roundBegan':
    case 'cardTurned':
    case 'cardFiled':
      return '';
  }
}
