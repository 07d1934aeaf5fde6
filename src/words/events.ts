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
import {
  ACTION_NAMES,
  amountWords,
  cityName,
  counted,
  departmentName,
  listed,
  PROJECT_NAMES,
  REGION_NAMES,
  roomName,
} from './names';

/** "income in the West and a donation" */
export const timelineWords = ({ income, donation }: TimelineEvent): string =>
  listed([...(income ? [`income in the ${REGION_NAMES[income]}`] : []), ...(donation ? ['a donation'] : [])]);

function causeWords(table: Table, cause: SlideCause): string {
  switch (cause.why) {
    case 'hr':
      return 'The action is Human Resources';
    case 'donationTaken':
      return `${donationName(cause.donation)} is taken`;
    case 'noDisks':
      return 'Andrew has no disk left';
    case 'noTile':
      return `No ${ACTION_NAMES[cause.type]} tile is left for him`;
    case 'cityFull':
      return `${cityName(table, cause.city)} is full`;
    case 'trackEnd':
      return `He is at the end of the ${REGION_NAMES[cause.region]} track`;
    case 'trackBlocked':
      return `You hold the last space in the ${REGION_NAMES[cause.region]}`;
  }
}

function sourceWords(table: Table, place: Place): string {
  if (place.at === 'track') return ` from transport in the ${REGION_NAMES[place.region]}`;
  if (place.at === 'tab') return ` from your ${PROJECT_NAMES[place.project]}`;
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

/** An event as a sentence, or '' for one that the next says better. `table` is as the event's move left it. */
export function eventWords(table: Table, event: GameEvent): string {
  const { vpCards } = editionOf(table);
  switch (event.type) {
    case 'actionChosen': {
      const detour =
        event.row === event.action
          ? ''
          : ` Its row has ended, so the ${ACTION_NAMES[event.row]} row gives the event.`;
      return `${event.by === 'you' ? 'You' : 'Andrew'} chose ${ACTION_NAMES[event.action]}, with ${timelineWords(event)}.${detour}`;
    }
    case 'andrewDonated':
      return `Andrew donated to ${donationName(event.donation)}.`;
    case 'andrewTook':
      return `Andrew took ${departmentName(table, event.department)}.`;
    case 'andrewBuilt':
      return `Andrew built in ${cityName(table, event.city)}.`;
    case 'andrewAdvanced':
      return `Andrew advanced ${counted(event.to - event.from, 'space')} in the ${REGION_NAMES[event.region]}.`;
    case 'cardSlid': {
      const cause = causeWords(table, event.cause);
      if (event.to === event.from) return `${cause}, but his card cannot pass ${vpCards[event.to]} VP.`;
      return `${cause}, so his card slid ${counted(event.to - event.from, 'space')}, to ${vpCards[event.to]} VP.`;
    }
    case 'cardFiled':
      return `Andrew's card was filed under ${vpCards[event.pile]} VP.`;
    case 'tabsChosen':
      return `You chose the sides ${listed(PROJECTS.map((project) => `${PROJECT_NAMES[project]} ${event.sides[project]}`))}.`;
    case 'reserved':
      return `You reserved ${departmentName(table, event.department)}.`;
    case 'actionSwitched':
      return `You spent the Action Choice tile on ${ACTION_NAMES[event.action]}.`;
    case 'gained':
      return `You gained ${amountWords(event.amount)}${sourceWords(table, event.place)}.`;
    case 'paid':
      return `You paid ${amountWords(event.amount)}.`;
    case 'returned':
      return `${counted(event.employees, 'employee')} came back from the ${REGION_NAMES[event.region]}.`;
    case 'donated':
      return `You donated to ${donationName(event.donation)}.`;
    case 'moved':
      return `An employee ${event.free ? 'jumped' : 'moved'} from ${roomName(table, event.from)} to ${roomName(table, event.to)}.`;
    case 'worked':
      return `You used ${departmentName(table, event.department)}.`;
    case 'missionBegan':
      return `The employee left on a Mission to the ${REGION_NAMES[event.region]}.`;
    case 'departmentBuilt':
      return `You built ${departmentName(table, event.department)}.`;
    case 'projectBuilt':
      return `You built ${PROJECT_NAMES[event.project]} in ${cityName(table, event.city)}.`;
    case 'tabAdvanced':
      return `You advanced the ${PROJECT_NAMES[event.project]} tab.`;
    case 'trackAdvanced':
      return `You advanced your transport in the ${REGION_NAMES[event.region]}.`;
    case 'activated':
      return `You activated an employee in ${roomName(table, event.cell)}.`;
    case 'sold':
      return `You sold ${event.count} goods for $${event.count}.`;
    case 'gameEnded':
      return 'The game is over.';
    case 'roundBegan':
    case 'cardTurned':
      return '';
  }
}
