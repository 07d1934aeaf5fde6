/* oxlint-disable typescript/no-non-null-assertion -- Hot loops over lists of known length. */
/** Features of the transport tracks, of those on Missions, and of the income that they will bring. */
import type { Table } from '../../engine';
import { add, AT, clamp, TAB_PAYS, TRACK_PAYS, TRACK_STEPS, type Vector } from './layout';
import type { MapSummary } from './mapFeatures';
import { byRegion, pricesOf, sum } from './prices';
import type { TabSummary } from './tabFeatures';
import type { Schedule } from './timelineFeatures';

export function readMissions(
  table: Table,
  schedule: Schedule,
  tabs: TabSummary,
  map: MapSummary,
  x: Vector,
): void {
  const { tracks } = pricesOf(table);
  const missions = byRegion(table.you.missions);
  const transport = byRegion(table.you.transport);
  const his = byRegion(table.andrew.transport);
  let due = 0,
    dueNext = 0,
    dueSoon = 0,
    away = 0,
    backNext = 0,
    stranded = 0;
  for (let r = 0; r < 4; r++) {
    const track = tracks[r]!;
    const space = transport[r]!;
    const { income, toEnd } = track[space]!;
    const incomes = schedule.incomes[r]!;
    for (let passed = 0; passed < space; passed++) x[AT.track + r * TRACK_STEPS + passed] = 0.7;
    for (let k = 0; k < TRACK_PAYS.length; k++) add(x, AT.trackIncomes + k, (income[k]! * incomes) / 3);
    const towns = Math.min(map.payingTowns[r]!, 2);
    x[AT.payingTowns + r] = Math.min(map.payingTowns[r]!, 4) / 4;
    for (let k = 0; k < TRACK_PAYS.length; k++) add(x, AT.townPayout + k, (income[k]! * towns) / 3);
    if (his[r]! < track.length - 1) {
      x[AT.trackEndNear + r] = toEnd === 0 ? 0 : clamp(1 - toEnd / 12);
      x[AT.trackEndHeld + r] = toEnd === 0 ? (1 + his[r]!) / 4 : 0;
    }
    const count = missions[r]!;
    if (count === 0) continue;
    if (incomes === 0) {
      stranded += count;
      continue;
    }
    const soon = schedule.soon[r]!;
    const next = schedule.incomeNext[r]!;
    x[AT.missions + r] = count / 2;
    x[AT.missionAny + r] = 1;
    x[AT.missionSoon + r] = (count * soon) / 2;
    x[AT.missionNext + r] = (count * next) / 2;
    for (let k = 0; k < TRACK_PAYS.length; k++) {
      add(x, AT.payout + k, count * income[k]!);
      add(x, AT.payoutSoon + k, count * income[k]! * soon);
    }
    away += count;
    due += 1 + 0.3 * (Math.min(count, incomes) - 1);
    dueSoon += soon;
    dueNext += next;
    backNext += count * next;
  }
  const incomesLeft = sum(schedule.incomes);
  for (let k = 0; k < TAB_PAYS.length; k++) {
    const income = tabs.income[k]!;
    x[AT.projectIncome + k] = income;
    x[AT.projectIncomeDue + k] = (income * (due + dueSoon)) / 3;
    x[AT.projectIncomeLeft + k] = (income * incomesLeft) / 8;
    x[AT.projectIncomeNext + k] = income * Math.min(1, dueNext);
  }
  for (let a = 0; a < 4; a++) {
    const region = schedule.pays[a]!;
    if (region < 0 || missions[region] === 0) continue;
    const chance = schedule.yours + schedule.next[a]!;
    const worth = (missions[region]! * tracks[region]![transport[region]!]!.worth + tabs.worth) / 8;
    x[AT.actionReturns + a] = (Math.min(3, missions[region]!) / 2) * chance;
    x[AT.actionPayout + a] = worth * chance;
    add(x, AT.eventWorth.next, worth * schedule.next[a]!);
    x[AT.eventWorth.best] = Math.max(x[AT.eventWorth.best]!, worth * schedule.yours);
  }
  x[AT.away.count] = away / 4;
  x[AT.away.stranded] = stranded / 2;
  x[AT.away.incomesDue] = due / 2;
  x[AT.away.dueSoon] = dueSoon;
  x[AT.away.dueNext] = Math.min(1, dueNext);
  x[AT.away.backNext] = backNext / 2;
}
