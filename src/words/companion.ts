/** What to do for Andrew on a real table, and what the companion has to ask. */
import { plural, t } from '@lingui/core/macro';
import {
  ACTIONS,
  editionOf,
  REGIONS,
  rowFor,
  sheetOf,
  type GameEvent,
  type FigureSource,
  type Table,
} from '../engine';
import { dealtTable, laidTable, type CompanionGame, type Fact } from '../engine/companion/game';
import { donationName } from './donations';
import { slideReasons, slideStopped, timelineTitle } from './events';
import { listed } from './format';
import { ACTION_NAMES, cityName, departmentName, REGION_NAMES } from './names';
import { atCell, IN_REGION } from './places';

export interface Order {
  kind: 'donation' | 'management' | 'construction' | 'research' | 'slide';
  text: string;
  detail?: string;
}

const ofType = <T extends GameEvent['type']>(events: readonly GameEvent[], type: T) =>
  events.filter((event): event is Extract<GameEvent, { type: T }> => event.type === type);

export const tileName = (game: FigureSource, department: number): string =>
  `${departmentName(department)}\u00a0(${department})`;

function tileOrder(table: Table, taken: number[]): Order {
  const tiles = listed(
    [...new Set(taken)].map((id) => {
      const tile = tileName(table, id);
      return taken.indexOf(id) === taken.lastIndexOf(id) ? tile : t`both copies of ${tile}`;
    }),
  );
  return { kind: 'management', text: t`Give him ${tiles}.` };
}

function cityOrder(table: Table, built: string[]): Order {
  const [cities, count] = [listed(built.map((city) => cityName(table, city))), built.length];
  return {
    kind: 'construction',
    text: plural(count, { one: `Put his disk in ${cities}.`, other: `Put his disks in ${cities}.` }),
    detail: t`He takes the leftmost free site.`,
  };
}

/** His turn as things to do, in order. The last is always what his card banks. */
export function orderWords(table: Table, events: readonly GameEvent[]): Order[] {
  const { vpCards, tracks } = editionOf(table);
  const orders: Order[] = [];
  for (const event of ofType(events, 'andrewDonated')) {
    const donation = donationName(table, event.donation);
    orders.push({ kind: 'donation', text: t`Put his disk on ${donation}.` });
  }

  const tiles = ofType(events, 'andrewTook').map(({ department }) => department);
  if (tiles.length > 0) orders.push(tileOrder(table, tiles));

  const cities = ofType(events, 'andrewBuilt').map(({ city }) => city);
  if (cities.length > 0) orders.push(cityOrder(table, cities));

  for (const { region, from, to: reached } of ofType(events, 'andrewAdvanced')) {
    const [spaces, inRegion] = [reached - from, IN_REGION[region]];
    orders.push({
      kind: 'research',
      text: t`Move his disk ${plural(spaces, { one: '# space', other: '# spaces' })} ${inRegion}.`,
      detail:
        reached === tracks[region].length - 1
          ? t`It reaches the last space.`
          : t`It is then ${plural(reached, { one: '# space', other: '# spaces' })} from the start.`,
    });
  }

  const slides = ofType(events, 'cardSlid');
  const vp = vpCards[slides.at(-1)?.to ?? 0] ?? 0;
  const text = orders.length === 0 ? t`Nothing to move. He banks ${vp} VP.` : t`He banks ${vp} VP.`;
  return [...orders, { kind: 'slide', text, detail: slidingWords(table, slides) }];
}

/** How far his card slides, and every cause. */
export function slidingWords(table: Table, slides: Parameters<typeof slideStopped>[0]): string {
  if (slides.length === 0) return t`His card does not slide.`;
  const spacesAndCauses = slideReasons(table, slides);
  return slideStopped(slides)
    ? t`His card slides ${spacesAndCauses}, but stops at the last VP card.`
    : t`His card slides ${spacesAndCauses}.`;
}

/** "Chicago ×2, Fargo" */
const tallied = (names: readonly string[]): string =>
  [...new Set(names)]
    .map((name) => {
      const count = names.filter((other) => other === name).length;
      return count > 1 ? `${name}\u00a0×${count}` : name;
    })
    .join(', ') || t({ message: 'None yet', comment: 'In place of a list of Andrew’s pieces.' });

/** Where all his pieces are. */
export function piecesWords(table: Table): Required<Order>[] {
  const { donations, departments, transport } = table.andrew;
  const cities = sheetOf(table).andrew.cities.map((city) => cityName(table, city));
  const moved = REGIONS.filter((region) => transport[region] > 0);
  return [
    {
      kind: 'donation',
      text: t`His donations`,
      detail: tallied(donations.map((id) => donationName(table, id))),
    },
    {
      kind: 'management',
      text: t`His tiles`,
      detail: tallied(departments.toSorted((a, b) => a - b).map((tile) => tileName(table, tile))),
    },
    { kind: 'construction', text: t`His cities`, detail: tallied(cities.toSorted()) },
    {
      kind: 'research',
      text: t`His spaces from the start`,
      detail: tallied(moved.map((region) => `${REGION_NAMES[region]}\u00a0${transport[region]}`)),
    },
  ];
}

/** What a game's twists add to the table, as things to do once the rest is laid. */
export function layingSteps(game: CompanionGame): string[] {
  const { departments = [], closedCities = [], closedDonations = [] } = game.twists ?? {};
  const taken = dealtTable(game).neutralDonations;
  const steps = departments.map(({ id, cell }) => {
    const [tile, onFloor] = [tileName(game, id), atCell(cell)];
    return t`Lay ${tile} in your Company, ${onFloor}, with nobody in it. If the supply has both copies, use a marker.`;
  });
  for (const id of new Set(closedCities)) {
    const city = cityName(game, id);
    steps.push(t`Put a neutral disk on every free site in ${city}.`);
  }
  for (const id of new Set(closedDonations.filter((closed) => !taken.includes(closed)))) {
    const donation = donationName(game, id);
    steps.push(t`Put a neutral disk on ${donation}.`);
  }
  const his = sheetOf(laidTable(game)).andrew.cities;
  for (const id of new Set(his)) {
    const [city, count] = [cityName(game, id), his.filter((other) => other === id).length];
    steps.push(
      plural(count, {
        one: `Put a disk of Andrew’s on the leftmost free site in ${city}.`,
        other: `Put # disks of Andrew’s on the leftmost free sites in ${city}.`,
      }),
    );
  }
  return steps;
}

/** A fact as you would say it. */
export function factWords(game: FigureSource, told: Fact): string {
  switch (told.fact) {
    case 'cityFull': {
      const city = cityName(game, told.city);
      return t`${city} is full`;
    }
    case 'donationTaken':
      return t`I hold that donation`;
    case 'tileTaken': {
      const tile = tileName(game, told.department);
      return t`I took ${tile}`;
    }
    case 'lastSpaceHeld': {
      const inRegion = IN_REGION[told.region];
      return t`I hold the last space ${inRegion}`;
    }
  }
}

type Chosen = Extract<GameEvent, { type: 'actionChosen' }>;

export function choiceWords(chosen: Chosen): string {
  const action = ACTION_NAMES[chosen.action];
  return chosen.by === 'you' ? t`You chose ${action}` : t`Andrew chose ${action}`;
}

/** The End rule, as it stands for a choice: where each row that has had its End would take its event from. */
export function endRuleWords(table: Table): string {
  return ACTIONS.flatMap((id) => {
    const ended = ACTIONS.filter((action) => action !== id && rowFor(table, action) === id);
    const [actions, row, count] = [
      listed(ended.map((action) => ACTION_NAMES[action])),
      ACTION_NAMES[id],
      ended.length,
    ];
    return count > 0 ? plural(count, { other: `${actions} would take the ${row} row’s event.` }) : [];
  }).join(' ');
}

/** The event, and by the End rule where it comes from. */
export function companionEventWords(chosen: Chosen): string {
  const event = `${timelineTitle(chosen)}.`;
  const [action, row] = [ACTION_NAMES[chosen.action], ACTION_NAMES[chosen.row]];
  const detour = t`${action} has had its End, so advance the ${row} row.`;
  return chosen.row === chosen.action ? event : [event, detour].join(' ');
}
