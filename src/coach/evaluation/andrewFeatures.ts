/* eslint-disable @typescript-eslint/no-non-null-assertion -- Hot loops over lists of known length. */
/** What Andrew has made, and what his cards would make on the table that you leave him. */
import {
  ACTIONS,
  cityOf,
  departmentOf,
  editionOf,
  LAST_SPACE_VP,
  REGIONS,
  TILE_VP,
  type Table,
} from '../../engine';
import { AT, TRACK_STEPS, type Vector } from './layout';
import type { MapSummary } from './mapFeatures';
import { byRegion } from './prices';
import type { Schedule } from './timelineFeatures';

/** Andrew's VP from cards, tiles and tracks, which nothing that you do in a turn can change. */
export function andrewFixedVp(table: Table): number {
  const { vpCards, tracks } = editionOf(table);
  const { card, slide, filed, departments, transport } = table.andrew;
  let vp = departments.length * TILE_VP + (card ? vpCards[slide]! : 0);
  for (const { pile } of filed) vp += vpCards[pile]!;
  for (const region of REGIONS) if (transport[region] === tracks[region].length - 1) vp += LAST_SPACE_VP;
  return vp;
}

const [HR, MANAGEMENT, CONSTRUCTION, RESEARCH] = [
  ACTIONS.indexOf('hr'),
  ACTIONS.indexOf('management'),
  ACTIONS.indexOf('construction'),
  ACTIONS.indexOf('research'),
];

/** Estimates each action's mean yield over the unseen cards, anew only when what it rests on has changed. */
export class AndrewReader {
  private readonly takes = [0, 0, 0, 0];
  private readonly slideVp: (spaces: number) => number;
  private readonly targets: number[][];
  private supply: Table['supply'] | null = null;
  private full: number | null = null;
  private tracks = -1;

  constructor(
    table: Table,
    private readonly schedule: Schedule,
  ) {
    const edition = editionOf(table);
    this.slideVp = (spaces) => edition.vpCards[Math.min(spaces, edition.vpCards.length - 1)]!;
    this.targets = schedule.cards.map(({ card }) => card.construction.map((id) => cityOf(edition, id).index));
    for (const { card, share } of schedule.cards) this.takes[HR]! += share * this.slideVp(card.hr);
  }

  private fromTiles(table: Table): number {
    const edition = editionOf(table);
    const left = { hr: 0, management: 0, construction: 0, research: 0 };
    for (const tile of table.supply) left[departmentOf(edition, tile).type]++;
    let vp = 0;
    for (const {
      card: { management },
      share,
    } of this.schedule.cards) {
      let taken = 0;
      for (let place = 0; place < management.length; place++)
        if (place - management.indexOf(management[place]!) < left[management[place]!]) taken++;
      vp += share * (taken * TILE_VP + this.slideVp(management.length - taken));
    }
    return vp;
  }

  private fromCities(table: Table, full: number): number {
    const { cities } = editionOf(table);
    let vp = 0;
    for (let index = 0; index < this.targets.length; index++) {
      let built = 0,
        missed = 0;
      for (const city of this.targets[index]!) {
        if (full & (1 << city)) missed++;
        else built += cities[city]!.vp;
      }
      vp += this.schedule.cards[index]!.share * (built + this.slideVp(missed));
    }
    return vp;
  }

  private fromTracks(table: Table): number {
    const { tracks } = editionOf(table);
    let vp = 0;
    for (const {
      card: {
        research: { region, steps },
      },
      share,
    } of this.schedule.cards) {
      const last = tracks[region].length - 1;
      const from = table.andrew.transport[region];
      const to = Math.min(
        from + steps,
        from < last && table.you.transport[region] === last ? last - 1 : last,
      );
      vp += share * (this.slideVp(steps - (to - from)) + (from < to && to === last ? LAST_SPACE_VP : 0));
    }
    return vp;
  }

  read(table: Table, { full }: MapSummary, x: Vector): void {
    const { takes } = this;
    if (table.supply !== this.supply) takes[MANAGEMENT] = this.fromTiles(table);
    if (full !== this.full) takes[CONSTRUCTION] = this.fromCities(table, full);
    let tracks = 0;
    for (const space of byRegion(table.you.transport)) tracks = 2 * tracks + +(space === TRACK_STEPS);
    if (tracks !== this.tracks) takes[RESEARCH] = this.fromTracks(table);
    this.supply = table.supply;
    this.full = full;
    this.tracks = tracks;
    const { next, later, left } = this.schedule;
    for (let a = 0; a < 4; a++) {
      x[AT.andrewTakes + a] = takes[a]! / 5;
      x[AT.andrewWillTake + a] = (takes[a]! * (next[a]! + later[a]! + left / 8)) / 15;
    }
  }
}
