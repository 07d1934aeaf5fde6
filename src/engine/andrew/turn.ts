import { donorOf, leftmostFreeSite, occupy } from '../board';
import { takeFromSupply } from '../company/planning';
import { cityOf, departmentOf, editionOf } from '../edition';
import type { AndrewCard } from '../edition/figures';
import type { Sink, SlideCause } from '../events';
import type { Action } from '../ids';
import type { Table } from '../state';

function slide(table: Table, spaces: number, cause: SlideCause, sink: Sink): void {
  const { andrew } = table;
  const from = andrew.slide;
  andrew.slide = Math.min(from + spaces, editionOf(table).vpCards.length - 1);
  sink?.push({ type: 'cardSlid', cause, spaces, from, to: andrew.slide });
}

function donate(table: Table, { donation }: AndrewCard, sink: Sink): void {
  const { andrew } = table;
  if (donorOf(table, donation)) return slide(table, 1, { why: 'donationTaken', donation }, sink);
  if (andrew.disks === 0) return slide(table, 1, { why: 'noDisks' }, sink);
  andrew.disks--;
  andrew.donations = [...andrew.donations, donation];
  sink?.push({ type: 'andrewDonated', donation });
}

function takeTiles(table: Table, card: AndrewCard, sink: Sink): void {
  const edition = editionOf(table);
  const barred: number[] = [];
  for (const type of card.management) {
    const department = table.supply.find(
      (tile) => departmentOf(edition, tile).type === type && !barred.includes(tile),
    );
    if (department === undefined) {
      slide(table, 1, { why: 'noTile', type }, sink);
      continue;
    }
    if (table.options.andrewSkipsTwins) barred.push(department);
    takeFromSupply(table, department);
    table.andrew.departments = [...table.andrew.departments, department];
    sink?.push({ type: 'andrewTook', department });
  }
}

function build(table: Table, card: AndrewCard, sink: Sink): void {
  for (const id of card.construction) {
    const city = cityOf(editionOf(table), id);
    const site = leftmostFreeSite(table, city);
    if (site < 0) slide(table, 1, { why: 'cityFull', city: id }, sink);
    else if (table.andrew.disks === 0) slide(table, 1, { why: 'noDisks' }, sink);
    else {
      table.andrew.disks--;
      occupy(table, city, site, 'andrew');
      sink?.push({ type: 'andrewBuilt', city: id, site });
    }
  }
}

function advance(table: Table, { research: { region, steps } }: AndrewCard, sink: Sink): void {
  const last = editionOf(table).tracks[region].length - 1;
  const from = table.andrew.transport[region];
  // With Archives you can join him on the last space, which does not push him off it.
  const blocked = from < last && table.you.transport[region] === last;
  const to = Math.min(from + steps, blocked ? last - 1 : last);
  table.andrew.transport[region] = to;
  if (to > from) sink?.push({ type: 'andrewAdvanced', region, from, to });
  if (to - from < steps)
    slide(table, steps - (to - from), { why: blocked ? 'trackBlocked' : 'trackEnd', region }, sink);
}

const ACTS: Record<Action, (table: Table, card: AndrewCard, sink: Sink) => void> = {
  hr: (table, card, sink) => slide(table, card.hr, { why: 'hr' }, sink),
  management: takeTiles,
  construction: build,
  research: advance,
};

/** Andrew's whole turn: his card turns face up, he makes any donation, then takes the round's action. */
export function andrewActs(
  table: Table,
  card: AndrewCard,
  action: Action,
  donation: boolean,
  sink: Sink,
): void {
  table.andrew.card = card.id;
  sink?.push({ type: 'cardTurned', card: card.id });
  if (donation) donate(table, card, sink);
  ACTS[action](table, card, sink);
}

export function fileCard({ andrew }: Table, sink: Sink): void {
  const { card, slide: pile } = andrew;
  if (!card) return;
  andrew.filed = [...andrew.filed, { card, pile }];
  andrew.card = null;
  andrew.slide = 0;
  sink?.push({ type: 'cardFiled', card, pile });
}
