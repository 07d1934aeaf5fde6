import { TERMS } from '../company/effects';
import { departmentIn, roomAt, standsOn } from '../company/employees';
import type { Amount } from '../edition/figures';
import { must } from '../ids';
import type { PayrollTerms } from '../moves';
import { cannotPay, gain, pay } from '../purse';
import type { Rule } from '../moveRule';

const PAYROLL_TERMS = ['premium', 'flat'] as const;

export function activationCost(printed: number, terms?: PayrollTerms): Amount {
  if (terms === 'flat') return TERMS.payroll.flat;
  return { money: terms === 'premium' ? printed + TERMS.payroll.premium.money : printed, vp: 0 };
}

export const activate: Rule<'activate'> = {
  steps: ['activation'],
  check(table, { cell, station, pay: terms }) {
    const room = roomAt(table, cell);
    const printed = departmentIn(table, room)?.stations[station];
    if (printed === undefined || standsOn(room, station)) return 'noFreeStation';
    if (room.lying === 0) return 'nobodyLying';
    if (terms && !table.turn.payroll) return 'noPayroll';
    return cannotPay(table, activationCost(printed, terms));
  },
  list(table, out) {
    for (const room of table.you.company) {
      if (room.lying === 0) continue;
      const { cell } = room;
      departmentIn(table, room)?.stations.forEach((printed, station) => {
        if (standsOn(room, station)) return;
        if (!cannotPay(table, activationCost(printed))) out.push({ type: 'activate', cell, station });
        if (!table.turn.payroll) return;
        for (const terms of PAYROLL_TERMS) {
          if (!cannotPay(table, activationCost(printed, terms)))
            out.push({ type: 'activate', cell, station, pay: terms });
        }
      });
    }
  },
  play(state, { cell, station, pay: terms }, sink) {
    const room = roomAt(state, cell);
    const place = { at: 'cell', cell } as const;
    room.lying--;
    room.standing |= 1 << station;
    sink?.push({ type: 'activated', cell, station });
    pay(
      state,
      activationCost(must(departmentIn(state, room)?.stations[station], 'station'), terms),
      place,
      sink,
    );
    if (terms === 'premium') gain(state, { vp: TERMS.payroll.premium.vp }, 1, place, sink);
  },
};
