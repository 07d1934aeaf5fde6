/** Endless questions on two rules. The engine gives every answer. */
import {
  ACTIONS,
  andrewActs,
  bestNetwork,
  cardOf,
  cityOf,
  connectionVp,
  dealGame,
  editionOf,
  LEVELS,
  levelIn,
  must,
  PROJECTS,
  randomFrom,
  recordOf,
  REGIONS,
  sheetOf,
  shuffled,
  startGame,
  withDeck,
  type Action,
  type AndrewCard,
  type CityId,
  type Edition,
  type GameEvent,
  type Network,
  type Random,
  type Table,
} from '../../engine';
import { tableOf } from '../../engine/scoring/rebuild';
import { anyOf } from '../deck';

export const DRILLS = ['network', 'slide'] as const;
export type Drill = (typeof DRILLS)[number];

interface Question {
  table: Table;
  /** In VP. */
  choices: number[];
  answer: number;
}

export interface NetworkQuestion extends Question {
  network: Network | null;
}

export interface SlideQuestion extends Question {
  card: AndrewCard;
  action: Action;
  donation: boolean;
  /** What he does, and the table once he has. */
  events: GameEvent[];
  after: Table;
}

const CHOICES = 4;

function routeBetween(edition: Edition, from: CityId, to: CityId, random: Random): CityId[] {
  const routes = new Map([[from, [from]]]);
  for (const [city, route] of routes)
    for (const next of shuffled(cityOf(edition, city).neighbours, random))
      if (!routes.has(next)) routes.set(next, [...route, next]);
  return must(routes.get(to), 'route');
}

export function networkQuestion(seed: string): NetworkQuestion {
  const random = randomFrom(seed);
  const blank = sheetOf(startGame(dealGame({ seed, difficulty: 'normal' })));
  const edition = editionOf(blank);
  const majors = edition.cities.filter(({ size }) => size === 'major').map(({ id }) => id);
  const [first, ...others] = shuffled(majors, random).slice(0, 2 + random(3)) as [CityId, ...CityId[]];
  const whole = [...new Set(others.flatMap((major) => routeBetween(edition, first, major, random)))];
  // Half of them have a gap somewhere.
  const gap = random(2) === 0 ? anyOf(whole, random) : null;
  const projectsIn = (cities: CityId[]) =>
    cities.map((city) => {
      const site = anyOf(cityOf(edition, city).sites, random);
      return { city, project: site === 'any' ? anyOf(PROJECTS, random) : site };
    });
  const transport = recordOf(REGIONS, (region) => random(edition.tracks[region].length));
  const you = { ...blank.you, transport, projects: projectsIn(whole.filter((city) => city !== gap)) };
  const network = bestNetwork(edition, you);
  const answer = network?.vp ?? 0;

  // The usual slips: missing the gap, counting the towns' regions, and reading the best level and not the worst.
  const unbroken = must(bestNetwork(edition, { transport, projects: projectsIn(whole) }), 'network');
  const points = (network ?? unbroken).points;
  const passed = whole.map((city) => levelIn(edition, you, cityOf(edition, city).region));
  const slips = [
    unbroken.vp,
    ...[...LEVELS.filter((level) => passed.includes(level)), ...LEVELS].map((level) =>
      connectionVp(edition, points, level),
    ),
    0,
  ];
  const choices = [...new Set([answer, ...slips])].slice(0, CHOICES).sort((a, b) => a - b);
  return { table: tableOf({ ...blank, you }), network, choices, answer };
}

const MOST_PLAYED = 16;

export function slideQuestion(seed: string): SlideQuestion {
  const random = randomFrom(seed);
  const { deck, ...table } = startGame(dealGame({ seed, difficulty: 'expert' }));
  const edition = editionOf(table);
  const action = anyOf([...ACTIONS, 'construction', 'research'] as const, random);
  const [card, ...played] = deck.slice(0, 4 + random(MOST_PLAYED)).map((id) => cardOf(edition, id)) as [
    AndrewCard,
    ...AndrewCard[],
  ];
  const last = edition.tracks[card.research.region].length - 1;
  table.you.transport[card.research.region] = Math.min(last, random(last + 3));
  // Earlier turns favour the same action, so that he often finds his way blocked.
  for (const earlier of played)
    andrewActs(table, earlier, random(2) ? action : anyOf(ACTIONS, random), random(3) === 0, undefined);
  Object.assign(table.andrew, { card: null, slide: 0 });

  const donation = random(5) < 2;
  const after = withDeck(table, []);
  const events: GameEvent[] = [];
  andrewActs(after, card, action, donation, events);
  // Half of all cards do not slide, and such a question teaches least.
  if (after.andrew.slide === 0 && random(3) > 0) return slideQuestion(`${seed}+`);
  const answer = must(edition.vpCards[after.andrew.slide], 'VP card');
  return { table, after, card, action, donation, events, choices: [...edition.vpCards], answer };
}
