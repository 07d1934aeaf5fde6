/** What happened, in a sentence. */
import { plural, select, t } from '@lingui/core/macro';
import {
  editionOf,
  PROJECTS,
  type Amount,
  type GameEvent,
  type Place,
  type SlideCause,
  type Table,
  type TimelineEvent,
} from '../engine';
import { dollars, openingWords, spokenAmount } from './amounts';
import { donationName } from './donations';
import { listed } from './format';
import { ACTION_NAMES, cityName, departmentName, PROJECT_NAMES, tilesListed } from './names';
import { FROM_REGION, fromRoom, IN_REGION, inRoom, OF_TRACK, TO_REGION, toRoom } from './places';
import { YOU, type Voice } from './voice';

/** For a list: "income in the West and a donation". */
export function timelineWords({ income, donation }: TimelineEvent): string {
  if (!income) return t({ message: 'a donation', comment: 'A Timeline event, in a list.' });
  const inRegion = IN_REGION[income];
  return donation ? t`income ${inRegion} and a donation` : t`income ${inRegion}`;
}

/** To head a line: "Income in the West and a donation". */
export function timelineTitle({ income, donation }: TimelineEvent): string {
  if (!income) return t({ message: 'A donation', comment: 'A Timeline event.' });
  const inRegion = IN_REGION[income];
  return donation ? t`Income ${inRegion} and a donation` : t`Income ${inRegion}`;
}

/** To follow an action: "with income in the West and a donation". */
export function withTimelineEvent({ income, donation }: TimelineEvent): string {
  if (!income) return t({ message: 'with a donation', comment: 'The Timeline event that an action brings.' });
  const inRegion = IN_REGION[income];
  return donation ? t`with income ${inRegion} and a donation` : t`with income ${inRegion}`;
}

type Slide = Extract<GameEvent, { type: 'cardSlid' }>;

/** `causes` are all of one kind. */
function slideReason(table: Table, causes: readonly SlideCause[], first: SlideCause, spaces: number): string {
  switch (first.why) {
    case 'hr':
      return t({
        message: `${spaces} for Human Resources`,
        comment: 'An item in "His card slid …": how many spaces, and why.',
      });
    case 'donationTaken':
      return t`${spaces} for the taken donation`;
    case 'noDisks':
      return t`${spaces} for having no disk left`;
    case 'noTile': {
      const types = listed(
        new Set(causes.flatMap((cause) => ('type' in cause ? ACTION_NAMES[cause.type] : []))),
      );
      return plural(spaces, {
        one: `# for the missing ${types} tile`,
        other: `# for the missing ${types} tiles`,
      });
    }
    case 'cityFull': {
      const cities = listed(
        new Set(causes.flatMap((cause) => ('city' in cause ? cityName(table, cause.city) : []))),
      );
      return t`${spaces} for no room in ${cities}`;
    }
    case 'trackEnd': {
      const ofTrack = OF_TRACK[first.region];
      return t`${spaces} for the end ${ofTrack}`;
    }
    case 'trackBlocked': {
      const ofTrack = OF_TRACK[first.region];
      return t`${spaces} for the taken last space ${ofTrack}`;
    }
  }
}

/** How far each cause slid a card, as one list: "1 for the taken donation and 2 for Human Resources". */
export function slideReasons(table: Table, slides: readonly Slide[]): string {
  const firsts = slides.filter(
    (slide) => slide === slides.find(({ cause }) => cause.why === slide.cause.why),
  );
  return listed(
    firsts.map(({ cause: first }) => {
      const alike = slides.filter(({ cause }) => cause.why === first.why);
      const spaces = alike.reduce((sum, slide) => sum + slide.spaces, 0);
      return slideReason(
        table,
        alike.map(({ cause }) => cause),
        first,
        spaces,
      );
    }),
  );
}

/** The last VP card stopped it short of all that its causes asked for. */
export const slideStopped = (slides: readonly Slide[]): boolean =>
  slides.some(({ spaces, from, to }) => to - from < spaces);

/** How far a card slid, every cause, and what that brings him. */
export function slideWords(table: Table, slides: readonly Slide[]): string {
  const last = slides.at(-1);
  if (!last) return '';
  const [spacesAndCauses, vp] = [slideReasons(table, slides), editionOf(table).vpCards[last.to] ?? 0];
  return slideStopped(slides)
    ? t`His card slid ${spacesAndCauses}, but stopped at the last VP card. He banks ${vp} VP.`
    : t`His card slid ${spacesAndCauses}. He banks ${vp} VP.`;
}

function gainWords(table: Table, gain: Amount, place: Place, { who, Name, name }: Voice): string {
  const amount = spokenAmount(gain);
  switch (place.at) {
    case 'track': {
      const inRegion = IN_REGION[place.region];
      return select(who, {
        you: `You got ${amount} from transport ${inRegion}.`,
        other: `${Name} got ${amount} from transport ${inRegion}.`,
      });
    }
    case 'tab': {
      const project = PROJECT_NAMES[place.project];
      return select(who, {
        you: `You got ${amount} from your ${project}.`,
        other: `${Name} got ${amount} from ${name}’s ${project}.`,
      });
    }
    case 'cell': {
      const fromDepartment = fromRoom(table, place.cell);
      return select(who, {
        you: `You got ${amount} ${fromDepartment}.`,
        other: `${Name} got ${amount} ${fromDepartment}.`,
      });
    }
    default:
      return select(who, { you: `You got ${amount}.`, other: `${Name} got ${amount}.` });
  }
}

function choiceWords(event: Extract<GameEvent, { type: 'actionChosen' }>, { who, Name }: Voice): string {
  const [action, row, withEvent] = [
    ACTION_NAMES[event.action],
    ACTION_NAMES[event.row],
    withTimelineEvent(event),
  ];
  const chosen =
    event.by === 'andrew'
      ? t`Andrew chose ${action}, ${withEvent}.`
      : select(who, {
          you: `You chose ${action}, ${withEvent}.`,
          other: `${Name} chose ${action}, ${withEvent}.`,
        });
  return event.row === event.action ? chosen : [chosen, t`That event comes from the ${row} row.`].join(' ');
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

/** What Andrew did with some events of one type. Once he has been `named`, he is "he". */
export function deedWords(table: Table, events: readonly GameEvent[], named = false): string {
  const [event] = events;
  switch (event?.type) {
    case 'andrewDonated': {
      const donation = donationName(table, event.donation);
      return named ? t`He donated to ${donation}.` : t`Andrew donated to ${donation}.`;
    }
    case 'andrewTook': {
      const departments = tilesListed(
        events.flatMap((each) => (each.type === event.type ? each.department : [])),
      );
      return named ? t`He took ${departments}.` : t`Andrew took ${departments}.`;
    }
    case 'andrewBuilt': {
      const cities = listed(
        events.flatMap((each) => (each.type === event.type ? cityName(table, each.city) : [])),
      );
      return named ? t`He built in ${cities}.` : t`Andrew built in ${cities}.`;
    }
    case 'andrewAdvanced': {
      const [spaces, inRegion] = [event.to - event.from, IN_REGION[event.region]];
      return named
        ? t`He advanced ${plural(spaces, { one: '# space', other: '# spaces' })} ${inRegion}.`
        : t`Andrew advanced ${plural(spaces, { one: '# space', other: '# spaces' })} ${inRegion}.`;
    }
    case 'cardSlid':
      return slideWords(
        table,
        events.filter((each) => each.type === 'cardSlid'),
      );
    default:
      return '';
  }
}

/** An event as a sentence, or '' for one that another says better. `table` is as the event's move left it. */
export function eventWords(table: Table, event: GameEvent, voice: Voice = YOU): string {
  const { who, Name } = voice;
  switch (event.type) {
    case 'actionChosen':
      return choiceWords(event, voice);
    case 'andrewDonated':
    case 'andrewTook':
    case 'andrewBuilt':
    case 'andrewAdvanced':
    case 'cardSlid':
      return deedWords(table, [event]);
    case 'startChosen': {
      const opening = openingWords(event.opening);
      return select(who, { you: `You started with ${opening}.`, other: `${Name} started with ${opening}.` });
    }
    case 'tabsChosen': {
      const sides = listed(PROJECTS.map((project) => `${PROJECT_NAMES[project]} ${event.sides[project]}`));
      return select(who, {
        you: `You chose the sides ${sides}.`,
        other: `${Name} chose the sides ${sides}.`,
      });
    }
    case 'reserved': {
      const department = departmentName(event.department);
      return select(who, { you: `You reserved ${department}.`, other: `${Name} reserved ${department}.` });
    }
    case 'actionSwitched': {
      const action = ACTION_NAMES[event.action];
      return select(who, {
        you: `You spent the Action Choice tile on ${action}.`,
        other: `${Name} spent the Action Choice tile on ${action}.`,
      });
    }
    case 'gained':
      return gainWords(table, event.amount, event.place, voice);
    case 'paid': {
      const amount = spokenAmount(event.amount);
      return select(who, { you: `You paid ${amount}.`, other: `${Name} paid ${amount}.` });
    }
    case 'returned': {
      const [count, fromRegion] = [event.employees, FROM_REGION[event.region]];
      return plural(count, {
        one: `# employee came back ${fromRegion}.`,
        other: `# employees came back ${fromRegion}.`,
      });
    }
    case 'donated': {
      const donation = donationName(table, event.donation);
      return select(who, { you: `You donated to ${donation}.`, other: `${Name} donated to ${donation}.` });
    }
    case 'moved': {
      const [fromOneRoom, toAnother] = [fromRoom(table, event.from), toRoom(table, event.to)];
      return event.free
        ? t`An employee jumped ${fromOneRoom} ${toAnother}.`
        : t`An employee moved ${fromOneRoom} ${toAnother}.`;
    }
    case 'worked': {
      const department = departmentName(event.department);
      return select(who, {
        you: `You put ${department} to work.`,
        other: `${Name} put ${department} to work.`,
      });
    }
    case 'missionBegan': {
      const toRegion = TO_REGION[event.region];
      return t`The employee left on a Mission ${toRegion}.`;
    }
    case 'departmentBuilt': {
      const department = departmentName(event.department);
      return select(who, { you: `You built ${department}.`, other: `${Name} built ${department}.` });
    }
    case 'projectBuilt': {
      const [project, city] = [PROJECT_NAMES[event.project], cityName(table, event.city)];
      return select(who, {
        you: `You built ${project} in ${city}.`,
        other: `${Name} built ${project} in ${city}.`,
      });
    }
    case 'tabAdvanced': {
      const [project, space] = [PROJECT_NAMES[event.project], event.space];
      return select(who, {
        you: `You pulled the ${project} tab out to space ${space}.`,
        other: `${Name} pulled the ${project} tab out to space ${space}.`,
      });
    }
    case 'trackAdvanced': {
      const [ofTrack, space] = [OF_TRACK[event.region], event.space];
      return select(who, {
        you: `You reached space ${space} ${ofTrack}.`,
        other: `${Name} reached space ${space} ${ofTrack}.`,
      });
    }
    case 'activated': {
      const inDepartment = inRoom(table, event.cell);
      return select(who, {
        you: `You activated an employee ${inDepartment}.`,
        other: `${Name} activated an employee ${inDepartment}.`,
      });
    }
    case 'sold': {
      const [goods, money] = [spokenAmount({ goods: event.count }), dollars(event.count)];
      return select(who, {
        you: `You sold ${goods} for ${money}.`,
        other: `${Name} sold ${goods} for ${money}.`,
      });
    }
    case 'gameEnded':
      return t`The game is over.`;
    case 'roundBegan':
    case 'cardTurned':
    case 'cardFiled':
      return '';
  }
}
