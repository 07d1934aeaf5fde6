/** What to do for Andrew on a real table, and what the companion has to ask. */
import {
  ACTIONS,
  editionOf,
  REGIONS,
  rowFor,
  sheetOf,
  type GameEvent,
  type Printing,
  type Table,
} from '../engine';
import type { Fact } from '../engine/companion/game';
import { donationName } from './donations';
import { slideCausesWords, timelineWords } from './events';
import { listed } from './format';
import { capitalised, counted } from './grammar';
import { ACTION_NAMES, cityName, departmentName, REGION_NAMES } from './names';
import { YOU } from './voice';

export interface Order {
  kind: 'donation' | 'management' | 'construction' | 'research' | 'slide';
  text: string;
  detail?: string;
}

const ofType = <T extends GameEvent['type']>(events: readonly GameEvent[], type: T) =>
  events.filter((event): event is Extract<GameEvent, { type: T }> => event.type === type);

export const tileName = (game: Printing, department: number): string =>
  `${departmentName(department)}\u00a0(${department})`;

/** His turn as things to do, in order. The last is always what his card banks. */
export function orderWords(table: Table, events: readonly GameEvent[]): Order[] {
  const { vpCards, tracks } = editionOf(table);
  const orders: Order[] = [];
  for (const { donation } of ofType(events, 'andrewDonated'))
    orders.push({ kind: 'donation', text: `Put his disk on ${donationName(table, donation)}.` });

  const tiles = ofType(events, 'andrewTook').map(({ department }) => department);
  const copies = (tile: number) =>
    `${tiles.indexOf(tile) === tiles.lastIndexOf(tile) ? '' : 'both copies of '}${tileName(table, tile)}`;
  if (tiles.length > 0)
    orders.push({ kind: 'management', text: `Give him ${listed([...new Set(tiles)].map(copies))}.` });

  const cities = ofType(events, 'andrewBuilt').map(({ city }) => cityName(table, city));
  if (cities.length > 0)
    orders.push({
      kind: 'construction',
      text: `Put his ${cities.length > 1 ? 'disks' : 'disk'} in ${listed(cities)}.`,
      detail: 'He takes the leftmost free site.',
    });

  for (const { region, from, to } of ofType(events, 'andrewAdvanced'))
    orders.push({
      kind: 'research',
      text: `Move his disk ${counted(to - from, 'space')} in the ${REGION_NAMES[region]}.`,
      detail:
        to === tracks[region].length - 1
          ? 'It reaches the last space.'
          : `It is then ${counted(to, 'space')} from the start.`,
    });

  const slides = ofType(events, 'cardSlid');
  const spaces = slides.at(-1)?.to ?? 0;
  const vp = vpCards[spaces];
  const why = slideCausesWords(
    table,
    slides.map(({ cause }) => cause),
    YOU,
  ).join(', and ');
  const slid = spaces > 0 ? `His card slides ${counted(spaces, 'space')}` : 'His card does not slide';
  const text = orders.length === 0 ? `Nothing to move. He banks ${vp}\u00a0VP.` : `He banks ${vp}\u00a0VP.`;
  return [...orders, { kind: 'slide', text, detail: why ? `${slid}: ${why}.` : `${slid}.` }];
}

/** "Chicago ×2, Fargo" */
const tallied = (names: readonly string[]): string =>
  [...new Set(names)]
    .map((name) => {
      const count = names.filter((other) => other === name).length;
      return count > 1 ? `${name}\u00a0×${count}` : name;
    })
    .join(', ') || 'None yet';

/** Where all his pieces are. */
export function piecesWords(table: Table): Required<Order>[] {
  const { donations, departments, transport } = table.andrew;
  const cities = sheetOf(table).andrew.cities.map((city) => cityName(table, city));
  const moved = REGIONS.filter((region) => transport[region] > 0);
  return [
    {
      kind: 'donation',
      text: 'His donations',
      detail: tallied(donations.map((id) => donationName(table, id))),
    },
    {
      kind: 'management',
      text: 'His tiles',
      detail: tallied(departments.toSorted((a, b) => a - b).map((tile) => tileName(table, tile))),
    },
    { kind: 'construction', text: 'His cities', detail: tallied(cities.toSorted()) },
    {
      kind: 'research',
      text: 'His spaces from the start',
      detail: tallied(moved.map((region) => `${REGION_NAMES[region]}\u00a0${transport[region]}`)),
    },
  ];
}

/** A fact as you would say it. */
export function factWords(game: Printing, told: Fact): string {
  switch (told.fact) {
    case 'cityFull':
      return `${cityName(game, told.city)} is full`;
    case 'donationTaken':
      return 'I hold that donation';
    case 'tileTaken':
      return `I took ${tileName(game, told.department)}`;
    case 'lastSpaceHeld':
      return `I hold the last space in the ${REGION_NAMES[told.region]}`;
  }
}

type Chosen = Extract<GameEvent, { type: 'actionChosen' }>;

export const choiceWords = ({ by, action }: Chosen): string =>
  `${by === 'you' ? 'You' : 'Andrew'} chose ${ACTION_NAMES[action]}`;

/** The End rule, as it stands for a choice: where each row that has had its End would take its event from. */
export function endRuleWords(table: Table): string {
  return ACTIONS.flatMap((row) => {
    const ended = ACTIONS.filter((action) => action !== row && rowFor(table, action) === row);
    const names = listed(ended.map((action) => ACTION_NAMES[action]));
    return ended.length > 0 ? `${names} would take the ${ACTION_NAMES[row]} row’s event.` : [];
  }).join(' ');
}

/** The event, and by the End rule where it comes from. */
export function companionEventWords(chosen: Chosen): string {
  const event = `${capitalised(timelineWords(chosen))}.`;
  return chosen.row === chosen.action
    ? event
    : `${event} ${ACTION_NAMES[chosen.action]} has had its End, so advance the ${ACTION_NAMES[chosen.row]} row.`;
}
