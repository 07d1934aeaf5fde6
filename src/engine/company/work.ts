import { projectsIn } from '../board';
import type { Amount } from '../edition/figures';
import { must, REGIONS } from '../ids';
import type { MoveOf } from '../moves';
import { addAmount, cannotPay, gain, pay } from '../purse';
import { isBetween, type Rule } from '../moveRule';
import type { Table } from '../state';
import { REGIONAL_MONEY, TRADE_LIMIT, type Effect, type Offer } from './effects';
import { departmentCount, roomAt, standingCount } from './employees';
import { cannotAct, effectIn, employ, readyWorkers } from './workers';

const WORK_KINDS = ['offers', 'trade', 'regional'] as const;

/** The fields of `work` that a Department reads. It ignores the others. */
export function workFields(effect: Effect | undefined): ('mission' | 'take' | 'region' | 'count')[] {
  if (effect?.kind === 'offers')
    return effect.offers.some((offer) => offer.take) ? ['mission', 'take'] : ['mission'];
  if (effect?.kind === 'trade') return ['count'];
  return effect?.kind === 'regional' ? ['region', 'count'] : [];
}

const offerChosen = (offers: readonly Offer[], { mission, take }: MoveOf<'work'>): Offer | undefined =>
  offers.find((offer) => offer.mission === (mission !== undefined) && (!offer.take || offer.take === take));

function multiplier(table: Table, { per }: Offer): number {
  if (!per) return 1;
  return per === 'standingPair' ? Math.ceil(standingCount(table) / 2) : departmentCount(table, per);
}

export const tradeCost = (each: Amount, count: number): Amount => addAmount({}, each, count);

export const work: Rule<'work'> = {
  steps: ['departments'],
  check(table, move) {
    const room = roomAt(table, move.cell);
    const idle = cannotAct(table, room, move.station);
    if (idle) return idle;
    const effect = effectIn(room);
    switch (effect?.kind) {
      case 'offers':
        return offerChosen(effect.offers, move) ? null : 'badChoice';
      case 'trade':
        return isBetween(move.count, 1, TRADE_LIMIT)
          ? cannotPay(table, tradeCost(effect.cost, move.count))
          : 'badCount';
      case 'regional':
        if (!move.region) return 'badChoice';
        return isBetween(move.count, 0, projectsIn(table, move.region)) ? null : 'badCount';
      default:
        return 'wrongDepartment';
    }
  },
  list(table, out) {
    const type = 'work';
    for (const { cell, station, effect } of readyWorkers(table, WORK_KINDS)) {
      if (effect.kind === 'offers') {
        for (const { mission: away, take } of effect.offers) {
          if (!away) out.push(take ? { type, cell, station, take } : { type, cell, station });
          else
            for (const mission of REGIONS)
              out.push(take ? { type, cell, station, mission, take } : { type, cell, station, mission });
        }
      } else if (effect.kind === 'trade') {
        for (let count = 1; count <= TRADE_LIMIT; count++) {
          if (!cannotPay(table, tradeCost(effect.cost, count))) out.push({ type, cell, station, count });
        }
      } else {
        for (const region of REGIONS) {
          const projects = projectsIn(table, region);
          for (let count = 0; count <= projects; count++) out.push({ type, cell, station, region, count });
        }
      }
    }
  },
  play(state, move, sink) {
    const effect = effectIn(roomAt(state, move.cell));
    const place = { at: 'cell', cell: move.cell } as const;
    const count = move.count ?? 0;
    employ(state, move, effect?.kind === 'offers' ? move.mission : undefined, sink);
    if (effect?.kind === 'offers') {
      const offer = must(offerChosen(effect.offers, move), 'offer');
      const times = multiplier(state, offer);
      if (offer.jump) state.turn.jumps = { count: times, from: null, to: null };
      else gain(state, offer.reward, times, place, sink);
    } else if (effect?.kind === 'trade') {
      pay(state, tradeCost(effect.cost, count), place, sink);
      gain(state, effect.reward, count, place, sink);
    } else if (effect?.kind === 'regional') {
      gain(state, REGIONAL_MONEY, projectsIn(state, must(move.region, 'region')) - count, place, sink);
      gain(state, effect.reward, count, place, sink);
    }
  },
};
