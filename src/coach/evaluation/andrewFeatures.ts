/* oxlint-disable typescript/no-non-null-assertion -- Hot loops over lists of known length. */
/** What Andrew has made, and what his cards would make on the table that you leave him. */
import {
  ACTIONS,
  cityOf,
  departmentOf,
  editionOf,
  REGIONS,
  type AndrewCard,
  type Edition,
  type Table,
} from '../../engine';
import { AT, TRACK_STEPS, type Vector } from './layout';
import type { MapSummary } from './mapFeatures';
import { perEdition } from './perEdition';
import { byRegion } from './prices';
import type { Schedule } from './timelineFeatures';

/** Andrew's VP from cards, tiles and tracks, which nothing that you do in a turn can change. */
export function andrewFixedVp(table: Table): number {
  const { vpCards, tracks, andrewScores } = editionOf(table);
  const { card, slide, filed, departments, transport } = table.andrew;
  let vp = departments.length * andrewScores.tile + (card ? vpCards[slide]! : 0);
  for (const { pile } of filed) vp += vpCards[pile]!;
  for (const region of REGIONS)
    if (transport[region] === tracks[region].length - 1) vp += andrewScores.lastSpace;
  return vp;
}

const [HR, MANAGEMENT, CONSTRUCTION, RESEARCH] = [
  ACTIONS.indexOf('hr'),
  ACTIONS.indexOf('management'),
  ACTIONS.indexOf('construction'),
  ACTIONS.indexOf('research'),
];

const targetsOf = perEdition(
  (edition) =>
    new Map(edition.cards.map((card) => [card, card.construction.map((id) => cityOf(edition, id).index)])),
);

/** An action's mean yield: over all unseen cards, over those that could be next, and in the rounds that he calls. */
interface Yield {
  any: number;
  next: number;
  called: number;
}

/** Estimates what each action yields him, anew only when what it rests on has changed. */
export class AndrewReader {
  private readonly yields: Yield[] = ACTIONS.map(() => ({ any: 0, next: 0, called: 0 }));
  private readonly edition: Edition;
  private readonly targets: number[][];
  private supply: Table['supply'] | null = null;
  private full: number | null = null;
  private tracks = -1;

  constructor(
    table: Table,
    private readonly schedule: Schedule,
  ) {
    this.edition = editionOf(table);
    const targets = targetsOf(table);
    this.targets = schedule.cards.map(({ card }) => targets.get(card)!);
    this.average(HR, (card) => this.slideVp(card.hr));
  }

  private slideVp(spaces: number): number {
    const { vpCards } = this.edition;
    return vpCards[Math.min(spaces, vpCards.length - 1)]!;
  }

  private average(a: number, vpOf: (card: AndrewCard, index: number) => number): void {
    const { cards, yours } = this.schedule;
    const mean = (this.yields[a] = { any: 0, next: 0, called: 0 });
    for (let index = 0; index < cards.length; index++) {
      const { card, share, next } = cards[index]!;
      const vp = vpOf(card, index);
      const calls = card.action === ACTIONS[a];
      mean.any += share * vp;
      if (calls) mean.called += share * vp;
      if (calls || yours) mean.next += next * vp;
    }
  }

  private readTiles(table: Table): void {
    const left = { hr: 0, management: 0, construction: 0, research: 0 };
    for (const tile of table.supply) left[departmentOf(this.edition, tile).type]++;
    this.average(MANAGEMENT, ({ management }) => {
      let taken = 0;
      for (let place = 0; place < management.length; place++)
        if (place - management.indexOf(management[place]!) < left[management[place]!]) taken++;
      return taken * this.edition.andrewScores.tile + this.slideVp(management.length - taken);
    });
  }

  private readCities(full: number): void {
    this.average(CONSTRUCTION, (_, index) => {
      let built = 0,
        missed = 0;
      for (const city of this.targets[index]!) {
        if (full & (1 << city)) missed++;
        else built += this.edition.cities[city]!.vp;
      }
      return built + this.slideVp(missed);
    });
  }

  private readTracks({ you, andrew }: Table): void {
    this.average(RESEARCH, ({ research: { region, steps } }) => {
      const from = andrew.transport[region];
      const last = TRACK_STEPS;
      const to = Math.min(from + steps, from < last && you.transport[region] === last ? last - 1 : last);
      return (
        this.slideVp(steps - (to - from)) +
        (from < to && to === last ? this.edition.andrewScores.lastSpace : 0)
      );
    });
  }

  read(table: Table, { full }: MapSummary, x: Vector): void {
    let tracks = 0;
    for (const space of byRegion(table.you.transport)) tracks = 2 * tracks + +(space === TRACK_STEPS);
    if (table.supply !== this.supply) this.readTiles(table);
    if (full !== this.full) this.readCities(full);
    if (tracks !== this.tracks) this.readTracks(table);
    this.supply = table.supply;
    this.full = full;
    this.tracks = tracks;
    const { next, later, left, yours } = this.schedule;
    let nextCall = 0,
      laterCalls = 0;
    for (let a = 0; a < 4; a++) {
      const mean = this.yields[a]!;
      x[AT.andrewTakes + a] = mean.any / 5;
      x[AT.andrewWillTake + a] = (mean.any * (next[a]! + later[a]! + left / 8)) / 15;
      // These are told as how much more than usual he takes.
      if (yours) x[AT.andrewTakesNext + a] = (mean.next - mean.any) / 3;
      else nextCall += mean.next - mean.any * next[a]!;
      laterCalls += mean.called - mean.any / 4;
    }
    x[AT.andrewAhead.nextCall] = nextCall / 3;
    x[AT.andrewAhead.laterCalls] = (laterCalls * left) / 20;
  }
}
