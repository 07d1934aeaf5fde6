/* oxlint-disable typescript/no-non-null-assertion -- Hot loops over lists of known length. */
/** What lies ahead once this round ends: the Timeline, and what Andrew is likely to do. */
import {
  ACTIONS,
  backOf,
  chooserOf,
  editionOf,
  eventAt,
  REGIONS,
  ROUNDS,
  ROW_LENGTH,
  rowFor,
  type AndrewCard,
  type CardBack,
  type Table,
} from '../../engine';
import { unseenCards } from '../deck';
import { AT, type Vector } from './layout';

/** Lists run in the order of `ACTIONS` or `REGIONS`. */
export interface Schedule {
  /** Rounds after this one. */
  left: number;
  /** 1 when you choose the next round's action. */
  yours: number;
  /** The chance that Andrew chooses each action next round, and how often he will after that. */
  next: number[];
  later: number[];
  /** The region that each action would pay next, or -1. */
  pays: number[];
  incomes: number[];
  /** From 0 to 1: how near a region's next income is, and the chance that it is next round's. */
  soon: number[];
  incomeNext: number[];
  donations: number;
  donationSoon: number;
  donationNext: number;
  /** 1 for each action whose next event has a donation. */
  donates: number[];
  /** The cards not yet seen, each with the chance that it is a given round's, and that it is the next round's. */
  cards: { card: AndrewCard; share: number; next: number }[];
}

const zeros = () => [0, 0, 0, 0];
/** The weight of an event that is next in its row, one further on, and so on. */
const NEARNESS = [0.55, 0.3, 0.17, 0.1, 0.06];

function actionShares(cards: readonly AndrewCard[]): number[] {
  const shares = zeros();
  for (const { action } of cards) {
    const index = ACTIONS.indexOf(action);
    shares[index]! += 1 / cards.length;
  }
  return shares;
}

/** Reads the schedule, and writes its features into a cleared vector. `back` is the next round's card's. */
export function readSchedule(table: Table, back: CardBack | null, x: Vector): Schedule {
  const { row } = table.turn;
  const after = { ...table, progress: { ...table.progress } };
  if (row) after.progress[row]++;
  const left = ROUNDS - table.round;
  const yours = chooserOf(table.round + 1) === 'you' ? 1 : 0;

  const normal = unseenCards(table, 'normal');
  const advanced = unseenCards(table, 'advanced');
  const normalShares = actionShares(normal.cards);
  const advancedShares = actionShares(advanced.cards);
  const nextAdvanced = back === 'unknown' ? 1 : 0;
  const advancedShare = left > 1 ? (advanced.dealt - nextAdvanced) / (left - 1) : 0;
  const next = ACTIONS.map((action, a) =>
    yours ? 0 : nextAdvanced ? advancedShares[a]! : +(back === action),
  );
  const laterRounds = Math.ceil(left / 2) - 1 + yours;
  const later = ACTIONS.map(
    (_, a) => laterRounds * (advancedShare * advancedShares[a]! + (1 - advancedShare) * normalShares[a]!),
  );

  const schedule: Schedule = {
    left,
    yours,
    next,
    later,
    pays: [-1, -1, -1, -1],
    incomes: zeros(),
    soon: zeros(),
    incomeNext: zeros(),
    donations: 0,
    donationSoon: 0,
    donationNext: 0,
    donates: zeros(),
    cards: [],
  };
  if (left === 0) return schedule;

  const { incomes, soon, incomeNext } = schedule;
  ACTIONS.forEach((action, a) => {
    const first = after.progress[action];
    for (let index = first; index < ROW_LENGTH; index++) {
      const { income, donation } = eventAt(table, action, index);
      const near = NEARNESS[index - first]!;
      if (donation) {
        schedule.donations++;
        schedule.donationSoon += (1 - schedule.donationSoon) * near;
      }
      if (!income) continue;
      const r = REGIONS.indexOf(income);
      incomes[r]! += 1;
      soon[r]! += (1 - soon[r]!) * near;
    }
    const used = rowFor(after, action);
    const { income, donation } = eventAt(table, used, after.progress[used]);
    // You pick among the actions, so on your round an event is likelier than one in four if you want it.
    const chance = yours ? 0.5 : next[a]!;
    if (income) {
      const r = REGIONS.indexOf(income);
      schedule.pays[a] = r;
      x[AT.actionPays + a * REGIONS.length + r] = 0.5;
      incomeNext[r] = Math.min(1, incomeNext[r]! + chance);
    }
    if (donation) schedule.donationNext = Math.min(1, schedule.donationNext + chance);
    x[AT.actionDonates + a] = schedule.donates[a] = +donation;
    x[AT.rowProgress + a] = first / ROW_LENGTH;
    x[AT.nextAction + a] = next[a]!;
    x[AT.laterActions + a] = later[a]! / 2;
  });

  const edition = editionOf(table);
  REGIONS.forEach((region, r) => {
    x[AT.incomesLeft + r] = incomes[r]! / 3;
    x[AT.incomeSoon + r] = soon[r]!;
    x[AT.incomeNext + r] = incomeNext[r]!;
    const share = table.andrew.transport[region] / (edition.tracks[region].length - 1);
    x[AT.andrewTrack + r] = share;
    x[AT.andrewAtEnd + r] = +(share === 1);
  });
  x[AT.round + table.round] = 1;
  x[AT.advancedCards.left] = advanced.dealt / 8;
  x[AT.advancedCards.next] = nextAdvanced;
  x[AT.donationEvents.left] = schedule.donations / 4;
  x[AT.donationEvents.soon] = schedule.donationSoon;
  x[AT.donationEvents.next] = schedule.donationNext;
  x[AT.andrew.disks] = table.andrew.disks / 20;
  x[AT.andrew.skipsTwins] = table.options.andrewSkipsTwins ? 1 : 0;
  const fitting = [...normal.cards, ...advanced.cards].filter((card) => backOf(card) === back);
  for (const { cards, dealt } of [normal, advanced])
    for (const card of dealt > 0 ? cards : [])
      schedule.cards.push({
        card,
        share: dealt / cards.length / left,
        next: backOf(card) === back ? 1 / fitting.length : 0,
      });
  return schedule;
}
